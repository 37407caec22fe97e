// What is to be done to the user's own file: the changes made here, and the findings that are left.
import { cellAt, changedCells, letters, type Place } from "./contents.js";
import type { Checked } from "./job.js";
import { wordsFor } from "./wording.js";
import type { Source } from "./work.js";

export interface Correction {
  kind: "change" | "formula" | "finding";
  sheet: string;
  /** A cell, or a line. */
  place: string;
  bowler?: string | undefined;
  was?: string;
  now?: string;
  note?: string;
}

export function correctionsOf(
  { opened, contents }: Source,
  { report, stale }: Pick<Checked, "report" | "stale">,
): Correction[] {
  const about = (place: Place): Omit<Correction, "kind"> => ({
    sheet: opened?.sheets?.[place.cell?.sheet ?? 0]?.name ?? "",
    place: `${letters(place.cell?.column ?? 0)}${place.line}`,
    was: cellAt(opened?.sheets, place),
  });
  return [
    ...changedCells(opened, contents).map((place): Correction => ({
      kind: "change",
      ...about(place),
      now: cellAt(contents?.sheets, place),
    })),
    ...stale.map((place): Correction => ({
      kind: "formula",
      ...about(place),
      note: "The spreadsheet will recalculate this formula",
    })),
    ...report.errors.map((finding): Correction => ({
      kind: "finding",
      sheet: finding.sheet ?? "",
      place: finding.cell ?? (finding.line === undefined ? "" : `Line ${finding.line}`),
      bowler: finding.name,
      note: wordsFor(finding).message,
    })),
  ];
}
