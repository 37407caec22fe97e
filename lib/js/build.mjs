// Lays out the npm package in build/js.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { bundle, root, version } from "./bundle.mjs";

const here = `${root}/lib/js`;
const out = `${root}/build/js`;
rmSync(out, { recursive: true, force: true });
mkdirSync(out);

// The WebAssembly is inside the script, so no bundler has to be told of it.
const embedded = { wasm: readFileSync(`${root}/build/wasm/tenpin.wasm`, "base64") };
const common = { entryPoints: [`${here}/src/index.ts`], target: "es2022" };
writeFileSync(`${out}/index.js`, await bundle({ ...common, format: "cjs", platform: "node" }, embedded));
writeFileSync(`${out}/tenpin.mjs`, await bundle({ ...common, format: "esm" }, embedded));

const sources = [`${here}/src/index.ts`, `${here}/src/embedded.d.ts`];
const flags = ["--declaration", "--emitDeclarationOnly", "--strict", "--target", "es2022", "--module", "preserve"];
execFileSync(`${here}/node_modules/.bin/tsc`, [...flags, "--outDir", out, ...sources], { stdio: "inherit" });
rmSync(`${out}/module.d.ts`);

copyFileSync(`${root}/docs/javascript.md`, `${out}/README.md`);
const manifest = {
  name: "tenpin",
  version,
  description: "The reference for bowling scores: score a game, check a file, or judge another scorer",
  keywords: ["bowling", "ten-pin", "score", "validator"],
  engines: { node: ">=18" },
  type: "commonjs",
  main: "./index.js",
  types: "./index.d.ts",
  // Node gets one file for `import` and `require`, so that there is only one TenpinError.
  exports: {
    ".": { types: "./index.d.ts", node: "./index.js", require: "./index.js", default: "./tenpin.mjs" },
    "./package.json": "./package.json",
  },
  sideEffects: false,
};
writeFileSync(`${out}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
