// Turns findings into edits. An edit is only a proposal until the library has checked its result.
import type { Finding } from "../../js/src/types.js";
import { type Contents, type Edit, edited, type Spot, spotsIn } from "./contents.js";

export interface Fix {
  edit: Edit;
  label: string;
  /** The library knows that this game is meant. Otherwise it is one way out, for the user to choose. */
  sure: boolean;
}

const separator = /[,;|\t ]/;

function onSameLine(finding: Finding, all: readonly Finding[]): Finding[] {
  return all.filter((other) => other.line === finding.line && other.sheet === finding.sheet);
}

// A fix is a whole game, and its line may hold more: a date, a total, other columns. So wherever the
// line may, only the separator at fault is touched.
function sureEdit(finding: Finding, { place, text, at }: Spot, fix: string, beside: Finding[]): Edit | undefined {
  const gameAlone = beside.some((one) => one.class === "spelling") && !beside.some((one) => one.code === "extra-field");
  if (gameAlone) return { ...place, from: 0, to: text.length, text: fix };
  if (finding.code === "missing-separator") {
    const used = separator.exec(text.slice(at)) ?? /[,;|\t ](?=[^,;|\t ]*$)/.exec(text.slice(0, at));
    return { ...place, from: at, to: at, text: used?.[0] ?? "," };
  }
  if (finding.class === "spelling") return undefined;
  let [from, to] = [at, at];
  while (separator.test(text.charAt(from - 1))) --from;
  while (separator.test(text.charAt(to))) ++to;
  const kept = finding.code === "empty-frame" ? /^ *[,;|\t ] */.exec(text.slice(from, to))?.[0] : "";
  return { ...place, from, to, text: kept ?? "" };
}

function propose(finding: Finding, spot: Spot, beside: Finding[]): Fix | undefined {
  if (finding.fix !== undefined) {
    const edit = sureEdit(finding, spot, finding.fix, beside);
    return edit && { edit, label: "Apply the fix", sure: true };
  }
  const replace = (pattern: RegExp, text: string, label: string): Fix | undefined => {
    const old = pattern.exec(spot.text.slice(spot.at))?.[0];
    if (old === undefined) return undefined;
    return { edit: { ...spot.place, from: spot.at, to: spot.at + old.length, text }, label, sure: false };
  };
  const spare = /^a spare is written (\S+)$/.exec(finding.help ?? "")?.[1];
  if (spare !== undefined) return replace(/^(10|\w)/, "/", `It was a spare: write ${spare}`);
  const [, parts, figure] =
    / is recorded as .*?, and the (?:[\d,]+ )?(balls|games)\b.*\bgive (\d+)$/.exec(finding.message) ?? [];
  if (figure !== undefined) return replace(/^\d+/, figure, `The ${parts} are right: write ${figure}`);
  return undefined;
}

/** A fix for each finding, where it takes that finding away and brings no other to its line. */
export function fixesFor(
  contents: Contents,
  findings: readonly Finding[],
  check: (contents: Contents) => Finding[] | undefined,
): (Fix | undefined)[] {
  const spotOf = spotsIn(contents);
  const fixes = findings.map((finding) => {
    const spot = spotOf(finding);
    return spot && propose(finding, spot, onSameLine(finding, findings));
  });
  const edits = fixes.flatMap((fix) => fix?.edit ?? []);
  const left = edits.length > 0 ? check(edited(contents, edits)) : undefined;
  if (left === undefined) return [];
  const alike = (a: Finding, b: Finding): boolean => a.code === b.code && a.frame === b.frame;
  return findings.map((finding, i) => {
    const before = onSameLine(finding, findings);
    const stays = (one: Finding): boolean => !alike(one, finding) && before.some((old) => alike(old, one));
    return onSameLine(finding, left).every(stays) ? fixes[i] : undefined;
  });
}
