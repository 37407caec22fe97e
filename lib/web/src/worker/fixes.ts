// The library proposes edits. One is offered only once its result has been checked.
import type { Finding } from "../../../js/src/types.js";
import { type Contents, edited, indexIn, spotsIn } from "../contents.js";
import type { Fix } from "../job.js";

function byLine(findings: readonly Finding[]): (finding: Finding) => Finding[] {
  const lineOf = ({ sheet, line }: Finding): string => `${line},${sheet}`;
  const lines = new Map<string, Finding[]>();
  for (const one of findings) lines.set(lineOf(one), [...(lines.get(lineOf(one)) ?? []), one]);
  return (finding) => lines.get(lineOf(finding)) ?? [];
}

/** For each finding, the edits that take it away and bring no other to its line. */
export function fixesFor(
  contents: Contents,
  findings: readonly Finding[],
  check: (contents: Contents) => Finding[] | undefined,
): Fix[][] {
  const spotOf = spotsIn(contents);
  const proposed = findings.map((finding) => {
    const spot = spotOf(finding);
    if (spot === undefined) return [];
    return (finding.edits ?? []).map(({ kind, start, end, text }): Fix => {
      const to = end === null ? spot.text.length : indexIn(spot.text, end);
      return { kind, edit: { ...spot.place, from: indexIn(spot.text, start), to, text } };
    });
  });
  const before = byLine(findings);
  const alike = (a: Finding, b: Finding): boolean => a.code === b.code && a.frame === b.frame;
  const fixes = findings.map((): Fix[] => []);
  // One check tries an edit for every finding.
  for (let round = 0; proposed.some((ways) => ways.length > round); round++) {
    const left = check(
      edited(
        contents,
        proposed.flatMap((ways) => ways[round]?.edit ?? []),
      ),
    );
    const after = left && byLine(left);
    findings.forEach((finding, i) => {
      const fix = proposed[i]?.[round];
      const stays = (one: Finding): boolean => !alike(one, finding) && before(finding).some((old) => alike(old, one));
      if (fix && after?.(finding).every(stays)) fixes[i]?.push(fix);
    });
  }
  return fixes;
}
