// The packages under test, installed away from the checkout. lib/js/run.sh says where they are.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const command = process.env.TENPIN;
export const tool = createRequire(join(root, "lib/js/package.json"));

export function packaged(ending) {
  const dist = process.env.TENPIN_DIST;
  return join(
    dist,
    readdirSync(dist).find((name) => name.endsWith(ending)),
  );
}

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "tenpin-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

/** A new project that depends on the tarball. */
export function install() {
  const folder = scratch();
  writeFileSync(join(folder, "package.json"), "{}");
  execFileSync("npm", ["install", "--offline", "--no-audit", "--no-fund", packaged(".tgz")], { cwd: folder });
  return { folder, tenpin: createRequire(join(folder, "package.json"))("tenpin") };
}

/** What a call throws. */
export function thrown(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error("nothing was thrown");
}
