// What is being checked, in the form in which the page shows and changes it.
import type { Finding } from "../../js/src/types.js";

export interface Sheet {
  name: string;
  /** A blank row is null. */
  rows: (string[] | null)[];
}

/** Text, a workbook's cells, or neither for a file that is too large to show. */
export interface Contents {
  text?: string;
  sheets?: Sheet[];
}

/** A line of the text, or a cell of a sheet. Both count from 1. */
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

/** Gives a function that finds a finding's spot, if it has one. */
export function spotsIn({ text, sheets }: Contents): (finding: Finding) => Spot | undefined {
  const lines = text?.split("\n");
  return ({ line, column = 1, sheet: name, text: printed }) => {
    if (line === undefined) return undefined;
    const whole = lines?.[line - 1];
    if (whole !== undefined) {
      // Columns count characters, and JavaScript counts UTF-16 units.
      const before = Array.from(whole.slice(0, 2 * column)).slice(0, column - 1);
      return { place: { line }, text: whole, at: before.join("").length };
    }
    const sheet = sheets?.findIndex((one) => one.name === name) ?? -1;
    if (sheet < 0) return undefined;
    // Only the printed caret says where in a cell the fault is.
    const at = /^ +\| ( *)\^/m.exec(printed)?.[1]?.length ?? 0;
    return { place: { line, cell: { sheet, column } }, text: sheets?.[sheet]?.rows[line - 1]?.[column - 1] ?? "", at };
  };
}

/** The contents after some edits. Of those that overlap, one is made. */
export function edited(contents: Contents, edits: readonly Edit[]): Contents {
  const lines = contents.text?.split("\n");
  const sheets = contents.sheets?.map(({ name, rows }) => ({ name, rows: [...rows] }));
  const madeFrom = new Map<string, number>();
  for (const { line, cell, from, to, text } of [...edits].sort((a, b) => b.from - a.from)) {
    const key = JSON.stringify([line, cell]);
    const made = madeFrom.get(key) ?? Infinity;
    if (to > made || from === made) continue;
    madeFrom.set(key, from);
    const change = (old = ""): string => old.slice(0, from) + text + old.slice(to);
    if (lines) lines[line - 1] = change(lines[line - 1]);
    const rows = cell && sheets?.[cell.sheet]?.rows;
    if (rows) {
      const row = (rows[line - 1] = [...(rows[line - 1] ?? [])]);
      row[cell.column - 1] = change(row[cell.column - 1]);
    }
  }
  return lines ? { text: lines.join("\n") } : sheets ? { sheets } : {};
}
