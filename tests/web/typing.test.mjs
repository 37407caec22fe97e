// A typed game is an unfinished game until it is shown to be something else.
import assert from "node:assert/strict";
import { enter, expectVerdict, open, pageTests, phone, press, texts, totals, verdict } from "./browser.mjs";
import { game } from "./files.mjs";

const onPage = await pageTests();
const red = (page) => page.locator("mark, .faulty, .finding, [data-state=faulty], [data-state=refused]").count();

onPage("from the first key a game has its sheet, with nothing red", async (page) => {
  await page.click("#text");
  for (const key of "Ann: X (7)/ 9-") {
    await page.keyboard.type(key);
    assert.match(await verdict(page), /^Right so far 1 game, 1 unfinished/, key);
    assert.deepEqual([await page.locator("#games .frame").count(), await red(page)], [10, 0], key);
  }
  assert.deepEqual(await texts(page, "#games .total > *"), ["Total 48", "max 258"]);
  await page.keyboard.type(" X -8 8/ -6 X X X81");
  await expectVerdict(page, /^Valid/);
  assert.equal((await texts(page, "#games .running")).join(" "), "20 39 48 66 74 84 90 120 148 167");
  await page.getByRole("img", { name: "Frame 2: 7 split, spare; total 39" }).waitFor();
});

onPage("a legal start has its score so far, however it is written", async (page) => {
  for (const [text, expected] of [
    ["7", [0]],
    ["81", [9]],
    ["81\n72", [9, 9]],
    ["Bob: 72 81", [18]],
    ["10 9", [0]],
    ["10 9 0", [28]],
    ["Ann: X 7/ 9- X -8", [74]],
    [`Ann: ${game}\nBob`, [142, 0]],
  ]) {
    assert.match(await enter(page, text), /^Right so far/, text);
    assert.deepEqual([await totals(page), await red(page)], [expected, 0], text);
  }
});

onPage("an impossible frame is marked wherever it is, with its fix", async (page) => {
  for (const [text, frame, button, mended] of [
    ["66", 1, "It was a spare: write /", "6/"],
    ["Ann: 7/ 66", 2, "It was a spare: write /", "Ann: 7/ 6/"],
    ["Ann: 72 85 9-", 2, "It was a spare: write /", "Ann: 72 8/ 9-"],
    ["Ann: 72 81 /", 3, "It was a strike: write X", "Ann: 72 81 X"],
    ["Ann: 72 8 9- 45", 2, "The other ball missed: add -", "Ann: 72 8- 9- 45"],
  ]) {
    assert.match(await enter(page, text), /^1 finding/, text);
    assert.deepEqual(
      [await page.locator("mark").count(), await texts(page, "#games .frame.faulty .number")],
      [1, [`${frame}`]],
      text,
    );
    await page.getByRole("button", { name: button }).press("Enter");
    await expectVerdict(page, /^Right so far/);
    assert.equal(await page.inputValue("#text"), mended);
  }
});

onPage("a file's short game is a finding until unfinished games are taken, and is never called valid", async (page) => {
  assert.match(await open(page, "short.txt", "X,7/,9-\n"), /^1 finding/);
  await press(page, "Take unfinished games");
  await expectVerdict(page, /^Right so far/);
});

onPage("a pasted count of games is still a count", async (page) => {
  assert.match(await enter(page, `2\n${game}\n${game}\n`), /^Valid 2 games\.$/);
});

onPage(
  "on a phone the score of the game in hand stays in sight above the keyboard",
  async (page) => {
    await enter(page, `${`Ann: ${game}\n`.repeat(12)}Bob: 9/`);
    await page.setViewportSize({ width: 360, height: 320 });
    await page.locator("#text").evaluate((box) => box.scrollIntoView(false));
    await page.keyboard.type(" 72");
    await verdict(page);
    assert.deepEqual(await texts(page, "#live :is(.who, .total) b"), ["Bob", "Total 26"]);
    const { y, height } = await page.locator("#live").boundingBox();
    assert.ok(y >= 0 && y + height < 200, `it is from ${y} to ${y + height}`);
    await page.keyboard.press("ArrowUp");
    await page.locator("#live", { hasText: "142" }).waitFor();
  },
  phone,
);

onPage("each rule set has a line of its own, and an example that is right under it", async (page) => {
  const lines = new Set();
  const titles = await texts(page, "#rules option");
  for (const label of titles) {
    await page.selectOption("#rules", { label });
    lines.add((await page.textContent("#rules-line")).replace(label, ""));
    await press(page, "Try it");
    assert.match(await verdict(page), /^Valid 2 games/, label);
    assert.ok((await page.inputValue("#text")).startsWith(await page.textContent("#rules-example")));
  }
  assert.equal(lines.size, titles.length);
});

onPage("Clear resets the options", async (page) => {
  const options = () =>
    page.$$eval("#rules, #options :is(input, select)", (all) => all.map((one) => [one.value, one.checked]));
  const before = await options();
  await page.click("#options summary");
  await page.selectOption("#rules", "duckpin");
  await page.selectOption("#from", "rolls");
  await page.fill("#handicap", "90%230");
  for (const box of ["#strict", "#partial"]) await page.check(box);
  await press(page, "Clear");
  assert.deepEqual(await options(), before);
  assert.match(await enter(page, `Ann: ${game}`), /^Valid/);
});
