// The package in a browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { launch } from "../web/browser.mjs";
import { install, tool } from "./support.mjs";

const { folder } = install();
const browser = await launch();
after(() => browser.close());

test("a bundler needs no settings for it", async () => {
  const stdin = {
    contents: `import { score } from "tenpin"; window.total = score("XXXXXXXXXXXX");`,
    resolveDir: folder,
  };
  const page = await browser.newPage();
  await page.addScriptTag({
    content: tool("esbuild").buildSync({ stdin, bundle: true, write: false }).outputFiles[0].text,
  });
  assert.equal(await page.evaluate("total"), 300);
});

test("tenpin.mjs needs no bundler", async () => {
  const page = await browser.newPage();
  const verdict = await page.evaluate(
    async (source) => {
      const { judge, score } = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
      return judge(score, { suite: "small" }).verdict;
    },
    readFileSync(join(folder, "node_modules/tenpin/tenpin.mjs"), "utf8"),
  );
  assert.equal(verdict, "pass");
});
