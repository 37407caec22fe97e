// The tarball, as a project that installs it meets it.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, install, root, tool } from "./support.mjs";

const { folder } = install();

function node(name, source, ...before) {
  writeFileSync(join(folder, name), source);
  // A child that runs tests of its own must not report to this runner.
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  const run = spawnSync(process.execPath, [...before, name], { cwd: folder, env, encoding: "utf8" });
  assert.equal(run.status, 0, run.stdout + run.stderr);
  return run.stdout;
}

test("it has the command's version, and no script or dependency", () => {
  const manifest = JSON.parse(readFileSync(join(folder, "node_modules/tenpin/package.json")));
  assert.equal(manifest.version, /\d+\.\d+\.\d+/.exec(execFileSync(command, ["--version"]))[0]);
  assert.deepEqual([manifest.scripts, manifest.dependencies], [undefined, undefined]);
});

test("import and require give the same functions and the same error class", () => {
  const source = `import { createRequire } from "node:module";
    import { TenpinError, score } from "tenpin";
    const required = createRequire(import.meta.url)("tenpin");
    console.log(score("XXXXXXXXXXXX"), TenpinError === required.TenpinError, Object.keys(required).sort().join());`;
  assert.equal(node("both.mjs", source), "300 true TenpinError,cases,judge,play,readGame,score,validate\n");
});

test("the manual's examples run", () => {
  symlinkSync(join(root, "corpus"), join(folder, "corpus"));
  const examples = [...readFileSync(join(root, "docs/javascript.md"), "utf8").matchAll(/^```js\n(.*?)^```/gms)];
  assert.ok(examples.length >= 3);
  for (const [, source] of examples) node("example.mjs", source);
});

test("its types take right calls and refuse wrong ones, from both kinds of module", () => {
  const source = `import { judge, readGame, score, TenpinError, validate, type Finding } from "tenpin";
    const total: number = score([10, 3], { partial: true }) + readGame("X").total;
    const findings: Finding[] = new TenpinError("").findings;
    judge((balls) => balls.reduce((a, b) => a + b));
    judge((card) => card.toUpperCase().length, { notation: "card" });
    judge(class { roll(_: number) {} score() { return 0; } });
    // @ts-expect-error There are no such rules.
    score("X", { rules: "nine-pin" });
    // @ts-expect-error A game in a report may have no score.
    const first: number = validate("X").games[0].total;`;
  const tsc = [tool.resolve("typescript/bin/tsc"), "--strict", "--noEmit", "--lib", "es2022", "--module", "node16"];
  writeFileSync(join(folder, "types.cts"), source);
  node("types.mts", source, ...tsc, "types.cts");
});
