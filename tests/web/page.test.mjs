// The page, used as a person uses it. withPage fails any test in which it makes a request.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { command, packaged, root, scratch, tool } from "../js/support.mjs";
import { drop, launch, verdict, withPage } from "./browser.mjs";

const browser = await launch();
after(() => browser.close());
const onPage = (name, use, options = {}) => test(name, () => withPage(browser, options, use));

const folder = scratch();
const shapes = join(root, "corpus/examples/shapes");
const game = "X,13,X,81,5/,X,18,33,X,X36";
const texts = (page, selector) => page.locator(selector).allTextContents();
const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
const boxes = (page) =>
  page.$$eval(".boxes", (frames) => frames.map((frame) => [...frame.children].map((box) => box.textContent)));

async function enter(page, text, expected) {
  await page.fill("#text", "");
  await page.waitForSelector("#verdict[data-state=idle]", { state: "attached" });
  await page.fill("#text", text);
  return verdict(page, expected);
}

async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
}

test("it is one file, under 2 MB", () => {
  assert.ok(statSync(packaged(".html")).size < 2_000_000);
});

onPage("a typed game fills its sheet, and is valid only when it is whole", async (page) => {
  await page.locator("#text").pressSequentially("Ann: X,13,X,81");
  await page.getByText("after 4 whole frames").first().waitFor();
  assert.deepEqual((await texts(page, ".running")).filter(Boolean), ["14", "18", "37", "46"]);
  assert.match(await verdict(page), /^1 finding/);
  await page.keyboard.type(",5/,X,18,33,X,X36");
  await verdict(page, "Valid");
  assert.equal((await texts(page, ".running")).join(" "), "14 18 37 46 66 85 94 100 123 142");
  const drawn = await boxes(page);
  assert.deepEqual(
    [drawn[0], drawn[4], drawn[9]],
    [
      ["", "X"],
      ["5", "/"],
      ["X", "3", "6"],
    ],
  );
  await page.getByRole("img", { name: "Frame 5: 5, spare; total 66" }).waitFor();
});

onPage("an unfinished game can be taken, with the most that it can reach", async (page) => {
  await enter(page, "X,7/,9-");
  await press(page, "Take unfinished games");
  await verdict(page, "Valid");
  assert.deepEqual(await texts(page, ".total > *"), ["Total 48", "max 258"]);
});

onPage("a finding is marked and explained, and leads to its place", async (page) => {
  await enter(page, `${game}\n🎳Bo: X,13,56,81,5/,X,18,33,X,X36`, "1 finding");
  assert.deepEqual(await texts(page, "mark"), ["6"]);
  assert.match(await page.textContent(".finding"), /knocks down 11 pins.*more pins than were standing/);
  await press(page, "Line 2, column 12");
  await page.keyboard.type("4");
  await verdict(page, "Valid");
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
    [right.replace("5/", "56"), "It was a spare: write 5/", right],
    [
      "Name,Game 1,Game 2,Series\nAnn,142,162,314",
      "The games are right: write 304",
      "Name,Game 1,Game 2,Series\nAnn,142,162,304",
    ],
    [right.replace("142", "124"), "The balls are right: write 142", right],
  ]) {
    await enter(page, wrong, "1 finding");
    await press(page, button);
    await verdict(page, "Valid");
    assert.equal(await page.inputValue("#text"), mended);
    await press(page, "Undo");
    await verdict(page, "1 finding");
    assert.equal(await page.inputValue("#text"), wrong);
  }
});

onPage("no button offers what the recorded total contradicts", async (page) => {
  await enter(page, `Ann: ${game.replace("81", "83")} 142`, "1 finding");
  assert.deepEqual(await texts(page, ".finding > button"), []);
});

onPage("all sure fixes are applied at once, and the text can be saved", async (page) => {
  await page.click("summary");
  await page.check("#strict");
  await enter(page, `${game}\n${game.toLowerCase()}\n${game.replace("5/", "55")}\n${game.replace("5/", "56")}\n`);
  await press(page, "Apply all fixes");
  await verdict(page, /^1 finding/);
  assert.deepEqual(await saved(page, "Save text"), [
    "games.txt",
    `${game}\n${game}\n${game}\n${game.replace("5/", "56")}\n`,
  ]);
});

onPage("a dropped workbook shows its faulty cell, which a button or the keyboard mends", async (page) => {
  await drop(page, "weeks-wrong.xlsx", readFileSync(join(shapes, "weeks-wrong.xlsx")));
  await verdict(page, "1 finding");
  assert.deepEqual(await texts(page, "td[aria-invalid]"), ["66"]);
  assert.equal(await page.inputValue("#sheet"), "Week 3 (1 finding)");
  await press(page, "Week 3, cell E3");
  await page.keyboard.type("63");
  await verdict(page, "Valid");
  assert.deepEqual(await texts(page, ".total b"), ["Total 142", "Total 149"]);
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.type("<&");
  await verdict(page, "finding");
  assert.deepEqual(await texts(page, "td[aria-invalid]"), ["<&"]);

  await press(page, "Workbook");
  await press(page, "It was a spare: write 8/");
  await verdict(page, "Valid");
});

onPage("a workbook reads the same after a cell is changed and changed back", async (page) => {
  const shown = () => Promise.all([verdict(page), texts(page, ".game, .finding, .bowler")]);
  for (const name of readdirSync(shapes).filter((name) => /\.(xlsx|ods)$/.test(name))) {
    await drop(page, name, readFileSync(join(shapes, name)));
    await verdict(page);
    const before = await shown();
    const cell = await page.inputValue("#cell");
    for (const text of ["changed", cell]) {
      const redrawn = await page.$("td");
      await page.fill("#cell", text);
      await redrawn.waitForElementState("hidden");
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
  await verdict(page, "Valid");
  assert.deepEqual(await saved(page, "Save CSV"), ["two-rows-games.csv", csv()]);
  await page.click("#bowlers-tab");
  assert.deepEqual(await saved(page, "Save CSV"), ["two-rows-bowlers.csv", csv("--summary")]);

  await page.click("summary");
  await page.fill("#handicap", "90%230");
  await page.selectOption("#filter", "Ann");
  await page.keyboard.press("Enter");
  await page.getByRole("term").getByText("Handicap").waitFor();
  assert.deepEqual(await texts(page, ".average b"), ["152.0"]);
  assert.deepEqual(await texts(page, ".bowler dd"), ["162", "142", "304", "152", "40.9%", "38.5%", "6.90", "70"]);
  await page.getByRole("img", { name: "Games: 142, 162" }).waitFor();
});

onPage("an average is never rounded up to a number that was not reached", async (page) => {
  await enter(page, `${"X,X,X,X,X,X,X,X,X,XXX\n".repeat(29)}X,X,X,X,X,X,X,X,X,XX9\n`, "Valid");
  assert.deepEqual(await texts(page, ".average b"), ["299.9"]);
});

onPage("the rules decide the boxes, and other rules are offered but never guessed", async (page) => {
  await enter(page, "334,21-,---,---,---,---,---,---,X,5/7", "findings");
  await press(page, "Use Duckpin rules");
  await verdict(page, "Valid");
  assert.deepEqual([(await boxes(page))[0], await texts(page, ".total b")], [["3", "3", "4"], ["Total 50"]]);
  await page.selectOption("#rules", "current-frame");
  await enter(page, "X,5/,9-,--,X,5/,9-,--,--,X", "Valid");
  assert.deepEqual([(await boxes(page))[9].length, await texts(page, ".total b")], [2, ["Total 138"]]);
});

onPage("every choice of rules and format is one that the library takes", async (page) => {
  await page.click("summary");
  for (const list of ["#rules", "#from"]) {
    for (const label of await texts(page, `${list} option`)) {
      await page.selectOption(list, { label });
      assert.match(await enter(page, "X"), /finding/, label);
    }
  }
});

onPage("the examples are what their names say", async (page) => {
  for (const [name, expected] of [
    ["League night", /^Valid/],
    ["Mistakes", /^3 findings/],
    ["Workbook", /^1 finding/],
    ["Duckpin", /^Valid/],
  ]) {
    await press(page, name);
    assert.match(await verdict(page), expected);
  }
});

onPage("markup and direction characters stay text", async (page) => {
  const name = "<img src=x onerror=alert(1)>";
  await drop(page, `${name}.json`, JSON.stringify([name, "\u202Eoops"].map((name) => ({ name, card: game }))));
  await verdict(page, "Valid");
  assert.deepEqual(await texts(page, ".game .who b"), [name, "<U+202E>oops"]);
  assert.deepEqual([await page.textContent("#name"), await page.locator("main img").count()], [`${name}.json`, 0]);
});

onPage("a file in another encoding is read once that is chosen, and only that file is", async (page) => {
  for (const [encoding, bytes, name] of [
    ["cp1250", "d865686ff8", "Řehoř"],
    ["cp932", "8fbc9363", "松田"],
    ["cp949", "b1e8b9ce", "김민"],
  ]) {
    await drop(page, "old.txt", Buffer.concat([Buffer.from(bytes, "hex"), Buffer.from(`: ${game}`)]));
    await verdict(page, "Line 1 cannot be read as text");
    await page.selectOption("#encoding", encoding);
    await verdict(page, "Valid");
    assert.deepEqual(await texts(page, ".game .who b"), [name]);
  }
  await enter(page, `Zoë: ${game}`, "Valid");
  assert.deepEqual([await texts(page, ".game .who b"), await page.isVisible("#encoding")], [["Zoë"], false]);
});

onPage("a damaged or oversized file gets the command's message, and the page goes on", async (page) => {
  for (const bytes of [Buffer.from("PK\x03\x04 no zip"), Buffer.from(`${game}\n${"X".repeat(2 << 20)}`)]) {
    const message = spawnSync(command, ["validate"], { input: bytes, encoding: "utf8" }).stderr.replace(
      "tenpin: <stdin>: ",
      "",
    );
    await drop(page, "bad", bytes);
    assert.equal((await verdict(page)).toLowerCase(), `not checked ${message.trim().toLowerCase()}`);
  }
  writeFileSync(join(folder, "huge"), "");
  truncateSync(join(folder, "huge"), 3e9);
  await page.setInputFiles("#file", join(folder, "huge"));
  await verdict(page, "limit of 256 MiB");
  await press(page, "Clear");
  await enter(page, game, "Valid");
});

onPage("a 50 MB file is checked to its last line, and can be abandoned", async (page) => {
  const games = 1_900_000;
  writeFileSync(join(folder, "big.txt"), `${`${game}\n`.repeat(games - 1)}${game.replace("81", "83")}\n`);
  await page.setInputFiles("#file", join(folder, "big.txt"));
  await page.waitForSelector("#verdict[data-state=busy]");
  await press(page, "League night");
  await verdict(page, "9 games");
  await press(page, "Undo");
  await verdict(page, "1 finding");
  assert.match(await page.textContent(".finding"), new RegExp(`Line ${games},`));
  assert.match(await page.textContent("#games-note"), /first 5,000 games.*1,900,000/);
});

onPage("a season is shown a page at a time, and printed whole and alone", async (page) => {
  await drop(page, "season.txt", Array.from({ length: 120 }, (_, i) => `Bowler ${i + 1}: ${game}\n`).join(""));
  await verdict(page, "120 games");
  await page.getByRole("navigation", { name: "Games" }).getByText("Next").click();
  assert.deepEqual((await texts(page, ".game .who b")).slice(0, 1), ["Bowler 51"]);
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
  await verdict(page, "3 findings");
  await tabTo("Apply the fix");
  await page.keyboard.press("Space");
  await verdict(page, "2 findings");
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
      await page.click("summary");
      await inspect();
      for (const name of ["Duckpin", "Mistakes", "Workbook"]) {
        await press(page, name);
        await verdict(page);
        await inspect();
      }
      await page.click("#bowlers-tab");
      await inspect();
    },
    { colorScheme, viewport: { width, height: 800 } },
  );
}
