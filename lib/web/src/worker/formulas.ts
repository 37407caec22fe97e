// The page has only the values that formulas gave when the workbook was saved. A formula is to blame
// only for what was wrong with it before any cell was changed.
import type { Finding } from "../../../js/src/types.js";
import { cellAt, type Contents, type Edit, edited, keyOf, type Place, spotsIn } from "../contents.js";

/** A total may feed a series, that a team's sum, and that the league's. */
const deepest = 8;

/** Gives a function that finds the cell of a finding, if a formula still stands there. */
export function formulasIn(opened: Contents, contents: Contents): (finding: Finding) => Place | undefined {
  const formulas = new Set(
    opened.sheets?.flatMap(({ formulas = [] }, sheet) =>
      formulas.map(([line, column]) => keyOf({ line, cell: { sheet, column } })),
    ),
  );
  const spotOf = spotsIn(contents);
  return (finding) => {
    const place = formulas.size > 0 ? spotOf(finding)?.place : undefined;
    return place && formulas.has(keyOf(place)) && cellAt(opened.sheets, place) === cellAt(contents.sheets, place)
      ? place
      : undefined;
  };
}

/** The contents with what each stale formula should give, so that the sums over it are still checked. */
export function recalculated(
  opened: Contents,
  changed: Contents,
  check: (contents: Contents) => Finding[],
): { contents: Contents; stale: Place[] } {
  const formulaAt = formulasIn(opened, changed);
  const identity = ({ sheet, cell, message }: Finding): string => JSON.stringify([sheet, cell, message]);
  const blamed = new Set(check(opened).map(identity));
  const stale = new Map<string, Place>();
  let contents = changed;
  for (let depth = 0; depth < deepest; depth++) {
    const edits = check(contents).flatMap((finding): Edit[] => {
      const place = blamed.has(identity(finding)) ? undefined : formulaAt(finding);
      if (place === undefined) return [];
      stale.set(keyOf(place), place);
      return [
        { ...place, from: 0, to: Infinity, text: finding.edits?.find(({ kind }) => kind === "figure")?.text ?? "" },
      ];
    });
    if (edits.length === 0) break;
    contents = edited(contents, edits);
  }
  return { contents, stale: [...stale.values()] };
}
