// The npm package. Every answer comes from the C interface.
import { wasm } from "embedded";
import { type Argument, Module, type Refusal } from "./module.js";
import type {
  Case,
  FileOptions,
  Finding,
  Game,
  GameOptions,
  Judgement,
  Notation,
  PlayOptions,
  Report,
  SuiteOptions,
} from "./types.js";

export type * from "./types.js";

/** A function of a game's pin counts or text. It throws to reject a game. */
export type ScoreFunction<Input> = (game: Input) => unknown;

/** A class that is given a ball at a time. It throws to reject a game. */
export type ScoreClass = new () => { roll(pins: number): unknown; score: unknown };

type Counts = "rolls" | "padded";

/** Bad input, a job that could not be done, or a scorer that failed. */
export class TenpinError extends Error {
  override readonly name = "TenpinError";
  /** Each fault of the game or the file. Empty if the job was refused, or a scorer failed. */
  readonly findings: Finding[];
  /** From `validate`: all that the file came to. */
  readonly report: Report | undefined;
  /** From `judge`: all that it found. */
  readonly judgement: Judgement | undefined;

  constructor(message: string, about: Partial<Pick<TenpinError, "findings" | "report" | "judgement">> = {}) {
    super(message);
    this.findings = about.findings ?? [];
    this.report = about.report;
    this.judgement = about.judgement;
    // A test runner prints what is enumerable, and a report may hold a whole season.
    Object.defineProperties(this, { report: { enumerable: false }, judgement: { enumerable: false } });
  }
}

let loaded: Module | undefined;

function module(): Module {
  if (loaded === undefined) {
    const text = atob(wasm);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; ++i) bytes[i] = text.charCodeAt(i);
    loaded = new Module(new WebAssembly.Module(bytes));
  }
  return loaded;
}

function call(name: string, options: object, ...given: Argument[]): object {
  // JSON has no such numbers, and would write null, which stands for the default.
  const json = JSON.stringify(options, (_, value: unknown) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
  );
  const result = module().call(name, ...given, json);
  if ("refusal" in result) throw new TenpinError((result as Refusal).refusal);
  return result;
}

function describe(findings: Finding[]): string {
  return findings
    .slice(0, 10)
    .map((finding) => finding.text)
    .join("");
}

/** Reads one game: text in any notation, or the pins that each ball knocked down. */
export function readGame(game: string | readonly number[], options: GameOptions = {}): Game {
  const isText = typeof game === "string";
  if (!isText && !(Array.isArray(game) && Array.from(game).every((pins) => typeof pins === "number")))
    throw new TypeError("a game is a string or an array of numbers");
  // C would take a NUL for the end of the text.
  const text = isText ? game.replaceAll("\0", "\uFFFD") : game.join(" ");
  // Balls are read strictly, since [81, 72] would also be two frames in another notation.
  const read = call("tenpin_score", isText ? options : { from: "rolls", ...options, strict: true }, text) as Game;
  if (read.errors.length > 0) throw new TenpinError(describe(read.errors).trimEnd(), { findings: read.errors });
  return read;
}

/** A game's total. */
export function score(game: string | readonly number[], options: GameOptions = {}): number {
  return readGame(game, options).total;
}

/** Checks what a file holds, in any format. It returns only if the file is valid. */
export function validate(contents: string | Uint8Array | ArrayBuffer, options: FileOptions = {}): Report {
  const { name = null, ...rest } = options;
  // A string is already decoded.
  if (typeof contents === "string") delete rest.encoding;
  const report = call("tenpin_validate", rest, bytesOf(contents), name) as Report;
  if (report.valid) return report;
  const advice = report.advice === undefined ? "" : `\n${report.advice}`;
  throw new TenpinError(describe(report.errors) + report.summary + advice, { findings: report.errors, report });
}

// A test runner's sandbox has classes of its own, so `instanceof` would not do.
function bytesOf(contents: string | Uint8Array | ArrayBuffer): Uint8Array {
  if (typeof contents === "string") return new TextEncoder().encode(contents);
  if (ArrayBuffer.isView(contents)) return new Uint8Array(contents.buffer, contents.byteOffset, contents.byteLength);
  if (typeof contents.byteLength === "number") return new Uint8Array(contents);
  throw new TypeError("a file's contents are a string, a Uint8Array or an ArrayBuffer");
}

/** Draws a legal game. The same seed always gives the same game. */
export function play(seed: number, options: PlayOptions = {}): Game {
  if (typeof seed !== "number") throw new TypeError("a seed is a whole number");
  return call("tenpin_play", { ...options, seed }) as Game;
}

/** The judge's suite, with the right answers. */
export function cases(options: SuiteOptions = {}): Case[] {
  return (call("tenpin_cases", options) as { cases: Case[] }).cases;
}

/** Judges a scorer. It returns only on a pass; otherwise the error's message is the report. */
export function judge(
  scorer: ScoreFunction<number[]> | ScoreClass,
  options?: SuiteOptions & { notation?: Counts },
): Judgement;
export function judge(
  scorer: ScoreFunction<string>,
  options: SuiteOptions & { notation: Exclude<Notation, Counts> },
): Judgement;
export function judge(scorer: ScoreFunction<never> | ScoreClass, options: SuiteOptions = {}): Judgement {
  const notation = options.notation ?? "rolls";
  const counts = notation === "rolls" || notation === "padded";
  const ask = asFunction(scorer, counts);
  const host = module();
  const outer = host.answer;
  const async = { seen: false };
  host.answer = (text) => {
    try {
      const total = ask(counts ? text.split(" ").filter(Boolean).map(Number) : text);
      if (!(total instanceof Promise)) return String(total);
      total.catch(() => undefined);
      async.seen = true;
      return null;
    } catch (error) {
      return `exception: ${error instanceof Error ? error.message : typeof error === "string" ? error : ""}`;
    }
  };
  try {
    const judgement = call("judge_host", { ...options, notation }) as Judgement;
    if (judgement.verdict === "pass") return judgement;
    throw new TenpinError(judgement.report.trimEnd(), { judgement });
  } catch (error) {
    throw async.seen ? new TypeError("a scorer must return its total, and not a promise") : error;
  } finally {
    host.answer = outer;
  }
}

function asFunction(scorer: ScoreFunction<never> | ScoreClass, counts: boolean): ScoreFunction<number[] | string> {
  if (typeof scorer !== "function") throw new TypeError("a scorer is a function or a class");
  const isClass = /^class\b/.test(Function.prototype.toString.call(scorer)) || "roll" in Object(scorer.prototype);
  if (!isClass) return scorer as ScoreFunction<number[] | string>;
  const Scorer = scorer as ScoreClass;
  const sample = new Scorer();
  if (!counts || typeof sample.roll !== "function" || !("score" in sample))
    throw new TypeError("a class needs roll(pins) and score, and is given pin counts; wrap any other in a function");
  return (balls) => {
    const game = new Scorer();
    for (const pins of balls as number[]) game.roll(pins);
    return typeof game.score === "function" ? (game.score as () => unknown).call(game) : game.score;
  };
}
