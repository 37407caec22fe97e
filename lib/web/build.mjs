// Makes build/web/tenpin.html: one file that holds its scripts, styles, fonts and WebAssembly.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { bundle, root, version } from "../js/bundle.mjs";

const here = `${root}/lib/web`;
const small = { minify: true, target: ["chrome105", "firefox119", "safari16"] };

const wasm = gzipSync(readFileSync(`${root}/build/wasm/page.wasm`), { level: 9 }).toString("base64");
const worker = await bundle({ ...small, entryPoints: [`${here}/src/worker/main.ts`] }, { wasm });
const script = await bundle({ ...small, entryPoints: [`${here}/src/main.ts`] }, { worker });
const style = await bundle({ ...small, entryPoints: [`${here}/styles/all.css`], loader: { ".woff2": "dataurl" } });

/** @param {string} text */
const hash = (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** @type {Record<string, string>} */
const parts = {
  // The browser itself then keeps the page from sending anything, or running any other script.
  POLICY:
    `default-src 'none'; script-src ${hash(script)} 'wasm-unsafe-eval'; style-src ${hash(style)}; ` +
    "worker-src blob:; img-src data:; font-src data:; base-uri 'none'; form-action 'none'",
  ICON: `data:image/svg+xml;base64,${readFileSync(`${here}/icon.svg`, "base64")}`,
  STYLE: `<style>${style}</style>`,
  SCRIPT: `<script>${script}</script>`,
  VERSION: version,
};
const page = readFileSync(`${here}/index.html`, "utf8").replace(
  /(?:<!-- )?@([A-Z]+)@(?: -->)?/g,
  (whole, /** @type {string} */ name) => parts[name] ?? whole,
);
mkdirSync(`${root}/build/web`, { recursive: true });
writeFileSync(`${root}/build/web/tenpin.html`, page);
