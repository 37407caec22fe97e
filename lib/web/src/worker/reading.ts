// Settles how the user's work is read: by which layout, whether as typing, and with which formulas stale.
import { strToU8 } from "fflate";
import type { FileOptions, Report } from "../../../js/src/types.js";
import { changedCells, type Contents, type Place } from "../contents.js";
import type { Layout } from "../job.js";
import type { Settings, Work } from "../work.js";
import { recalculated } from "./formulas.js";
import { type Input, layoutOf, validate } from "./library.js";
import { workbookBytes } from "./workbook.js";

export interface Reading {
  input: Input;
  /** None while the user's roles make no game. */
  report?: Report;
  layout?: Layout | undefined;
  stale: Place[];
}

function optionsOf({ rules, partial, strict, handicap, from, layoutFile }: Settings): FileOptions {
  return {
    rules,
    partial,
    lenient: !strict,
    ...(handicap !== "" && { handicap }),
    ...(layoutFile ? { layout: layoutFile.text } : from !== "" && { from }),
  };
}

/** The same input with other contents. Those are UTF-8, whatever the file was. */
export function holding({ name, options }: Omit<Input, "bytes">, { text = "", sheets }: Contents): Input {
  return { name, bytes: sheets ? workbookBytes(sheets) : strToU8(text), options: { ...options, encoding: "utf-8" } };
}

export async function inputOf({ source: { name, bytes, encoding, contents = {} }, settings }: Work): Promise<Input> {
  const options = optionsOf(settings);
  if (bytes === undefined) return holding({ name, options }, contents);
  return {
    name,
    bytes: new Uint8Array(await bytes.arrayBuffer()),
    options: { ...options, ...(encoding && { encoding }) },
  };
}

/** `wanted` is what the report is to hold. */
export function read({ source, settings }: Work, given: Input, wanted: FileOptions): Reading {
  const first = validate(given, wanted);
  const hasFields = first.format === "table" || first.format === "json" || first.format === "yaml";
  const layout = hasFields ? layoutOf(given, settings.choices, source.encoding) : undefined;
  if (layout?.chosen && !layout.whole) return { input: given, layout, stale: [] };

  let input = given;
  if (layout?.chosen) input = { ...given, options: { ...given.options, layout: layout.text } };
  if (source.name === null && !hasFields && !first.valid)
    input = { ...given, options: { ...given.options, typing: true } };

  let stale: Place[] = [];
  const { opened, contents } = source;
  if (contents && opened?.sheets?.some((sheet) => sheet.formulas) && changedCells(opened, contents).length > 0) {
    const now = recalculated(opened, contents, (cells) => validate(holding(input, cells), { max_games: 0 }).errors);
    stale = now.stale;
    if (stale.length > 0) input = holding(input, now.contents);
  }
  return { input, report: input === given ? first : validate(input, wanted), layout, stale };
}
