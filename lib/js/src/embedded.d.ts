// What build.mjs puts into a bundle.
declare module "embedded" {
  /** The WebAssembly module in base64. The page's is gzipped. */
  export const wasm: string;
  /** The page's worker, as a script. */
  export const worker: string;
}
