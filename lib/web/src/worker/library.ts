// The WebAssembly module's functions, with their types. A refusal is thrown.
import { wasm } from "embedded";
import { gunzipSync, strToU8 } from "fflate";
import { type Argument, Module, type Refusal } from "../../../js/src/module.js";
import type { FileOptions, Game, GameOptions, Report } from "../../../js/src/types.js";
import type { Contents } from "../contents.js";
import type { Layout } from "../job.js";
import type { Choice } from "../work.js";

export class RefusalError extends Error {}

export interface Input {
  name: string | null;
  bytes: Uint8Array;
  options: FileOptions;
}

const module = new Module(new WebAssembly.Module(gunzipSync(strToU8(atob(wasm), true))));

function call(name: string, ...given: Argument[]): object {
  const result = module.call(name, ...given);
  if ("refusal" in result) throw new RefusalError((result as Refusal).refusal);
  return result;
}

/** What a call gives, unless it is refused. */
export function unlessRefused<Result>(run: () => Result): Result | undefined {
  try {
    return run();
  } catch (error) {
    if (error instanceof RefusalError) return undefined;
    throw error;
  }
}

export function validate({ name, bytes, options }: Input, more: FileOptions): Report {
  return call("tenpin_validate", bytes, name, JSON.stringify({ ...options, ...more })) as Report;
}

/** Nothing if the text is no game. */
export function readGame(text: string, options: GameOptions): Game | undefined {
  const game = unlessRefused(() => call("tenpin_score", text, JSON.stringify(options)) as Game);
  return game?.errors.length === 0 ? game : undefined;
}

export function contentsOf({ name, bytes, options }: Input): Contents & { undecodable?: boolean } {
  return call("page_contents", bytes, name, JSON.stringify(options));
}

/** `encoding` is the one for the layout to name. */
export function layoutOf(
  { name, bytes, options }: Input,
  made: readonly Choice[],
  encoding: string | undefined,
): Layout | undefined {
  const layout = call("page_layout", bytes, name, JSON.stringify(options), JSON.stringify({ made, encoding }));
  return "tables" in layout ? (layout as Layout) : undefined;
}

export function csvOf(rows: readonly (readonly string[])[]): string {
  return (call("page_csv", JSON.stringify(rows)) as { csv: string }).csv;
}
