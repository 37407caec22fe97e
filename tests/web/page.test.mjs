// The page, used as a person uses it. withPage fails any test in which it makes a request.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { command, packaged, root, scratch, tool } from "../js/support.mjs";
import { enter, expectVerdict, open, pageTests, press, saved, texts, totals, verdict } from "./browser.mjs";
import { game } from "./files.mjs";

const onPage = await pageTests();
const folder = scratch();
const shapes = join(root, "corpus/examples/shapes");
const boxes = (page) =>
  page.$$eval("#games .boxes", (frames) => frames.map((frame) => [...frame.children].map((box) => box.textContent)));

test("it is one file, under 2 MB", () => {
  assert.ok(statSync(packaged(".html")).size < 2_000_000);
});

onPage("a sheet has its boxes as on paper", async (page) => {
  await enter(page, game);
  const drawn = await boxes(page);
  assert.deepEqual(
    [drawn[0], drawn[4], drawn[9]],
    [
      ["", "X"],
      ["5", "/"],
      ["X", "3", "6"],
    ],
  );
});

onPage("a finding is marked and explained, and leads to its place", async (page) => {
  assert.match(await enter(page, `${game}\n🎳Bo: X,13,56,81,5/,X,18,33,X,X36`), /^1 finding/);
  assert.deepEqual(await texts(page, "mark"), ["6"]);
  assert.match(await page.textContent(".finding"), /knocks down 11 pins.*more pins than were standing/);
  await press(page, "Line 2, column 12");
  await page.keyboard.type("4");
  await expectVerdict(page, /^Valid/);
  assert.match(await page.inputValue("#text"), /🎳Bo: X,13,54,81/);
});

onPage("a fix changes its fault and nothing else on the line, and can be undone", async (page) => {
  const right = `2026-09-01 Ann: ${game} 142 # league`;
  const spaced = game.replaceAll(",", " ");
  for (const [wrong, button, mended] of [
    [right.replace("5/,X", "5/X"), "Apply the fix", right],
    [right.replace("81", "8,1"), "Apply the fix", right],
    [right.replace("81", "81,"), "Apply the fix", right],
    [spaced.replace("5/ X", "5/X"), "Apply the fix", spaced],
    [
      `[{"card": "${game.replace("5/,X", "5/X")}", "total": 142}]`,
      "Apply the fix",
      `[{"card": "${game}", "total": 142}]`,
    ],
    [right.replace("5/", "56"), "It was a spare: write /", right],
    [
      "Name,Game 1,Game 2,Series\nAnn,142,162,314",
      "This figure is the slip: write 304",
      "Name,Game 1,Game 2,Series\nAnn,142,162,304",
    ],
    [right.replace("142", "124"), "This figure is the slip: write 142", right],
  ]) {
    assert.match(await enter(page, wrong), /^1 finding/);
    await press(page, button);
    await expectVerdict(page, /^Valid/);
    assert.equal(await page.inputValue("#text"), mended);
    await press(page, "Undo");
    await expectVerdict(page, /^1 finding/);
    assert.equal(await page.inputValue("#text"), wrong);
  }
});

onPage("no button offers what the recorded total contradicts", async (page) => {
  assert.match(await enter(page, `Ann: ${game.replace("81", "83")} 142`), /^1 finding/);
  assert.deepEqual(await texts(page, ".actions button"), []);
});

onPage("all sure fixes are applied at once, and the text can be saved", async (page) => {
  await page.click("#options summary");
  await page.check("#strict");
  await enter(page, `${game}\n${game.toLowerCase()}\n${game.replace("5/", "55")}\n${game.replace("5/", "56")}\n`);
  await press(page, "Apply all fixes");
  await expectVerdict(page, /^1 finding/);
  assert.deepEqual(await saved(page, "Save text"), [
    "games.txt",
    `${game}\n${game}\n${game}\n${game.replace("5/", "56")}\n`,
  ]);
});

onPage("a dropped workbook shows its faulty cell, which a button or the keyboard mends", async (page) => {
  await open(page, "weeks-wrong.xlsx", readFileSync(join(shapes, "weeks-wrong.xlsx")));
  await expectVerdict(page, /^1 finding/);
  assert.deepEqual(await texts(page, "td[aria-invalid]"), ["66"]);
  assert.equal(await page.inputValue("#sheet"), "Week 3 (1 finding)");
  await press(page, "Week 3, cell E3");
  await page.keyboard.type("63");
  await expectVerdict(page, /^Valid/);
  assert.deepEqual(await totals(page), [142, 149]);
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("<&");
  await expectVerdict(page, /finding/);
  assert.deepEqual(await texts(page, "td[aria-invalid]"), ["<&"]);

  await press(page, "Workbook");
  await press(page, "It was a spare: write /");
  await expectVerdict(page, /^Valid/);
});

onPage("a workbook reads the same after a cell is changed and changed back", async (page) => {
  const shown = () => Promise.all([verdict(page), texts(page, "#games .game, .finding, .bowler")]);
  for (const name of readdirSync(shapes).filter((name) => /\.(xlsx|ods)$/.test(name))) {
    await open(page, name, readFileSync(join(shapes, name)));
    const before = await shown();
    const cell = await page.inputValue("#cell");
    for (const text of ["changed", cell]) {
      await page.fill("#cell", text);
      await verdict(page);
    }
    assert.deepEqual(await shown(), before, name);
  }
});

onPage("each bowler has the summary and a chart, and the CSV files are the command's", async (page) => {
  const csv = (...flags) =>
    execFileSync(command, ["score", "--format", "csv", "--all-columns", ...flags, "two-rows.csv"], {
      cwd: shapes,
      encoding: "utf8",
    });
  await page.setInputFiles("#file", join(shapes, "two-rows.csv"));
  await expectVerdict(page, /^Valid/);
  assert.deepEqual(await saved(page, "Save CSV"), ["two-rows-games.csv", csv()]);
  await page.click("#bowlers-tab");
  assert.deepEqual(await saved(page, "Save averages"), ["two-rows-bowlers.csv", csv("--summary")]);

  await page.click("#options summary");
  await page.fill("#handicap", "90%230");
  await page.keyboard.press("Enter");
  await page.selectOption("#filter", { label: "Ann" });
  await page.getByRole("term").getByText("Handicap").waitFor();
  assert.deepEqual(await texts(page, ".average b"), ["152.0"]);
  assert.deepEqual(await texts(page, ".bowler dd"), ["162", "142", "304", "152", "40.9%", "38.5%", "6.90", "70"]);
});

onPage("an average is never rounded up to a number that was not reached", async (page) => {
  assert.match(await enter(page, `${"X,X,X,X,X,X,X,X,X,XXX\n".repeat(29)}X,X,X,X,X,X,X,X,X,XX9\n`), /^Valid/);
  assert.deepEqual(await texts(page, ".average b"), ["299.9"]);
});

onPage("the rules decide the boxes, and other rules are offered but never guessed", async (page) => {
  assert.match(await enter(page, "334,21-,---,---,---,---,---,---,X,5/7"), /findings/);
  await press(page, "Use Duckpin rules");
  await expectVerdict(page, /^Valid/);
  assert.deepEqual([(await boxes(page))[0], await totals(page)], [["3", "3", "4"], [50]]);
  await page.selectOption("#rules", "current-frame");
  assert.match(await enter(page, "X,5/,9-,--,X,5/,9-,--,--,X"), /^Valid/);
  assert.deepEqual([(await boxes(page))[9].length, await totals(page)], [2, [138]]);
});

onPage("every choice of rules and format is one that the library takes", async (page) => {
  await page.click("#options summary");
  for (const list of ["#rules", "#from"]) {
    for (const label of await texts(page, `${list} option`)) {
      await page.selectOption(list, { label });
      assert.match(await enter(page, "X ?"), /finding/, label);
    }
  }
});

onPage("the examples are what their names say", async (page) => {
  for (const [name, expected] of [
    ["League night", /^Valid/],
    ["Mistakes", /^3 findings/],
    ["Workbook", /^1 finding/],
  ]) {
    await press(page, name);
    assert.match(await verdict(page), expected);
  }
});

onPage("markup and direction characters stay text", async (page) => {
  const name = "<img src=x onerror=alert(1)>";
  await open(page, `${name}.json`, JSON.stringify([name, "\u202Eoops"].map((name) => ({ name, card: game }))));
  await expectVerdict(page, /^Valid/);
  assert.deepEqual(await texts(page, "#games .who b"), [name, "<U+202E>oops"]);
  assert.deepEqual([await page.textContent("#name"), await page.locator("main img").count()], [`${name}.json`, 0]);
});

onPage("a damaged or oversized file gets the command's message, and the page goes on", async (page) => {
  for (const bytes of [Buffer.from("PK\x03\x04 no zip"), Buffer.from(`${game}\n${"X".repeat(2 << 20)}`)]) {
    const message = spawnSync(command, ["validate"], { input: bytes, encoding: "utf8" }).stderr.replace(
      "tenpin: <stdin>: ",
      "",
    );
    await open(page, "bad", bytes);
    assert.equal((await verdict(page)).toLowerCase(), `not checked ${message.trim().toLowerCase()}`);
  }
  writeFileSync(join(folder, "huge"), "");
  truncateSync(join(folder, "huge"), 3e9);
  await page.setInputFiles("#file", join(folder, "huge"));
  await page.getByText("huge is larger than the limit of 256 MiB").waitFor();
  await press(page, "Clear");
  assert.match(await enter(page, game), /^Valid/);
});

onPage("a 50 MB file is checked to its last line, and can be abandoned", async (page) => {
  const games = 1_900_000;
  writeFileSync(join(folder, "big.txt"), `${`${game}\n`.repeat(games - 1)}${game.replace("81", "83")}\n`);
  await page.setInputFiles("#file", join(folder, "big.txt"));
  await page.waitForSelector("#verdict[data-state=busy]");
  await press(page, "League night");
  await expectVerdict(page, /9 games/);
  await press(page, "Undo");
  await expectVerdict(page, /^1 finding/);
  assert.match(await page.textContent(".finding"), new RegExp(`Line ${games},`));
  assert.match(await page.textContent("#games-note"), /first 5,000 games.*1,900,000/);
});

onPage("a season is shown a page at a time, and printed whole and alone", async (page) => {
  await open(page, "season.txt", Array.from({ length: 120 }, (_, i) => `Bowler ${i + 1}: ${game}\n`).join(""));
  await expectVerdict(page, /120 games/);
  await page.getByRole("navigation", { name: "Games" }).getByText("Next").click();
  assert.deepEqual((await texts(page, "#games .who b")).slice(0, 1), ["Bowler 51"]);
  await page.emulateMedia({ media: "print" });
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  assert.deepEqual(
    [await page.locator(".game:visible").count(), await page.locator(":is(button, select, textarea):visible").count()],
    [120, 0],
  );
});

onPage("the keyboard alone reaches an example, a fix and the bowlers", async (page) => {
  const tabTo = async (name) => {
    for (let i = 0; i < 30; i++) {
      await page.keyboard.press("Tab");
      if ((await page.evaluate(() => document.activeElement.textContent.trim())).startsWith(name)) return;
    }
    assert.fail(`Tab never reaches ${name}`);
  };
  await tabTo("Mistakes");
  await page.keyboard.press("Enter");
  await expectVerdict(page, /^3 findings/);
  await tabTo("Apply the fix");
  await page.keyboard.press("Space");
  await expectVerdict(page, /^2 findings/);
  assert.equal(await page.evaluate(() => document.activeElement.role), "status");
  await tabTo("Score sheets");
  await page.keyboard.press("ArrowRight");
  await page.getByRole("heading", { name: "Tom" }).waitFor();
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 320],
]) {
  onPage(
    `axe finds nothing, and nothing overflows, in ${colorScheme} at ${width} pixels`,
    async (page) => {
      await page.evaluate(tool("axe-core").source);
      const inspect = async () => {
        const { violations } = await page.evaluate(() => window.axe.run());
        assert.deepEqual(
          violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
          [],
        );
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      };
      await page.click("#options summary");
      await inspect();
      for (const name of ["Mistakes", "Workbook"]) {
        await press(page, name);
        await verdict(page);
        await inspect();
      }
      for (const tab of ["#bowlers-tab", "#corrections-tab"]) {
        await page.click(tab);
        await inspect();
      }
      // Between them these have every colour, and the menu of encodings.
      await open(page, "leaves.csv", `Name;Fee;Card\nAnn;12;${game.replace("81", "81 (7-10)")}\n`);
      await page.click("#bowlers-tab");
      await open(page, "a.png", Buffer.from("89504e47", "hex"));
      await inspect();
      await open(page, "old.txt", Buffer.from("Zo\xEB: X 7/", "latin1"));
      await page.check("#partial");
      await page.selectOption("#encoding", "cp1252");
      await expectVerdict(page, /^Right so far/);
      await inspect();
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}
