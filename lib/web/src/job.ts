// What the page asks of its worker, and the answers.
import type { Refusal } from "../../js/src/module.js";
import type { FileOptions, Game, Report } from "../../js/src/types.js";
import type { Contents } from "./contents.js";
import type { Fix } from "./fixes.js";

/** What is checked: a file's own bytes until the user changes something, and then the contents. */
export interface Source {
  name: string | null;
  file?: Blob;
  /** Of the file, if it is not UTF-8. */
  encoding?: string;
  contents?: Contents;
}

export interface Job {
  source: Source;
  options: FileOptions;
  /** Asks for this part of the report as a file, and nothing else. */
  save?: "csv" | "players_csv";
}

export interface Checked {
  contents: Contents;
  report: Report;
  /** By the place of each finding. */
  fixes: (Fix | undefined)[];
  /** By the place of each game: the start of one that has no score because it stops early. */
  begun: (Game | undefined)[];
}

export interface Saved {
  file: Blob;
}

export type Answer = Checked | Saved | Refusal;
