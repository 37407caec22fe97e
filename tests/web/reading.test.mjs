// Findings, sheets and charts can be found and read.
import assert from "node:assert/strict";
import { enter, expectVerdict, open, pageTests, phone, press, saved, texts, totals } from "./browser.mjs";
import { fives, frames, game, nines, workbook } from "./files.mjs";
import { scratch } from "../js/support.mjs";

const onPage = await pageTests();

/** Whether the middle of an element is on the screen, and inside the box that scrolls it. */
function inSight(page, selector, holder) {
  return page.$eval(
    selector,
    (element, holder) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.closest(holder) != null;
    },
    holder,
  );
}

for (const [device, options] of [
  ["a desktop", { viewport: { width: 1280, height: 500 } }],
  ["a phone", phone],
]) {
  onPage(
    `on ${device}, a finding's link brings its place into view`,
    async (page) => {
      const rows = Array.from(
        { length: 60 },
        (_, i) => `Bowler with a long name ${"abcdefghij"[i % 10]},${i % 10 === 9 ? game.replace("X36", "X38") : game}`,
      );
      const lines = [`Name,${frames}`, ...rows];
      const wide = (line) => line.replace(",", `,${"Note,".repeat(8)}`);
      for (const [name, bytes, place, holder] of [
        ["tabs.tsv", lines.join("\n").replaceAll(",", "\t"), 'mark[data-line="61"]', ".paper"],
        ["wide.xlsx", workbook({ Week: lines.map(wide) }), 'td[aria-invalid][data-line="61"]', "td[aria-invalid]"],
      ]) {
        assert.match(await open(page, name, bytes), /^6 findings/);
        assert.equal(await page.textContent(".finding:last-child .where b"), "Bowler with a long name j");
        await page.click(".finding:last-child .link");
        assert.ok(await inSight(page, place, holder), name);
      }
    },
    options,
  );
}

onPage("a chart follows the dates, has a key, and reads out each game", async (page) => {
  const rows = [`2026-09-15,Ann,${nines}`, `2026-09-01,Ann,${game}`, `2026-09-08,Ann,${fives}`];
  await open(page, "dates.csv", [`Date,Name,${frames}`, ...rows].join("\n"));
  await page.click("#bowlers-tab");
  assert.deepEqual(await texts(page, ".chart .value"), ["142", "150", "90"]);
  assert.deepEqual(await texts(page, ".chart .date"), ["2026-09-01", "2026-09-08", "2026-09-15"]);
  assert.deepEqual(await texts(page, ".key"), ["Game", "Average 127.3"]);

  const plot = page.getByRole("slider", { name: "Games of Ann" });
  await plot.press("ArrowRight");
  assert.deepEqual(
    [await page.innerText(".reading"), await plot.getAttribute("aria-valuetext")],
    ["2026-09-08: 150", "2026-09-08: 150"],
  );
  await plot.blur();
  await page.locator(".chart circle:not(.cursor)").last().hover();
  assert.equal(await page.innerText(".reading"), "2026-09-15: 90");
});

onPage("sheets, print and the chart show the week", async (page) => {
  await open(page, "weeks.csv", `Week,Name,${frames}\n3,Ann,${game}\n4,Ann,${nines}\n`);
  assert.deepEqual(await texts(page, ".chart .date"), ["Week 3", "Week 4"]);
  await page.emulateMedia({ media: "print" });
  assert.deepEqual(await texts(page, "#games h3:visible"), ["Week 3", "Week 4"]);
});

onPage("the list of bowlers is the library's", async (page) => {
  const rows = [`1,Owls,Ann Lee,${game}`, `2,Owls,ANN LEE (sub),${nines}`, `1,Owls,Bo,${nines}`, `1,Hawks,Bo,${fives}`];
  await open(page, "teams.csv", [`Week,Team,Name,${frames}`, ...rows].join("\n"));
  assert.deepEqual(await texts(page, "#filter option"), ["All bowlers", "Ann Lee", "Bo (Hawks)", "Bo (Owls)"]);
  for (const [label, expected] of [
    ["Ann Lee", [142, 90]],
    ["Bo (Hawks)", [150]],
  ]) {
    await page.selectOption("#filter", { label });
    assert.deepEqual([await totals(page), await page.locator(".bowler").count()], [expected, 1]);
  }
});

onPage("long names are not cut", async (page) => {
  await enter(page, `Christopher Montgomery-Whitfield: ${game}\nChristopher Papadopoulos-Andersson: ${game}`);
  for (const tab of ["games", "bowlers"]) {
    await page.click(`#${tab}-tab`);
    const cut = await page.$$eval(`#${tab} .who > :first-child`, (all) =>
      all.map((one) => one.scrollWidth > one.clientWidth),
    );
    assert.deepEqual(cut, [false, false]);
  }
});

onPage(
  "Print does not wrap on a phone",
  async (page) => {
    await enter(page, `Christopher Montgomery-Whitfield: ${game}\nBo: ${game}`);
    const lines = await page.$eval("#print", (button) => {
      const range = document.createRange();
      range.selectNodeContents(button);
      return range.getClientRects().length;
    });
    const [print, save] = [await page.locator("#print").boundingBox(), await page.locator("#save").boundingBox()];
    assert.deepEqual([lines, print.y], [1, save.y]);
  },
  { ...phone, viewport: { width: 320, height: 640 } },
);

onPage("a picture or a folder gets a message in plain words, and the games stay", async (page) => {
  await enter(page, `Ann: ${game}`);
  await open(page, "sheet.png", Buffer.from("89504e470d0a1a0a0000000d", "hex"));
  assert.match(await page.textContent("#notice"), /^sheet\.png is a picture/);

  // Only the browser itself can drop a folder.
  const session = await page.context().newCDPSession(page);
  const data = { items: [], files: [scratch()], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", { type, x: 600, y: 300, data });
  await page.getByText("is a folder. Open one of the files in it.").waitFor();
  await expectVerdict(page, /^Valid 1 game/);

  assert.match(
    await open(page, "program", Buffer.from("7f454c46020101000000d8d8d8", "hex")),
    /^Not checked This is no spreadsheet or text/,
  );
  await press(page, "Undo");
  assert.equal(await page.inputValue("#text"), `Ann: ${game}`);
});

onPage("leaves are drawn as pins, counted for each bowler, and kept in a saved CSV", async (page) => {
  await enter(page, "Ann: 9/ (10) 9- (10) 81 (7-10) 9/ (10) X X X X X XXX");
  const drawn = () =>
    page.$$eval("#games .rack", (racks) =>
      racks.map((rack) => [...rack.children].flatMap((pin, i) => (pin.matches(".standing") ? i + 1 : []))),
    );
  const counted = () =>
    page.$$eval(".leaves tr:has(td)", (rows) =>
      rows.map((row) => [...row.cells].map((cell) => cell.textContent).join()),
    );
  const expected = [
    [[10], [10], [7, 10], [10]],
    ["10,3,2 (67%)", "7-10,1,0 (0%)", "All single pins,3,2 (67%)", "All splits,1,0 (0%)"],
  ];
  assert.deepEqual([await drawn(), await counted()], expected);
  await page.getByRole("img", { name: /^Frame 3: 8, 1; left 7-10, a split/ }).waitFor();
  await open(page, ...(await saved(page, "Save CSV")));
  assert.deepEqual([await drawn(), await counted()], expected);
});

onPage("five-pin has its sheet, with three boxes a frame and balls of two digits", async (page) => {
  await page.selectOption("#rules", { label: "Five-pin" });
  await enter(page, "Ann: 1032 13/ X\nBo: X X X X X X X X X XXX");
  assert.deepEqual((await texts(page, "#games .boxes span")).slice(0, 9), ["10", "3", "2", "13", "/", "", "", "", "X"]);
  assert.deepEqual(await texts(page, "#games .total > *"), ["Total 45", "max 405", "Total 450"]);
  const spilt = (boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth).length;
  assert.equal(await page.$$eval("#games .boxes span", spilt), 0);
});
