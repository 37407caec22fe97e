// What the builds of the package and of the page share.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const root = fileURLToPath(new URL("../..", import.meta.url)).replace(/\/$/, "");
export const version = /project\(tenpin VERSION (\S+)/.exec(readFileSync(`${root}/CMakeLists.txt`, "utf8"))?.[1] ?? "";

/**
 * Bundles one entry point, in which the module "embedded" exports these strings.
 * @param {import("esbuild").BuildOptions} options
 * @param {Record<string, string>} embedded
 * @returns {Promise<string>}
 */
export async function bundle(options, embedded = {}) {
  /** @type {import("esbuild").Plugin} */
  const plugin = {
    name: "embedded",
    setup(hooks) {
      hooks.onResolve({ filter: /^embedded$/ }, ({ path }) => ({ path, namespace: "embedded" }));
      hooks.onLoad({ filter: /./, namespace: "embedded" }, () => ({
        contents: JSON.stringify(embedded),
        loader: "json",
      }));
    },
  };
  const { outputFiles } = await build({
    ...options,
    absWorkingDir: `${root}/lib/js`,
    bundle: true,
    nodePaths: [`${root}/lib/js/node_modules`],
    plugins: [plugin],
    write: false,
  });
  return outputFiles.map((file) => file.text).join("");
}
