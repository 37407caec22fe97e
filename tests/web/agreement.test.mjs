// The command, Node and the page give the same games and findings for the files of the corpus, and
// for generated files of every layout, half of them with a slip.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { after, test } from "node:test";
import { command, install, root, scratch } from "../js/support.mjs";
import { drop, launch, withPage } from "./browser.mjs";

const { TenpinError, validate } = install().tenpin;
const browser = await launch();
after(() => browser.close());

// The page is slow to drive, so until a release it gets only the examples.
const everything = Boolean(process.env.TENPIN_RELEASE_CHECK);

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
const pick = (keys) => (object) =>
  Object.fromEntries(keys.filter((key) => key in object).map((key) => [key, object[key]]));
const asFinding = pick([
  "code",
  "class",
  "message",
  "line",
  "column",
  "sheet",
  "cell",
  "pointer",
  "frame",
  "help",
  "fix",
]);
const asGame = pick(["line", "name", "card", "running", "total", "sheet", "date", "team", "game"]);

function run(path, ...words) {
  const options = { cwd: dirname(path), encoding: "utf8", maxBuffer: Infinity };
  const { status, stdout, stderr } = spawnSync(command, [...words, "--format", "json", "--", basename(path)], options);
  return { status, stderr, lines: stdout.split("\n").filter(Boolean).map(JSON.parse) };
}

function ofCommand(path, rules, strict) {
  const { status, stderr, lines } = run(path, "validate", "--rules", rules, ...(strict ? [] : ["--lenient"]));
  if (status === 2)
    return {
      refusal: stderr
        .split(`${basename(path)}: `)
        .at(-1)
        .trim(),
    };
  // Only `score` tells a game from a line that stands for other findings.
  const games = run(path, "score", "--rules", rules, ...(strict ? ["--strict"] : [])).lines;
  return { valid: status === 0, games: games.map(asGame), errors: lines.flatMap((line) => line.errors) };
}

function ofReport({ valid, games, errors }) {
  return { valid, games: games.map(asGame), errors: errors.map(asFinding) };
}

function ofNode(path, rules, strict) {
  try {
    return ofReport(validate(readFileSync(path), { name: basename(path), rules, lenient: !strict }));
  } catch (error) {
    if (!(error instanceof TenpinError)) throw error;
    return error.report ? ofReport(error.report) : { refusal: error.message };
  }
}

// The page draws only part of a long list, so this also keeps what its worker told it.
function listen() {
  window.Worker = class extends Worker {
    postMessage(job) {
      this.addEventListener("message", ({ data }) => (window.answer = data), { once: true });
      super.postMessage(job);
    }
  };
}

async function readPage() {
  const verdict = document.getElementById("verdict");
  while (document.getElementById("output").ariaBusy === "true") await new Promise((wake) => setTimeout(wake, 1));
  const texts = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent);
  const drawn = {
    state: verdict.dataset.state,
    totals: texts("#games .total > :first-child"),
    codes: texts(".where code"),
  };
  return { answer: window.answer, drawn, notice: texts("#notice")[0] };
}

/** The page keeps the first 500 findings, and then more about rules until it has 500 of those. */
function kept(errors) {
  let rules = 0;
  return errors.filter((error, i) => (error.class === "rule" ? rules++ : i) < 500);
}

async function compare(paths, rules, strict, onPage = everything) {
  assert.ok(paths.length > 0);
  await withPage(browser, {}, async (page) => {
    await page.addInitScript(listen);
    await page.reload();
    await page.selectOption("#rules", rules);
    await page.click("#options summary");
    await page.setChecked("#strict", strict);
    for (const path of paths) {
      const expected = ofCommand(path, rules, strict);
      assert.deepEqual({ path, ...ofNode(path, rules, strict) }, { path, ...expected });

      if (!onPage) continue;
      await drop(page, basename(path), readFileSync(path));
      const { answer, drawn, notice } = await page.evaluate(readPage);
      const { refusal, valid, games = [], errors = [] } = expected;
      // The page turns a picture or a database away, and takes a layout for the file that it has.
      if (notice !== "" || (await page.isVisible("#layout-file"))) {
        assert.ok(notice === "" ? readFileSync(path).includes("tenpin-layout") : !valid, path);
        if (notice === "") await page.click("#drop-layout");
        continue;
      }
      assert.deepEqual(
        { path, ...(answer.report ? ofReport(answer.report) : { refusal: answer.refusal }) },
        { path, ...expected, ...(!refusal && { errors: kept(errors) }) },
      );
      assert.deepEqual(
        { path, ...drawn },
        {
          path,
          state: refusal ? "refused" : valid ? "valid" : "faulty",
          totals: games.slice(0, 50).map(({ total }) => (total === null ? "No score" : `Total ${total}`)),
          codes: errors.slice(0, 10).map(({ code }) => code),
        },
      );
    }
  });
}

test("the corpus", () => {
  // Fuzzers' inputs are named by their hash. All of them can take a quarter of an hour, so a sixteenth is the default.
  const wanted = (path) => everything || !/^[1-9a-f][0-9a-f]{39}$/.test(basename(path));
  const paths = filesIn(join(root, "corpus")).filter(wanted);
  return compare(paths, "tenpin", false);
});

for (const strict of [false, true]) {
  test(`the examples, ${strict ? "held to the strict grammar" : "in any spelling"}`, () =>
    compare(filesIn(join(root, "corpus/examples")), "tenpin", strict, true));
}

test("more findings than the page keeps", () => {
  const path = join(scratch(), "many.txt");
  writeFileSync(path, "x,X,X,X,X,X,X,X,X,XXX\n66,X,X,X,X,X,X,X,X,XXX\n".repeat(600));
  return compare([path], "tenpin", true, true);
});

test("generated files", () => {
  const folder = scratch();
  execFileSync(process.env.KNOWN_FILES, [folder, "300"]);
  return compare(filesIn(folder), "tenpin", false);
});

for (const rules of ["current-frame", "no-tap-9", "no-tap-8", "duckpin", "candlepin"]) {
  test(`legal and illegal games under ${rules}`, () => {
    const folder = scratch();
    for (const notation of ["card", "rolls"]) {
      const lines = execFileSync(
        command,
        ["cases", "--rules", rules, "--suite", "small", "--illegal", "--notation", notation],
        { encoding: "utf8" },
      );
      writeFileSync(
        join(folder, notation),
        lines
          .trim()
          .split("\n")
          .map((line) => `${JSON.parse(line).input}\n`)
          .join(""),
      );
    }
    return compare(filesIn(folder), rules, false);
  });
}
