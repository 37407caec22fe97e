// How a file was read is in plain sight, and can be corrected.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command, root, scratch } from "../js/support.mjs";
import { enter, expectVerdict, open, pageTests, press, saved, texts, totals, verdict } from "./browser.mjs";
import { fives, frames, game, nines, workbook } from "./files.mjs";

const onPage = await pageTests();
const folder = scratch();
const names = (page) => texts(page, "#games .who b");
const roles = (page) => texts(page, "#layout thead option:checked");
const unchecked = (page) => texts(page, "#layout th.unchecked");

async function give(page, field, label) {
  await page.getByLabel(`Role of ${field}`, { exact: true }).selectOption({ label });
  return verdict(page);
}

const misread = (total) => `Name,Sub,${frames},Total,Fee\nAnn,Bo,${game},142,${total}\nCy,Dee,${nines},90,15\n`;

onPage("each column has its role above it, and another role is checked at once", async (page) => {
  assert.match(await open(page, "week.csv", misread(12)), /^Valid.*Not checked: columns Sub, Fee/);
  assert.deepEqual(await roles(page), [
    "Bowler",
    "Not checked",
    ...frames.split(",").map((n) => `Frame ${n}`),
    "Total",
    "Not checked",
  ]);
  assert.deepEqual(await unchecked(page), ["Sub", "Fee"]);
  assert.deepEqual((await texts(page, "#layout tbody td")).slice(0, 4), ["Ann", "Bo", "X", "13"]);

  await page.getByLabel("Role of Sub").focus();
  await give(page, "Sub", "Bowler");
  assert.deepEqual(
    [await names(page), await unchecked(page)],
    [
      ["Bo", "Dee"],
      ["Name", "Fee"],
    ],
  );
  assert.equal(await page.evaluate(() => document.activeElement.ariaLabel), "Role of Sub");
  assert.match(await give(page, "Fee", "Total"), /^2 findings/);
  assert.match(await give(page, "Fee", "Not checked"), /^Valid/);
  assert.match(await give(page, "3", "Not checked"), /^Not checked These roles make no game yet/);
  assert.match(await give(page, "3", "Frame"), /^Valid/);
});

onPage("a column that is switched off leaves no finding about blanks", async (page) => {
  await open(page, "absent.csv", readFileSync(join(root, "corpus/examples/shapes/absent.csv")));
  assert.match(await give(page, "Total", "Not checked"), /^Valid/);
});

onPage("a saved layout is the command's, and reads next week's file", async (page) => {
  await open(page, "week.csv", misread(12));
  await give(page, "Sub", "Bowler");
  const [name, layout] = await saved(page, "Save layout");
  writeFileSync(join(folder, name), layout);
  const next = misread(20).replace("Bo", "Eve");
  assert.equal(
    execFileSync(command, ["score", "--layout", join(folder, name)], { input: next, encoding: "utf8" }),
    "Eve\t142\nDee\t90\n",
  );

  await press(page, "Clear");
  await open(page, name, layout);
  await open(page, "next.csv", next);
  assert.deepEqual(await names(page), ["Eve", "Dee"]);
  assert.match(await open(page, "renamed.csv", next.replace("Fee", "Dues")), /^1 finding/);
  await press(page, "Read it without the layout");
  await expectVerdict(page, /^Valid/);
  assert.deepEqual(await names(page), ["Ann", "Cy"]);
});

onPage("a table with no header gets its ten frames from one choice", async (page) => {
  await page.click("#options summary");
  await open(page, "odd.csv", `Ann;142;${game.replaceAll(",", ";")}\n`);
  await page.selectOption("#from", { label: "A table" });
  await give(page, "A", "Bowler");
  await give(page, "B", "Total");
  assert.match(await give(page, "C", "Frame"), /^Valid 1 game\.$/);
  assert.deepEqual([await names(page), await totals(page)], [["Ann"], [142]]);
});

onPage("a sheet that is not checked looks so, and any sheet can be switched", async (page) => {
  const book = workbook({
    Monday: [`Name,${frames},Total`, `Ann,${game},142`],
    Old: [`Name,${frames},Total`, `Bo,${fives},151`],
    Extra: ["Wer,Was", "Cy,130"],
  });
  assert.match(await open(page, "book.xlsx", book), /^1 finding.*Not checked: sheet Extra/);
  assert.deepEqual(await texts(page, "#sheet option"), ["Monday", "Old (1 finding)", "Extra (not checked)"]);
  await page.getByRole("checkbox", { name: "Old" }).uncheck();
  await expectVerdict(page, /^Valid 1 game\. Not checked: sheets Old, Extra/);
  assert.deepEqual(await texts(page, "#layout label.unchecked"), ["Old", "Extra"]);
  assert.equal(await page.locator("#cells td:not(.unchecked)").count(), 0);

  await page.getByRole("checkbox", { name: "Extra" }).check();
  await give(page, "Wer", "Bowler");
  assert.match(await give(page, "Was", "Game or its total"), /^Valid 1 game, 1 more game with only a total/);
  assert.deepEqual(await texts(page, ".bowler h3"), ["Ann", "Cy"]);
});

onPage("a tree's keys have roles too, even where no game was found", async (page) => {
  await open(page, "app.json", JSON.stringify({ games: [{ name: "Ann", coach: "Bo", card: game }] }));
  assert.deepEqual(
    [await roles(page), await unchecked(page)],
    [["Bowler", "Not checked", "Whole game"], ["games › coach"]],
  );
  await give(page, "games › coach", "Bowler");
  assert.deepEqual(await names(page), ["Bo"]);

  assert.match(await open(page, "odd.json", '{"a": [{"q": "Cy", "z": "7/ X 9-"}]}'), /^1 finding/);
  await give(page, "a › z", "Whole game");
  await give(page, "a › q", "Bowler");
  await press(page, "Take unfinished games");
  await verdict(page);
  assert.deepEqual([await names(page), await totals(page)], [["Cy"], [48]]);
});

onPage("the menu of encodings shows the first name that they spell differently", async (page) => {
  for (const [bytes, label] of [
    ["d865686ff8", "Řehoř · Central European"],
    ["8fbc9363", "松田 · Japanese"],
    ["b1e8b9ce", "김민 · Korean"],
  ]) {
    const file = Buffer.concat([Buffer.from(`Al: ${game}\n`), Buffer.from(bytes, "hex"), Buffer.from(`: ${game}`)]);
    assert.match(await open(page, "old.txt", file), /^Not checked.*Choose below/);
    await page.selectOption("#encoding", { label });
    await expectVerdict(page, /^Valid/);
    assert.deepEqual(
      [await names(page), await texts(page, "#encoding option:checked")],
      [["Al", label.split(" ")[0]], [label]],
    );
  }
  await enter(page, `Zoë: ${game}`);
  assert.deepEqual([await names(page), await page.isVisible("#encoding")], [["Zoë"], false]);
});

onPage("a doubt about pin counts is settled by a button", async (page) => {
  await open(page, "counts.txt", "5,3,5,3,6,2,9,0,7,3,10,0,6,1,8,0,7,2,8,0\n");
  await press(page, "The 0 only fills the box");
  await expectVerdict(page, /^Valid/);
  assert.deepEqual(await totals(page), [8 + 8 + 8 + 9 + 20 + 17 + 7 + 8 + 9 + 8]);
});

onPage("no message gives a flag, a command or the name of a notation", async (page) => {
  const explain = (...words) => execFileSync(command, ["explain", ...words], { encoding: "utf8" });
  const wrong = explain()
    .match(/^\s*[a-z]+(-[a-z]+)*(?= {2})/gm)
    .map((code) => /wrong:(.*)right:/is.exec(explain(code.trim()))[1].trim().replace(/^ +/gm, ""));
  const faulty = join(root, "corpus/examples/faulty");
  const files = [
    ...wrong,
    ...readdirSync(faulty).map((name) => readFileSync(join(faulty, name))),
    "81",
    "SQLite format 3\0",
  ];
  await page.click("#options summary");
  await page.check("#strict");
  const codes = new Set();
  for (const file of files) {
    await open(page, "file", file);
    assert.doesNotMatch(
      await page.innerText("main"),
      /--[a-z]{2}|tenpin (layout|fmt|score)|sqlite3|\b(spaced|padded|rolls|compact|pipes|contest|notation(?!\n))\b/,
    );
    for (const code of await texts(page, ".where code")) codes.add(code);
  }
  assert.ok(codes.size > 50, `only ${codes.size} kinds of finding were seen`);
});
