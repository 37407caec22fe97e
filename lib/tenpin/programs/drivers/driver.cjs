// Calls the functions and classes of a JavaScript file, as ../languages/language.hpp describes.
// Its arguments are the project's folder, the file and the mode.
const fs = require("fs");
const Module = require("module");
const { dirname } = require("path");
const { pathToFileURL } = require("url");

const [root, path, mode] = process.argv.splice(2);
const games = fs.readFileSync(0, "utf8").split("\n").slice(0, -1);
const print = process.stdout.write.bind(process.stdout);
const exit = process.exit.bind(process);
process.stdout.write = process.stderr.write.bind(process.stderr);
process.exit = (status) => {
  throw new Error(`exit ${status}`);
};
process.on("uncaughtException", () => {}); // A script's own work fails for want of input.
const source = fs
  .readFileSync(path, "utf8")
  .replace(/^\uFEFF/, "")
  .replace(/^#!/, "//");
const TOTAL = /total|score|points|result|running|cumul/i;

const ints = (text) => text.split(" ").map(Number);
const frames = (text) => text.split("|").map(ints);
const boxes = (text) => frames(text).map((frame) => (frame.length === 1 ? [...frame, null] : frame));
const mixed = (text) => text.split(" ").map((word) => (/^\d+$/.test(word) ? Number(word) : word));
// `calls` gives the arguments of each call.
const way = (kind, how, calls) => ({ kind, how, calls });
const WHOLE = [
  way("counts", "an array of pin counts", (text) => [[ints(text)]]),
  way("frames", "an array of frames", (text) => [[frames(text)]]),
  way("frames", "an array of frames, with null after a strike", (text) => [[boxes(text)]]),
  way("text", "the text", (text) => [[text]]),
  way("words", "an array of strings", (text) => [[text.split(" ")]]),
  way("words", "an array of numbers and marks", (text) => [[mixed(text)]]),
  way("counts", "an argument a ball", (text) => [ints(text)]),
  way("duel", "two arrays", (text) => [frames(text)]),
];
const PIECES = [
  way("counts", "a ball at a time", (text) => ints(text).map((pins) => [pins])),
  way("frames", "a frame at a time", frames),
  way("frames", "a frame's array at a time", (text) => frames(text).map((frame) => [frame])),
  way("words", "a string at a time", (text) => text.split(" ").map((word) => [word])),
];

const captures = (pattern) => [...new Set([...source.matchAll(pattern)].map((match) => match[1]))];
// What a file declares need not be exported.
const declared = captures(/^(?:export\s+(?:default\s+)?)?(?:async\s+)?(?:function|class|const|let|var)\s+([\w$]+)/gm);
const getters = `{${declared.map((name) => `${name}: () => ${name}`)}}`;

function attempt(call) {
  try {
    return call();
  } catch {
    return undefined;
  }
}

// A file's things by name, exports first, and which of them it offers to others.
function contents(found, exports) {
  const { default: main, ...rest } = { ...exports };
  const named = (thing) => (typeof thing === "function" ? { [thing.name || "default"]: thing } : thing);
  const exported = { ...(typeof exports === "function" && named(exports)), ...named(main), ...rest };
  const own = Object.fromEntries(Object.entries(found ?? {}).map(([name, get]) => [name, attempt(get)]));
  const things = { ...exported, ...own, ...exported };
  return { things, offered: Object.keys(exported).length > 0 ? exported : things };
}

function loadScript() {
  const module = new Module(path);
  Object.assign(module, { filename: path, paths: Module._nodeModulePaths(dirname(path)) });
  const strict = /^\s*(?:\/\/.*\s*|\/\*[^]*?\*\/\s*)*["']use strict/.test(source) ? "'use strict';" : "";
  try {
    module._compile(`${strict}module.declared = ${getters};${source}`, path, "commonjs");
  } catch (error) {
    if (!module.declared || error?.code === "MODULE_NOT_FOUND" || error instanceof SyntaxError) throw error;
  }
  return contents(module.declared, module.exports);
}

async function loadModule() {
  // As a bundler does, and with the packages of NODE_PATH, which `import` ignores.
  const { resolve } = Module.createRequire(path);
  const located = source.replace(/(from\s*|import\s*)(["'])(.*?)\2/g, (whole, word, _, name) => {
    const file = attempt(() => resolve(name));
    if (file && name.startsWith(".")) texts.push(fs.readFileSync(file, "utf8"));
    return file?.startsWith("/") ? word + JSON.stringify(pathToFileURL(file)) : whole;
  });
  const copy = `${path}.${process.pid}.mjs`;
  fs.writeFileSync(copy, `globalThis.declared = ${getters};${located}`);
  try {
    const exports = await import(pathToFileURL(copy));
    return contents(globalThis.declared, exports);
  } catch (error) {
    if (!globalThis.declared) throw error;
    return contents(globalThis.declared, {});
  } finally {
    fs.rmSync(copy);
  }
}

function words(result, deep = true) {
  if (["number", "string", "bigint"].includes(typeof result)) return String(result);
  if (Array.isArray(result)) return result.map((item) => words(item, deep)).join(" ");
  const keys = Object.keys(result ?? {}).filter((key) => TOTAL.test(key));
  const key = keys.find((name) => /total|running|cumul/i.test(name)) ?? keys[0];
  return key && deep ? words(result[key], false) : "undefined";
}

function keysOf(thing) {
  const keys = [];
  for (let at = thing; at && at !== Object.prototype && at !== Function.prototype; at = Object.getPrototypeOf(at)) {
    keys.push(...Object.getOwnPropertyNames(at));
  }
  return [...new Set(keys)].filter((key) => !/^(_|constructor$|prototype$|main$|test)/.test(key));
}

// The text of each of the project's files that is loaded. A library's functions are never tried.
const texts = [];
const isOurs = (call) => /^bound /.test(call.name) || texts.some((text) => text.includes(call));
const isMethod = (thing, key) => typeof attempt(() => thing[key]) === "function";
const methodsOf = (thing) => keysOf(thing).filter((key) => isMethod(thing, key) && isOurs(thing[key]));
const givesValue = (call) => /\breturn\b\s*[^;}\s]|=>\s*[^{\s]|native code/.test(call);
const takesNothing = (call) => /^[^(]*\(\s*\)/.test(call) && !/arguments|native code/.test(call);
const makesObject = (call) => /(return|=>)\s*\(?\s*(\{[^]*(score|total)|new [A-Z])|\.(score|roll)\w*\s*=/i.test(call);

// The members that may give an object's total, each after any method that must come first.
// `names` are those that it may have beyond the sample's.
function readersOf(sample, names = []) {
  const plain = methodsOf(sample).filter((key) => sample[key].length === 0);
  const fields = [...new Set([...keysOf(sample), ...names])].filter((key) => !isMethod(sample, key) && TOTAL.test(key));
  const first = plain.filter((key) => /calc|comp|score|play/i.test(key));
  return [
    ...[...plain.filter((key) => givesValue(sample[key])), ...fields].map((key) => [key]),
    ...first.flatMap((key) => fields.map((field) => [key, field])),
  ];
}

const read = (game, reader) => reader.map((key) => (typeof game[key] === "function" ? game[key]() : game[key])).at(-1);

function* wholePlays(name, call, readers) {
  for (const way of WHOLE) {
    for (const reader of readers) {
      const answer = (text) => {
        const result = call(...way.calls(text)[0]);
        return reader.length > 0 ? read(result, reader) : result;
      };
      yield { call: [name, ...reader].join(" and "), way, answer };
    }
  }
}

function* fedPlays(name, make, sample) {
  const readers = readersOf(sample);
  for (const feed of methodsOf(sample).filter((key) => !takesNothing(sample[key]))) {
    for (const way of [...PIECES, ...WHOLE]) {
      for (const reader of givesValue(sample[feed]) ? [...readers, []] : readers) {
        const answer = (text) => {
          let game = make();
          let result;
          for (const values of way.calls(text)) {
            result = game[feed](...values);
            if (typeof result?.[feed] === "function") game = result;
          }
          return reader.length > 0 ? read(game, reader) : result;
        };
        yield { call: [`${name}.${feed}`, ...reader].join(" and "), way, answer };
      }
    }
  }
}

const keepsGame = (thing) => methodsOf(thing).some((key) => /^(roll|throw|bowl$|add)/i.test(key));
const isObject = (thing) => thing === Object(thing) && !Array.isArray(thing) && !(thing instanceof Promise);

// `reload` gives the thing afresh, for one that keeps the game in itself.
function* playsOf(name, thing, reload) {
  const callable = typeof thing === "function";
  const isClass =
    callable &&
    (/^class\b/.test(thing) || (thing.prototype && /\bthis\b/.test(thing)) || keysOf(thing.prototype).length > 0);
  const call = isClass ? (...values) => new thing(...values) : thing;
  const makes = isClass || (callable && makesObject(thing));
  const members = isClass ? captures(/\bthis\.([a-z]\w*)\s*=/gi) : String(attempt(() => `${thing}`)).match(/\w+/g);
  const readers = makes ? readersOf(thing.prototype, members) : [];
  if (callable && (isClass || !takesNothing(thing))) {
    yield* wholePlays(name, call, isClass || !givesValue(thing) ? readers : [[], ...readers]);
  }
  for (const values of isClass || (makes && thing.length === 0) ? [[], ["Ann"]] : []) {
    const sample = attempt(() => call(...values));
    if (!isObject(sample)) continue;
    yield* fedPlays(name, () => call(...values), sample);
    break;
  }
  if (!isObject(thing)) return;
  if (keepsGame(thing)) yield* fedPlays(name, reload, thing);
  for (const key of methodsOf(thing).filter((key) => givesValue(thing[key]))) {
    yield* wholePlays(`${name}.${key}`, (...values) => thing[key](...values), [[], ...readers]);
  }
}

function* plays({ things, offered }, reload) {
  const seen = new Set();
  for (const [name, thing] of Object.entries(things)) {
    if (seen.has(thing) || /^(main$|test)|Error$/.test(name)) continue;
    if (typeof thing === "function" && !isOurs(thing)) continue;
    seen.add(thing);
    for (const play of playsOf(name, thing, () => reload()[name])) yield { name, exported: name in offered, ...play };
  }
  for (const play of keepsGame(things) ? fedPlays("module", reload, things) : []) {
    if (play.call.includes(" and ")) yield { name: "module", exported: true, ...play };
  }
}

function describe(error) {
  const places = String(error?.stack).split(root).slice(1);
  const place = places.map((text) => /^(.+?)(?:\.\d+\.mjs)?(:\d+)/.exec(text)).find(Boolean);
  return `error${place ? ` at ${place[1]}${place[2]}` : ""}: ${attempt(() => String(error).split("\n")[0])}`;
}

async function main() {
  let table;
  try {
    const isModule = path.endsWith(".mjs") || /^\s*(export\s|import[\s{*"'])/m.test(source);
    const loaded = isModule ? await loadModule() : loadScript();
    const files = Object.keys(require.cache).filter((file) => file !== __filename && !file.includes("node_modules"));
    texts.push(source, ...files.map((file) => fs.readFileSync(file, "utf8")));
    table = [...plays(loaded, () => (isModule ? loaded : loadScript()).things)];
  } catch (error) {
    console.error(describe(error));
    exit(1);
  }
  for (const { name, call, way, exported } of mode === "list" ? table : []) {
    print([way.kind, name, call, way.how, Number(exported)].join("\t") + "\n");
  }
  const say = (line) => new Promise((done) => print(line.replace(/\s+/g, " ") + "\n", done));
  if (mode === "any") await say("ready");
  for (const line of games) {
    const [number, text] = mode === "any" ? line.split(/ (.*)/) : [mode, line];
    try {
      await say(words(await table[number].answer(text)));
    } catch (error) {
      await say(describe(error));
    }
  }
  print("", () => exit(0));
}

main();
