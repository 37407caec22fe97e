// The options and results of the C interface. Their keys are the command's flags and JSON keys.

export type Rules = "tenpin" | "current-frame" | "no-tap-9" | "no-tap-8" | "duckpin" | "candlepin" | "five-pin";

export type Notation = "card" | "sheet" | "spaced" | "marks" | "compact" | "pipes" | "rolls" | "padded";

export interface GameOptions {
  rules?: Rules;
  /** Hold the text to this notation, and detect none. */
  from?: Notation;
  /** Take an unfinished game. Its total is what is settled so far. */
  partial?: boolean;
  /** The text is being typed: any start of a game is taken. */
  typing?: boolean;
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
  /** The text is being typed: any start of a game is taken, down to a name alone. */
  typing?: boolean;
  /** Hold the file to a notation, a kind of file or one of each, as `--from` does. */
  from?: string;
  /** The encoding of the bytes, such as "cp1252", if they are not UTF-8. */
  encoding?: string;
  /** The text of a layout file. Nothing is then inferred. */
  layout?: string;
  /** Add `layout` to the report. */
  print_layout?: boolean;
  /** Read only these sheets of a workbook. */
  sheet?: string | readonly string[];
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
  /** Add `leaves` to each of the `players`. `players_csv` then has those in place of the figures. */
  leaves?: boolean;
  /** Add `places` to the report. */
  places?: boolean;
  /** Add `csv` and `players_csv` to the report. */
  csv?: boolean;
  /** Add the other columns to those, so that `csv` reads back as the same games and faults. */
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

/** Where a finding is, and whose. */
export interface Place {
  /** From 1. In a workbook, the row. */
  line?: number;
  /** In characters from 1. In a workbook, the cell's. */
  column?: number;
  sheet?: string;
  /** In a report's own lists: the bowler. */
  name?: string;
  /** In a report's own lists: which of its `games` this is about. */
  game_index?: number;
}

/** A change to a finding's line or cell that may take the finding away. Check the result. */
export interface Edit {
  /** "fix" where only one game can be meant. The others are what may have gone wrong. */
  kind: "fix" | "spare" | "strike" | "miss" | "one-pin" | "figure";
  /** In characters from 0. */
  start: number;
  /** Null for the end of the line. */
  end: number | null;
  text: string;
}

/** One fault, with its place where it has one. */
export interface Finding extends Place {
  /** Stable, such as "too-many-pins". */
  code: string;
  class: "rule" | "spelling";
  message: string;
  /** What the code means. */
  explanation: string;
  /** The finding as the command prints it. */
  text: string;
  cell?: string;
  /** How many characters into its line or cell it is. */
  offset?: number;
  /** A JSON Pointer, in JSON and YAML. */
  pointer?: string;
  frame?: number;
  help?: string;
  /** The whole corrected game, where only one is possible. */
  fix?: string;
  edits?: Edit[];
}

/** Where a game stands in its file, and whose it is. */
export interface Labels {
  file: string | null;
  line: number | null;
  name: string | null;
  sheet?: string;
  date?: string;
  week?: string;
  team?: string;
  game?: number | string;
}

/** The pins that a ball left standing. */
export interface Leave {
  /** From 1, as is the ball within it. */
  frame: number;
  ball: number;
  pins: number[];
  split: boolean;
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
  /** Only where any were recorded. */
  leaves?: Leave[];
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

/** How often something was left, and how often the next ball cleared it. */
export interface Tries {
  count: number;
  converted: number;
}

export interface Leaves {
  /** The most frequent first. */
  each: (Tries & Pick<Leave, "pins" | "split">)[];
  single_pins: Tries;
  splits: Tries;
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
  /** The day of each of those, or else its week, or "". */
  dates: string[];
  /** Which of the report's `games` are this bowler's, legal or not. */
  game_indexes: number[];
  average: number;
  league_average: number;
  handicap?: number;
  high: number;
  low: number;
  high_series: number | null;
  high_series_games: number | null;
  first_ball_average: number | null;
  strike_rate: number | null;
  spare_rate: number | null;
  leaves?: Leaves;
}

/** What a file came to. */
export interface Report {
  file: string | null;
  valid: boolean;
  /** The line with which `tenpin validate` ends. */
  summary: string;
  format: "lines" | "contest" | "throws" | "table" | "json" | "yaml";
  /** Those that were used, which a layout may have named. */
  rules: Rules;
  game_count: number;
  unfinished_count: number;
  /** Games with a total and no balls. */
  unchecked_count: number;
  /** Games that came again, and count once. */
  repeat_count: number;
  absence_count: number;
  /** Recorded sums that were checked. */
  sum_count: number;
  /** Lines and rows that were set aside. */
  aside_count: number;
  /** Formulas with no saved value. */
  formula_count: number;
  /** The columns, keys and sheets that were not checked, as the summary names them. */
  not_checked?: string;
  error_count: number;
  player_count: number;
  games: (Game | Unscored)[];
  /** Games with a recorded total and no balls. */
  unchecked: (Labels & { total: number })[];
  /** Every finding in order, those of games too. */
  errors: Finding[];
  /** The place of every finding, whatever `max_errors` is. */
  places?: Place[];
  players: Player[];
  /** If the whole file is right under other rules, a sentence that names them. */
  advice?: string;
  /** Those rules. */
  other_rules?: Rules[];
  /** How a table or a tree was read, as `tenpin layout` prints it. */
  layout?: string;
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
