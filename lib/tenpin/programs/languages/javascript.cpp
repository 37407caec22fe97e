#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

constexpr std::string_view driver = R"driver(
const fs = require("fs"), Module = require("module"), { pathToFileURL } = require("url");
const [path, mode] = process.argv.splice(2);
const games = fs.readFileSync(0, "utf8").split("\n").slice(0, -1);
const print = process.stdout.write.bind(process.stdout), exit = process.exit.bind(process);
process.stdout.write = process.stderr.write.bind(process.stderr);
process.exit = (status) => { throw new Error(`exit ${status}`); };
process.on("uncaughtException", () => {}); // A script's own work fails for want of input.
const source = fs.readFileSync(path, "utf8").replace(/^\uFEFF/, "").replace(/^#!/, "//");
const TOTAL = /total|score|points|result/i;

const ints = (text) => text.split(" ").map(Number);
const frames = (text) => text.split("|").map(ints);
// The kind of input, how it is passed, and the arguments of each call.
const WHOLE = [
  ["counts", "an array of pin counts", (text) => [[ints(text)]]],
  ["frames", "an array of frames", (text) => [[frames(text)]]],
  ["text", "the text", (text) => [[text]]],
  ["words", "an array of strings", (text) => [[text.split(" ")]]],
  ["counts", "an argument a ball", (text) => [ints(text)]],
  ["duel", "two arrays", (text) => [frames(text)]]];
const PIECES = [
  ["counts", "a ball at a time", (text) => ints(text).map((pins) => [pins])],
  ["frames", "a frame at a time", frames],
  ["frames", "a frame's array at a time", (text) => frames(text).map((frame) => [frame])],
  ["words", "a string at a time", (text) => text.split(" ").map((word) => [word])]];

// What a file declares need not be exported.
const declared = [...new Set([...source.matchAll(/^(?:export\s+(?:default\s+)?)?(?:async\s+)?(?:function|class|const|let|var)\s+([\w$]+)/gm)]
  .map((match) => match[1]))];
const getters = `{${declared.map((name) => `${name}: () => ${name}`)}}`;
const attempt = (call) => { try { return call(); } catch { return undefined; } };
const got = (found) => Object.fromEntries(Object.entries(found ?? {}).map(([name, get]) => [name, attempt(get)]));

function loadScript() {
  const module = new Module(path);
  Object.assign(module, { filename: path, paths: Module._nodeModulePaths(require("path").dirname(path)) });
  const strict = /^\s*(?:\/\/.*\s*|\/\*[^]*?\*\/\s*)*["']use strict/.test(source) ? "'use strict';" : "";
  try {
    module._compile(`${strict}module.declared = ${getters};${source}`, path, "commonjs");
  } catch (error) {
    if (!module.declared || error?.code === "MODULE_NOT_FOUND") throw error;
  }
  const exported = module.exports;
  return { ...got(module.declared), ...(typeof exported === "function" ? { [exported.name || "default"]: exported } : {}), ...exported };
}

async function loadModule() {
  const located = source.replace(/(from\s*|import\s*)(["'])(\.\.?\/.*?)\2/g,
    (_, word, quote, file) => word + JSON.stringify(new URL(file, pathToFileURL(path))));
  const copy = `${__dirname}/${process.pid}.mjs`;
  fs.writeFileSync(copy, `globalThis.declared = ${getters};${located}`);
  try {
    const { default: main, ...rest } = await import(pathToFileURL(copy)).catch(() => import(pathToFileURL(path)));
    return { ...got(globalThis.declared), ...(typeof main === "function" ? { [main.name]: main } : main), ...rest };
  } catch (error) {
    if (!globalThis.declared) throw error;
    return got(globalThis.declared);
  }
}

function words(result, deep = true) {
  if (["number", "string", "bigint"].includes(typeof result)) return String(result);
  if (Array.isArray(result)) return result.map((item) => words(item, deep)).join(" ");
  const keys = Object.keys(result ?? {}).filter((key) => TOTAL.test(key));
  const key = keys.find((name) => /total|running|cum/i.test(name)) ?? keys[0];
  return key && deep ? words(result[key], false) : "undefined";
}

function keysOf(thing) {
  const keys = [];
  for (let at = thing; at && at !== Object.prototype && at !== Function.prototype; at = Object.getPrototypeOf(at)) {
    keys.push(...Object.getOwnPropertyNames(at));
  }
  return [...new Set(keys)].filter((key) => !/^(_|constructor$|prototype$|main$|test)/.test(key));
}

// The ways to feed a game to an object that `make` gives, and to read its total.
function* members(name, make, thing, madeBy) {
  if (thing !== Object(thing) || Array.isArray(thing) || thing instanceof Promise) return;
  const methods = keysOf(thing).filter((key) => typeof attempt(() => thing[key]) === "function");
  const fields = keysOf(thing).filter((key) => !methods.includes(key) && TOTAL.test(key));
  const plain = methods.filter((key) => thing[key].length === 0);
  const readers = [...plain.map((key) => [key, (game) => game[key]()]), ...fields.map((key) => [key, (game) => game[key]]),
    ...plain.filter((key) => /calc|comp|score|play/i.test(key)).flatMap((key) =>
      fields.map((field) => [`${key} and ${field}`, (game) => (game[key](), game[field])]))];
  if (madeBy) {
    for (const [key, read] of readers) yield [name, `${name} and ${key}`, madeBy, (text) => read(make(text))];
    return;
  }
  for (const feed of methods.filter((key) => !/^[^(]*\(\s*\)/.test(thing[key]) || /arguments/.test(thing[key]))) {
    for (const way of [...PIECES, ...WHOLE]) {
      const play = (read) => (text) => {
        let game = make(text), result;
        for (const values of way[2](text)) {
          result = game[feed](...values);
          if (typeof result?.[feed] === "function") game = result;
        }
        return read ? read(game) : result;
      };
      for (const [key, read] of readers) yield [name, `${name}.${feed} and ${key}`, way, play(read)];
      yield [name, `${name}.${feed}`, way, play()];
    }
  }
}

function* bindings(things, reload) {
  const seen = new Set();
  for (const [name, thing] of Object.entries(things)) {
    if (seen.has(thing) || /^(main$|test)|Error$/.test(name) || Module.builtinModules.includes(name)) continue;
    seen.add(thing);
    const isClass = typeof thing === "function" && (/^class\b/.test(thing) || (thing.prototype && /\bthis\b/.test(thing)) ||
      keysOf(thing.prototype).length > 0);
    const call = (values) => (isClass ? new thing(...values) : thing(...values));
    for (const way of typeof thing === "function" ? WHOLE : []) {
      const make = (text) => call(way[2](text)[0]);
      if (!isClass) yield [name, name, way, make];
      const samples = { counts: [20, 30].map((n) => Array(n).fill(1).join(" ")), frames: ["1 1", "1 1 1"].map((f) => Array(10).fill(f).join("|")), duel: ["1|2"] }[way[0]] ??
        ["", " ", ",", "|"].flatMap((between) => ["11", "111"].map((f) => Array(10).fill(f).join(between)));
      // Only what makes an object is called here, since a loop may never end on the wrong input.
      const makes = isClass || /return\s*(\{|new\b)|=>\s*\(\{/.test(thing);
      const made = makes && samples.map((text) => attempt(() => make(text))).find(Boolean);
      yield* members(name, make, made || (isClass && thing.prototype), way);
    }
    if (typeof thing === "function" && (isClass || (thing.length === 0 && /return\s*[\w{]|=>\s*[\w(]/.test(thing)))) {
      const values = attempt(() => call([])) ? [] : ["Ann"];
      yield* members(name, () => call(values), attempt(() => call(values)));
    }
    // An object, or a class's static methods. One that keeps the game is loaded afresh for each.
    if (thing === Object(thing) && !Array.isArray(thing)) yield* shared(name, thing, () => reload()[name]);
  }
  for (const entry of shared("module", things, reload)) if (entry[1].includes(" and ")) yield entry;
}

function* shared(name, thing, fresh) {
  const keeps = keysOf(thing).some((key) => /^(roll|throw|bowl$|add)/i.test(key) && typeof thing[key] === "function");
  for (const entry of members(name, keeps ? fresh : () => thing, thing)) {
    if (keeps || (WHOLE.includes(entry[2]) && !entry[1].includes(" and "))) yield entry;
  }
}

(async () => {
  let table;
  try {
    const isModule = path.endsWith(".mjs") || /^\s*(export\s|import[\s{*"'])/m.test(source);
    const things = isModule ? await loadModule() : loadScript();
    table = [...bindings(things, isModule ? () => things : loadScript)];
  } catch (error) {
    const place = /:(\d+)\n/.exec(error?.stack);
    console.error(`${String(error).split("\n")[0]}${error instanceof SyntaxError && place ? ` (line ${place[1]})` : ""}`);
    exit(1);
  }
  for (const [name, call, way] of mode === "list" ? table : []) print(`${way[0]}\t${name}\t${call}\t${way[1]}\n`);
  for (const line of games) {
    const [number, text] = mode === "any" ? line.split(/ (.*)/) : [mode, line];
    let answer;
    try {
      answer = words(await table[number][3](text));
    } catch (error) {
      answer = `error: ${attempt(() => String(error))}`;
    }
    await new Promise((done) => print(answer.replace(/\s+/g, " ") + "\n", done));
  }
  print("", () => exit(0));
})();
)driver";

}  // namespace

Built build_javascript(const SourceFile& source) {
  static const Regex reads("stdin|readline|argv|readFile");
  Built built{{"node", write_text(source.scratch / "driver.cjs", driver), source.path}};
  if (reads.matches(source.text)) {
    built.program = [path = source.path] { return Command{"node", path}; };
  }
  return built;
}

}  // namespace tenpin
