// Times the page, and takes the picture for the README. It is no test: ./dev package first, then
//   TENPIN_DIST=build/dist TENPIN=build/package/tenpin node tests/web/measure.mjs
import { execFileSync } from "node:child_process";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { command, packaged, root, scratch } from "../js/support.mjs";
import { launch, verdict, withPage } from "./browser.mjs";

const browser = await launch();
const folder = scratch();
const cards = execFileSync(command, ["play", "--games", "2000", "--seed", "1", "--format", "card"], {
  encoding: "utf8",
});
const season = cards.replace(/^(?=.)/gm, (_, at) => `Bowler ${String.fromCharCode(65 + (at % 24))}: `);
const filled = (text) => text.repeat(Math.ceil(50e6 / text.length));
const files = {
  "2,000 games": season,
  "50 MB of games": filled(season),
  "50 MB of faulty games": filled(season.replaceAll("/", "//")),
};

// Notes when the verdict is painted, and the longest that the page goes without drawing.
function watch() {
  window.timing = { start: 0, pause: 0 };
  addEventListener("change", () => (window.timing = { start: performance.now(), pause: 0 }), true);
  let [last, seen] = [0, false];
  const tick = () => {
    const now = performance.now();
    if (!window.timing.time)
      window.timing.pause = Math.max(window.timing.pause, now - Math.max(last, window.timing.start));
    if (seen) window.timing.time ??= now - window.timing.start;
    seen = /valid|faulty/.test(document.getElementById("verdict")?.dataset.state);
    last = now;
    requestAnimationFrame(tick);
  };
  requestAnimationFrame(tick);
}

async function measure(name, runs, prepare, act) {
  const timings = [];
  for (let run = 0; run < runs; run++) {
    await withPage(browser, {}, async (page) => {
      await page.addInitScript(`(${watch})(); ${prepare}`);
      await page.reload();
      await act(page);
      await page.waitForFunction(() => window.timing.time, null, { polling: 250 });
      timings.push(await page.evaluate("timing"));
    });
  }
  const median = (key) => Math.round(timings.map((one) => one[key]).sort((a, b) => a - b)[runs >> 1]);
  console.log(`${name}: ${median("time")} ms, longest pause ${median("pause")} ms (median of ${runs})`);
}

console.log(`size: ${statSync(packaged(".html")).size} bytes`);
const example = `addEventListener("DOMContentLoaded", () => document.querySelector("#examples button").click())`;
await measure("from opening the page to a scored example", 5, example, () => {});
for (const [name, text] of Object.entries(files)) {
  writeFileSync(join(folder, "games.txt"), text);
  await measure(name, text === season ? 5 : 1, "", (page) => page.setInputFiles("#file", join(folder, "games.txt")));
}

await withPage(browser, { viewport: { width: 1240, height: 740 } }, async (page) => {
  const lines = [
    "Maya: X,9/,X,X,7/,81,X,X,X,XXX",
    "Tom: 9/,X,81,X,8-,X,X,8/,9-,X5/",
    "Priya: X,X,8/,9/,9-,9/,9-,9/,X,9-",
    "Luis: 6/,8/,9/,41,X,9/X,71,7-,8/7",
    "Maya: 8/,9/,9-,7/,X,X,9/,9/,X,9/9",
    "Tom: 9-,9/,X,6/,X,9/,(7)2,81,7/,81",
  ];
  await page.fill("#text", lines.join("\n"));
  await verdict(page);
  await page.locator("#text").evaluate((box) => {
    box.style.height = "10.75rem";
    box.blur();
  });
  await page.screenshot({ path: join(root, "build/page.png") });
});
await browser.close();
