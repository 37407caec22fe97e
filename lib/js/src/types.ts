// The options and results of the C interface. Their keys are the command's flags and JSON keys.

export type Rules = "tenpin" | "current-frame" | "no-tap-9" | "no-tap-8" | "duckpin" | "candlepin";

export type Notation = "card" | "sheet" | "spaced" | "marks" | "compact" | "pipes" | "rolls" | "padded";

export interface GameOptions {
  rules?: Rules;
  /** Hold the text to this notation, and detect none. */
  from?: Notation;
  /** Take an unfinished game. Its total is what is settled so far. */
  partial?: boolean;
  /** Treat spellings outside the strict grammar as errors. */
  strict?: boolean;
}

export interface FileOptions {
  /** The file's name, for messages and to tell YAML by. No file is opened. */
  name?: string;
  rules?: Rules;
  /** Accept any spelling of a legal game, and names in front of games. */
  lenient?: boolean;
  /** Take unfinished games. */
  partial?: boolean;
  /** Hold the file to a notation, a layout or one of each, as `--from` does. */
  from?: string;
  /** The encoding of the bytes, such as "cp1252", if they are not UTF-8. */
  encoding?: string;
  /** Read only this sheet of a workbook. */
  sheet?: string;
  name_column?: string;
  total_column?: string;
  handicap_column?: string;
  /** Columns and keys to set aside. */
  ignore?: readonly string[];
  /** A percentage and a base, such as "90%230". */
  handicap?: string;
  /** Keep only so many games in the report. The counts and figures still cover all. */
  max_games?: number;
  /** Keep only so many findings. 0 keeps all. */
  max_errors?: number;
  /** Add `csv` and `players_csv` to the report. */
  csv?: boolean;
  /** Add the date, team and other columns to those. */
  all_columns?: boolean;
}

export interface PlayOptions {
  rules?: Rules;
  /** The bowler's average. */
  average?: number;
}

export interface SuiteOptions {
  rules?: Rules;
  /** How each game is written. */
  notation?: Notation;
  /** The mark for a miss. */
  zero?: "-" | "0";
  /** Add impossible and unfinished games, which must be rejected. */
  illegal?: boolean;
  /** Add unfinished games, whose answer is the settled total. */
  partial?: boolean;
  suite?: "full" | "small";
  /** For the random games. */
  seed?: number;
  /** How many random games. */
  random?: number;
}

/** One fault, with its place where it has one. */
export interface Finding {
  /** Stable, such as "too-many-pins". */
  code: string;
  class: "rule" | "spelling";
  message: string;
  /** What the code means. */
  explanation: string;
  /** The finding as the command prints it. */
  text: string;
  /** From 1. In a workbook, the row. */
  line?: number;
  /** In characters from 1. In a workbook, the cell's. */
  column?: number;
  sheet?: string;
  cell?: string;
  /** A JSON Pointer, in JSON and YAML. */
  pointer?: string;
  frame?: number;
  help?: string;
  /** The whole corrected game, where only one is possible. */
  fix?: string;
}

/** Where a game stands in its file, and whose it is. */
export interface Labels {
  file: string | null;
  line: number | null;
  name: string | null;
  sheet?: string;
  date?: string;
  team?: string;
  game?: number | string;
}

/** A legal game. */
export interface Game extends Labels {
  /** The strict card. */
  card: string;
  total: number;
  /** The highest total still reachable. */
  max: number;
  /** The settled running totals. */
  running: number[];
  /** The pins that each ball knocked down. */
  balls: number[];
  /** Each frame's boxes as on paper, with "" for an empty one. */
  frames: string[][];
  /** The frame and box of each split, from 0. */
  splits: [number, number][];
  /** The pins that the next ball faces. */
  standing: number;
  /** The frame of the next ball, or null once the game is over. */
  frame: number | null;
  errors: Finding[];
}

/** What stands in a report for a game that has no score. Its lists are empty, but for `errors`. */
export interface Unscored extends Omit<Game, "card" | "total" | "max" | "standing"> {
  card: null;
  total: null;
  max: null;
  standing: null;
}

/** One bowler's figures. */
export interface Player {
  name: string | null;
  team?: string;
  id?: string;
  games: number;
  /** How many of those have a total and no balls. */
  unchecked: number;
  /** The total of each game that the report keeps. */
  totals: number[];
  average: number;
  league_average: number;
  handicap?: number;
  high: number;
  low: number;
  high_series: number | null;
  first_ball_average: number | null;
  strike_rate: number | null;
  spare_rate: number | null;
}

/** What a file came to. */
export interface Report {
  file: string | null;
  valid: boolean;
  /** The line with which `tenpin validate` ends. */
  summary: string;
  game_count: number;
  error_count: number;
  player_count: number;
  games: (Game | Unscored)[];
  /** Games with a recorded total and no balls. */
  unchecked: (Labels & { total: number })[];
  /** Every finding in order, those of games too. */
  errors: Finding[];
  players: Player[];
  /** If the whole file is right under other rules, a sentence that names them. */
  advice?: string;
  csv?: string;
  players_csv?: string;
}

/** A game of the judge's suite. */
export interface Case {
  part: string;
  /** The game in the chosen notation. */
  input: string;
  card: string | null;
  /** Null if the game must be rejected. */
  total: number | null;
}

/** The games that fail for one cause, and the smallest that shows it. */
export interface Failure {
  verdict: string;
  /** The name of a known mistake, such as "zero-ten-is-strike". */
  diagnosis: string | null;
  message: string;
  /** What its games have in common. */
  when: string | null;
  games: number;
  card: string;
  previous_card: string | null;
  sent: string;
  expected: number | null;
  actual: number | string;
  miscounts: { frame: number; ball: number; counted: number; right: number }[];
}

/** All that the judge found. */
export interface Judgement {
  verdict: "pass" | "wrong" | "unreadable";
  games: number;
  failures: Failure[];
  notes: string[];
  /** For people. */
  report: string;
}
