// A smoke test in Firefox, from the PATH or $FIREFOX. Playwright drives it through WebDriver BiDi.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { test } from "node:test";
import { tool } from "../js/support.mjs";
import { address, enter, expectVerdict, open, texts, totals } from "./browser.mjs";
import { frames, game, workbook } from "./files.mjs";

test("Firefox scores typing, mends a workbook, changes a role and undoes that", async (t) => {
  const browser = await tool("playwright-core")._bidiFirefox.launch({
    channel: "moz-firefox",
    executablePath:
      process.env.FIREFOX ?? execSync("command -v firefox-esr || command -v firefox", { encoding: "utf8" }).trim(),
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(address);

  assert.match(await enter(page, "Ann: X 7/ 9- X -8"), /^Right so far/);
  assert.deepEqual(await totals(page), [74]);

  const book = workbook({ Week: [`Name,Sub,${frames},Total`, `Ann,Bo,${game.replace("5/", "56")},142`] });
  assert.match(await open(page, "week.xlsx", book), /^1 finding/);
  await page.click("text=It was a spare");
  await expectVerdict(page, /^Valid/);
  await page.getByLabel("Role of Sub").selectOption({ label: "Bowler" });
  await expectVerdict(page, /columns? Name/);
  assert.deepEqual([await texts(page, "#games .who b"), await totals(page)], [["Bo"], [142]]);
  await page.keyboard.press("Control+z");
  await expectVerdict(page, /columns? Sub/);
});
