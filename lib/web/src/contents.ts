// What is being checked, in the form in which the page shows and changes it.
import type { Finding, Place as FilePlace } from "../../js/src/types.js";

export interface Sheet {
  name: string;
  /** A blank row is null. */
  rows: (string[] | null)[];
  /** The row and column of each cell that a formula gave. */
  formulas?: [number, number][];
}

/** Text, a workbook's cells, or neither for a file that is too large to show. */
export interface Contents {
  text?: string;
  /** How the text is to be saved: with a byte-order mark or not, and with which line ends. */
  form?: { marked: boolean; lineEnd: string };
  sheets?: Sheet[];
}

/** A line of the text, or a cell of a sheet. Lines and columns count from 1. */
export interface Place {
  line: number;
  cell?: { sheet: number; column: number };
}

/** Replaces part of a line or a cell. */
export interface Edit extends Place {
  from: number;
  to: number;
  text: string;
}

/** A finding's line or cell, the text of that, and where in it the fault starts. */
export interface Spot {
  place: Place;
  text: string;
  at: number;
}

export function letters(column: number): string {
  return column <= 0 ? "" : letters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

export function keyOf({ line, cell }: Place): string {
  return `${cell?.sheet},${line},${cell?.column}`;
}

export function cellAt(sheets: readonly Sheet[] | undefined, { line, cell }: Place): string {
  return (cell && sheets?.[cell.sheet]?.rows[line - 1]?.[cell.column - 1]) ?? "";
}

/** The library counts characters, and JavaScript counts UTF-16 units. */
export function indexIn(text: string, characters: number): number {
  return Array.from(text.slice(0, 2 * characters))
    .slice(0, characters)
    .join("").length;
}

/** Gives a function that finds a finding's spot, if it has one. */
export function spotsIn({
  text,
  sheets,
}: Contents): (finding: FilePlace & Pick<Finding, "offset">) => Spot | undefined {
  const lines = text?.split("\n");
  const numbers = new Map(sheets?.map(({ name }, sheet) => [name, sheet]));
  return ({ line, column = 1, sheet: name, offset = 0 }) => {
    if (line === undefined) return undefined;
    const whole = lines?.[line - 1];
    if (whole !== undefined) return { place: { line }, text: whole, at: indexIn(whole, column - 1) };
    const sheet = numbers.get(name ?? "");
    if (sheet === undefined) return undefined;
    const place = { line, cell: { sheet, column } };
    const cell = cellAt(sheets, place);
    return { place, text: cell, at: indexIn(cell, offset) };
  };
}

/** The contents after some edits. Of those that overlap, one is made. */
export function edited(contents: Contents, edits: readonly Edit[]): Contents {
  const lines = contents.text?.split("\n");
  const sheets = contents.sheets?.map(({ name, rows }) => ({ name, rows: [...rows] }));
  const madeFrom = new Map<string, number>();
  for (const edit of [...edits].sort((a, b) => b.from - a.from)) {
    const { line, cell, from, to, text } = edit;
    const made = madeFrom.get(keyOf(edit)) ?? Infinity;
    if (to > made || from === made) continue;
    madeFrom.set(keyOf(edit), from);
    const change = (old = ""): string => old.slice(0, from) + text + old.slice(to);
    if (lines) lines[line - 1] = change(lines[line - 1]);
    const rows = cell && sheets?.[cell.sheet]?.rows;
    if (rows) {
      const row = (rows[line - 1] = [...(rows[line - 1] ?? [])]);
      row[cell.column - 1] = change(row[cell.column - 1]);
    }
  }
  return lines ? { ...contents, text: lines.join("\n") } : sheets ? { sheets } : {};
}

/** The cells that differ between two states of one workbook. */
export function changedCells(before: Contents | undefined, after: Contents | undefined): Required<Place>[] {
  return (after?.sheets ?? []).flatMap(({ rows }, sheet) =>
    rows.flatMap((row, i) => {
      const old = before?.sheets?.[sheet]?.rows[i];
      const places = Array.from(row === old ? [] : (row ?? []), (_, j) => ({
        line: i + 1,
        cell: { sheet, column: j + 1 },
      }));
      return places.filter((place) => cellAt(before?.sheets, place) !== cellAt(after?.sheets, place));
    }),
  );
}
