// Nothing that a person has typed or corrected is lost.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command, scratch } from "../js/support.mjs";
import { enter, expectVerdict, open, pageTests, press, saved, texts, totals, verdict } from "./browser.mjs";
import { fives, frames, game, nines, workbook } from "./files.mjs";

const onPage = await pageTests();
const folder = scratch();
const twoSlips = `Ann: ${game} 124\nBo: ${nines} 99\n`;

async function key(page, keys) {
  await page.keyboard.press(keys);
  await verdict(page);
}

onPage("Ctrl+Z walks back through a fix, an example, Clear and typing, and Ctrl+Y comes forward", async (page) => {
  const states = [""];
  for (const step of [
    () => enter(page, twoSlips),
    () => press(page, "This figure is the slip: write 142"),
    () => press(page, "League night"),
    () => press(page, "Clear"),
    () => page.keyboard.type("X 7/"),
  ]) {
    await step();
    await verdict(page);
    states.push(await page.inputValue("#text"));
  }
  assert.deepEqual([states[2], states[4], states[5]], [twoSlips.replace("124", "142"), "", "X 7/"]);
  for (const state of states.slice(0, -1).reverse()) {
    await key(page, "Control+z");
    assert.equal(await page.inputValue("#text"), state);
    assert.ok(await page.isVisible("#undo"));
  }
  await key(page, "Control+y");
  await key(page, "Control+Shift+z");
  assert.equal(await page.inputValue("#text"), states[2]);
});

onPage("cells are in the same history as text", async (page) => {
  await enter(page, "Ann: X");
  await press(page, "Workbook");
  await press(page, "Week 2, cell G3");
  await page.keyboard.type("8/");
  await expectVerdict(page, /^Valid/);
  await key(page, "Control+z");
  assert.deepEqual([await page.inputValue("#cell"), await texts(page, "td[aria-invalid]")], ["88", ["88"]]);
  await key(page, "Control+z");
  assert.equal(await page.inputValue("#text"), "Ann: X");
});

onPage("a double click applies one fix", async (page) => {
  await enter(page, twoSlips);
  const fix = page.getByRole("button", { name: "write 142" });
  await fix.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await verdict(page);
    // The next finding's button has come to the same place.
    await page.locator("button:hover", { hasText: "write 90" }).waitFor();
  }
  assert.equal(await page.inputValue("#text"), twoSlips.replace("124", "142"));
});

onPage("so does a double tap", async (page) => {
  await enter(page, twoSlips);
  const fix = page.getByRole("button", { name: "write 142" });
  // A touch screen's clicks each count as a first.
  await fix.evaluate(async (button) => {
    const [first, second] = [1, 2].map(
      () => new PointerEvent("click", { bubbles: true, detail: 1, pointerType: "touch" }),
    );
    button.dispatchEvent(first);
    while (button.isConnected) await new Promise(requestAnimationFrame);
    document.querySelector(".finding .actions button").dispatchEvent(second);
  });
  await verdict(page);
  assert.equal(await page.inputValue("#text"), twoSlips.replace("124", "142"));
});

onPage("a reload or Back warns of unsaved work, which is then still there", async (page) => {
  let warnings = 0;
  page.on("dialog", (dialog) => (++warnings, dialog.accept()));
  await press(page, "League night");
  await page.reload();
  assert.equal(warnings, 0);

  await page.selectOption("#rules", "duckpin");
  await page.click("#text");
  await enter(page, "Ann: 531 X");
  await page.goBack();
  await page.goForward();
  await verdict(page);
  assert.deepEqual([warnings, await page.inputValue("#text"), await totals(page)], [1, "Ann: 531 X", [9]]);

  await press(page, "Workbook");
  await press(page, "It was a spare: write /");
  await page.reload();
  await expectVerdict(page, /^Valid/);
  assert.deepEqual([warnings, await texts(page, "#corrections td")], [2, ["Week 2", "G3", "Change 88 to 8/"]]);
  await page.click("#corrections-tab");
  await saved(page, "Save corrections");
  await page.reload();
  assert.equal(warnings, 2);
});

const season = workbook({
  "Week 1": [
    `Name,Team,Game,${frames},Total`,
    `Ann,Owls,1,${game},142`,
    `Ann,Owls,2,${nines.replace("9-", "F9")},90`,
    `Bo,Owls,1,${game.replace("81", "83")},142`,
    `Bo,Owls,2,${fives},105`,
    "Cy,Owls,1,,,,,,,,,,,171",
  ],
  "Week 2": ["Name,Game 1,Game 2,Series", "Ann,100,110,210", "=Dee,120,130,205"],
});

onPage("a saved CSV reopens with the same bowlers, games, figures and faults", async (page) => {
  const shown = async () => ({
    frames: await page.$$eval("#games .frame", (all) => all.map((frame) => frame.ariaLabel)),
    bowlers: await texts(page, ".bowler"),
    faults: await texts(page, ".where code"),
  });
  await open(page, "season.xlsx", season);
  const before = await shown();
  assert.deepEqual(before.faults, ["too-many-pins", "wrong-total", "wrong-sum"]);
  assert.deepEqual(await texts(page, ".bowler h3"), ["Ann", "Bo", "Cy", "=Dee"]);
  assert.ok(before.frames.includes("Frame 1: foul, 9; total 9"));

  const [name, csv] = await saved(page, "Save CSV");
  writeFileSync(join(folder, "season.xlsx"), season);
  const flags = ["score", "--format", "csv", "--all-columns", "season.xlsx"];
  assert.throws(() => execFileSync(command, flags, { cwd: folder, encoding: "utf8", stdio: "pipe" }), {
    status: 1,
    stdout: csv,
  });
  assert.match(csv, /,Week 1,.*X,13,X,83,5\//);
  assert.doesNotMatch(csv, /,=/);

  await open(page, name, csv);
  assert.deepEqual(await shown(), before);
  assert.deepEqual(await texts(page, "#games h3"), ["Week 1"]);
  await press(page, "This figure is the slip: write 150");
  await expectVerdict(page, /^2 findings/);
});

onPage("saved games reopen under their rules, finished or not", async (page) => {
  await page.selectOption("#rules", "duckpin");
  const before = await enter(page, "Ann: 531 X");
  const file = await saved(page, "Save CSV");
  await press(page, "Clear");
  assert.equal(await open(page, ...file), before);
  assert.deepEqual([await page.inputValue("#rules"), await totals(page)], ["duckpin", [9]]);
});

onPage("a recap opens on its bowlers, and Save CSV still saves its games", async (page) => {
  await open(page, "recap.csv", "Name,Avg,Game 1,Game 2,Series\nAnn,150,142,162,304\n");
  assert.deepEqual(await texts(page, "#tables th.unchecked"), ["Avg"]);
  assert.match(await open(page, ...(await saved(page, "Save CSV"))), /^Valid 2 games with only a total/);
});

onPage("typed games that a file has replaced are not left without a warning", async (page) => {
  let warnings = 0;
  page.on("dialog", (dialog) => {
    ++warnings;
    void dialog.accept();
  });
  await enter(page, "Ann: X 7/");
  await page.setInputFiles("#file", { name: "week.txt", mimeType: "text/plain", buffer: Buffer.from(`${game}\n`) });
  await expectVerdict(page, /^Valid/);
  await page.click("#text");
  await page.reload();
  assert.equal(warnings, 1);
});

onPage("saved text keeps its byte-order mark and its line ends", async (page) => {
  await open(page, "week.txt", `\uFEFFZoë: ${game} 124\r\n`);
  await press(page, "This figure is the slip: write 142");
  assert.deepEqual(await saved(page, "Save text"), ["week.txt", `\uFEFFZoë: ${game} 142\r\n`]);
});

onPage("a second save does not end the first", async (page) => {
  await press(page, "League night");
  await verdict(page);
  const names = [];
  const both = page.waitForEvent("download", (download) => names.push(download.suggestedFilename()) === 2);
  await page.evaluate(() => ["save", "bowlers-tab", "save-tab"].forEach((id) => document.getElementById(id).click()));
  await both;
  assert.deepEqual(names.sort(), ["tenpin-bowlers.csv", "tenpin-games.csv"]);
});

onPage("a workbook's changes and findings are saved and printed by sheet and cell", async (page) => {
  await open(page, "season.xlsx", season);
  await press(page, "This figure is the slip: write 150");
  await verdict(page);
  await page.click("#corrections-tab");
  const [name, csv] = await saved(page, "Save corrections");
  assert.equal(name, "season-corrections.csv");
  assert.deepEqual(
    csv
      .trim()
      .split("\n")
      .map((line) => line.split(",").slice(0, 6).join()),
    [
      "kind,sheet,place,bowler,was,now",
      "change,Week 1,N5,,'105,'150",
      "finding,Week 1,G4,Bo,,",
      "finding,Week 2,D3,'=Dee,,",
    ],
  );
  await page.emulateMedia({ media: "print" });
  assert.match(
    await page.innerText("main"),
    /season\.xlsx.*Week 1\tN5\tChange 105 to 150.*Week 1\tG4\tBo: Frame 4 knocks down 11 pins/s,
  );
});

onPage("a formula over a corrected cell is not blamed, and a typed sum or a wrong formula is", async (page) => {
  const book = (series) =>
    workbook({
      Week: [
        `Name,Game,${frames},Total`,
        `Ann,1,${game},124`,
        `Ann,2,${nines},90`,
        `Series,,,,,,,,,,,,${series}`,
        "Grand total,,,,,,,,,,,,=M4:214",
      ],
      Recap: ["Name,Game 1,Game 2,Series", "Bo,100,110,=B2:100"],
    });
  const places = () => texts(page, ".where .link");
  for (const [series, left, stale] of [
    ["=SUM(M2:M3):214", ["Recap, cell D2"], ["214", "214"]],
    ["214", ["Week, cell M4", "Recap, cell D2"]],
  ]) {
    await open(page, "sums.xlsx", book(series));
    assert.deepEqual(await places(), ["Week, cell M2", "Recap, cell D2"]);
    await press(page, "This figure is the slip: write 142");
    await expectVerdict(page, /formulas? will change/);
    assert.deepEqual(await places(), left);
    if (stale) assert.deepEqual(await texts(page, "td.stale"), stale);
  }
});

onPage("a file that is saved again goes on working, and is offered again", async (page) => {
  const path = join(folder, "night.txt");
  writeFileSync(path, `Ann: ${game}\n`);
  await page.setInputFiles("#file", path);
  await verdict(page);
  writeFileSync(path, `Ann: ${fives}\n`);
  utimesSync(path, 1e9, 1e9);

  await page.selectOption("#rules", "no-tap-9");
  await page.getByText("night.txt has changed since it was opened").waitFor();
  await press(page, "Undo");
  await expectVerdict(page, /^Valid/);
  assert.match((await saved(page, "Save CSV"))[1], /,142,/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open it again")]);
  await chooser.setFiles(path);
  await verdict(page);
  assert.deepEqual([await totals(page), await page.textContent("#notice")], [[150], ""]);
});

onPage("sheets and games past the 500th finding are still marked", async (page) => {
  const week = (rows) => [`Name,Game,${frames},Total,Series`, ...rows];
  const slips = Array.from({ length: 520 }, (_, i) => `Al,${i + 1},${game},124,`);
  const book = workbook({
    First: week(slips),
    Last: week([`Bo,1,${game},124,`, `Cy,1,${nines},90,91`, `Dee,1,${nines},90,90`]),
  });
  assert.match(await open(page, "many.xlsx", book), /^522 findings/);
  assert.deepEqual(await texts(page, "#sheet option"), ["First (520 findings)", "Last (2 findings)"]);
  await page.selectOption("#sheet", { index: 1 });
  assert.deepEqual(await texts(page, "td[aria-invalid]"), ["124", "91"]);
  for (const [label, faulty] of [
    ["Bo", 1],
    ["Cy", 1],
    ["Dee", 0],
  ]) {
    await page.selectOption("#filter", { label });
    assert.equal(await page.locator("#games .game.faulty").count(), faulty, label);
  }
});

onPage("a game is marked for the running totals on the line beneath it", async (page) => {
  await enter(page, `Ann: ${game}\n14 18 37 46 66 86 94 100 123 142\n`);
  assert.match(await page.textContent("#games .frame.faulty"), /^6/);
  assert.match(await page.textContent("#games .fault"), /Frame 6 is recorded as 86/);
});
