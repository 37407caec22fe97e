// The page's one state: what is checked, and how. It is never changed in place, so Undo keeps it whole.
import type { Rules } from "../../js/src/types.js";
import { type Contents, type Edit, edited } from "./contents.js";

export interface Source {
  /** Null for typed text. */
  name: string | null;
  /** A copy of the file's bytes, which is what is checked until the user changes something. */
  bytes?: Blob;
  /** The file on disk, which may have been saved again since. */
  file?: File;
  /** Of the file, if it is not UTF-8. */
  encoding?: string;
  /** Known once the first check has answered. */
  contents?: Contents;
  /** The contents before any change. */
  opened?: Contents;
}

/** A change to the layout. A later one about the same thing replaces it. */
export type Choice =
  { table: string; field: string; role: string } | { table: string; extent: string } | { sheet: string; on: boolean };

export interface Settings {
  rules: Rules;
  partial: boolean;
  strict: boolean;
  handicap: string;
  from: string;
  layoutFile: { name: string; text: string } | null;
  choices: readonly Choice[];
}

export interface Work {
  source: Source;
  settings: Settings;
}

export const blank: Work = {
  source: { name: null, contents: { text: "" } },
  settings: { rules: "tenpin", partial: false, strict: false, handicap: "", from: "", layoutFile: null, choices: [] },
};

export function isBlank({ bytes, contents }: Source): boolean {
  return bytes === undefined && contents?.text?.trim() === "";
}

export function withSettings(work: Work, changed: Partial<Settings>): Work {
  return { ...work, settings: { ...work.settings, ...changed } };
}

export function withChoice(work: Work, choice: Choice): Work {
  const subject = (one: Choice): string => JSON.stringify(one, ["table", "field", "sheet"]);
  const others = work.settings.choices.filter((one) => subject(one) !== subject(choice));
  return withSettings(work, { choices: [...others, choice] });
}

function withContents(work: Work, contents: Contents): Work {
  const source = { ...work.source, contents };
  delete source.bytes;
  return { ...work, source };
}

export function withText(work: Work, text: string): Work {
  return text === "" ? { ...work, source: blank.source } : withContents(work, { ...work.source.contents, text });
}

export function withEdits(work: Work, edits: readonly Edit[]): Work {
  return withContents(work, edited(work.source.contents ?? {}, edits));
}

/** What was chosen for one file holds for another only if that is the same file, saved again. */
export function withSource(work: Work, source: Source): Work {
  const again = source.name === work.source.name;
  return { source, settings: again ? work.settings : { ...work.settings, from: "", choices: [] } };
}

/** Reads the file's bytes again. */
export function withEncoding(work: Work, encoding: string): Work {
  const source: Source = { ...work.source, encoding };
  delete source.contents;
  delete source.opened;
  return { ...work, source };
}
