// What a button can do about each finding: an edit that the library has checked, or another setting.
import type { Finding } from "../../js/src/types.js";
import type { Checked, Fix } from "./job.js";
import { ruleSets } from "./rules.js";
import { type Settings, withEdits, withSettings, type Work } from "./work.js";

export interface Action {
  label: string;
  /** The library knows that this is meant. Otherwise it is one way out, for the user to choose. */
  sure: boolean;
  run: () => void;
}

export interface Actions {
  /** By the place of each finding. */
  each: Action[][];
  /** Those about the whole file. */
  all: Action[];
}

const labels: Record<Fix["kind"], (text: string) => string> = {
  fix: () => "Apply the fix",
  spare: (text) => `It was a spare: write ${text}`,
  strike: (text) => `It was a strike: write ${text}`,
  miss: (text) => `The other ball missed: add ${text}`,
  "one-pin": (text) => `It was one pin: write ${text}`,
  figure: (text) => `This figure is the slip: write ${text}`,
};

function settingsFor(code: string, { settings }: Work, { report, layout }: Checked): [string, Partial<Settings>][] {
  const counts = (notation: string): Partial<Settings> => ({
    from: layout ? `${report.format},${notation}` : notation,
  });
  switch (code) {
    case "too-few-frames":
    case "missing-fill-ball":
      return settings.partial || report.unfinished_count > 0 ? [] : [["Take unfinished games", { partial: true }]];
    case "ambiguous-padding":
      return [
        ["The 0 is a ball", counts("rolls")],
        ["The 0 only fills the box", counts("padded")],
      ];
    case "wrong-count":
      return [["The first line is a game", { from: "card" }]];
    case "other-notation":
    case "name-prefix":
    case "extra-field":
      return [["Take any way of writing", { strict: false }]];
    case "unknown-layout":
      return layout?.tables.length || settings.from === "table" ? [] : [["Read it as a table", { from: "table" }]];
    case "layout-mismatch":
    case "blank-field":
      return settings.layoutFile ? [["Read it without the layout", { layoutFile: null, choices: [] }]] : [];
    default:
      return [];
  }
}

const aboutRoles = ["unknown-layout", "unread-balls", "second-game", "no-balls"];

export function actionsFor(work: Work, checked: Checked, apply: (next: Work) => void, showRoles: () => void): Actions {
  const action = (label: string, sure: boolean, next: () => Work): Action => ({
    label,
    sure,
    run: () => apply(next()),
  });
  const about = ({ code }: Finding, i: number): Action[] => [
    ...(checked.fixes[i] ?? []).map(({ kind, edit }) =>
      action(labels[kind](edit.text), kind === "fix", () => withEdits(work, [edit])),
    ),
    ...settingsFor(code, work, checked).map(([label, changed]) =>
      action(label, false, () => withSettings(work, changed)),
    ),
    ...(checked.layout?.tables.length && aboutRoles.includes(code)
      ? [{ label: "Change the roles", sure: false, run: showRoles }]
      : []),
  ];
  const sure = checked.fixes.flat().flatMap(({ kind, edit }) => (kind === "fix" ? edit : []));
  const all = (checked.report.other_rules ?? []).map((rules) =>
    action(`Use ${ruleSets[rules].title} rules`, true, () => withSettings(work, { rules })),
  );
  if (sure.length > 1) all.push(action("Apply all fixes", true, () => withEdits(work, sure)));
  return { each: checked.report.errors.map(about), all };
}
