// What the page asks of its worker, and the answers.
import type { Edit as Proposal, Game, Report } from "../../js/src/types.js";
import type { Contents, Edit, Place } from "./contents.js";
import type { Work } from "./work.js";

export type Saving = "games" | "bowlers" | "corrections";

export interface Job {
  work: Work;
  /** Asks for this as CSV, and nothing else. */
  save?: Saving;
}

/** A column or a key. Its numbers are 0 where it has none. */
export interface Field {
  name: string;
  /** As a layout file writes it. */
  role: string;
  game: number;
  frame: number;
  ball: number;
  column: number;
  /** The first few. */
  values: string[];
}

export interface Table {
  id: string;
  /** What one game takes up. A tree's keys have none. */
  extent?: string;
  /** Those that it was found on. */
  sheets: string[];
  fields: Field[];
}

export interface Layout {
  /** The file that `--layout` takes. */
  text: string;
  /** Whether the user's choices have changed it. */
  chosen: boolean;
  /** Whether its roles make games, so that it can be obeyed. */
  whole: boolean;
  /** Whether it has a rule for handicaps, without which an average is not checked. */
  handicap: boolean;
  tables: Table[];
  sheets: { name: string; on: boolean }[];
}

/** An edit that has been seen to take its finding away. */
export interface Fix {
  kind: Proposal["kind"];
  edit: Edit;
}

/** What is known of a file whether or not it could be checked. */
export interface Seen {
  contents?: Contents;
  layout?: Layout | undefined;
  /** By encoding, for each that can read the file: the first name in it, or "". */
  names?: Record<string, string> | undefined;
}

export interface Checked extends Seen {
  report: Report;
  /** By the place of each finding. */
  fixes: Fix[][];
  /** By the place of each game: what was bowled of one that has no score, up to its fault. */
  begun: (Game | undefined)[];
  /** Cells whose formulas would give another value by now. */
  stale: Place[];
}

export interface Refused extends Seen {
  refusal: string;
}

export type Answer = Checked | Refused | { csv: string };
