// The choice of rules, and the other settings.
import type { Rules } from "../../../js/src/types.js";
import { byId, fill, html, onPress } from "../dom.js";
import { ruleSets } from "../rules.js";
import type { Settings } from "../work.js";

const rules = byId("rules", HTMLSelectElement);
const partial = byId("partial", HTMLInputElement);
const strict = byId("strict", HTMLInputElement);
const handicap = byId("handicap", HTMLInputElement);
const from = byId("from", HTMLSelectElement);

fill(rules, ...Object.entries(ruleSets).map(([value, { title }]) => html("option", { value }, title)));

export function drawSettings(settings: Settings): void {
  const { title, line, example } = ruleSets[settings.rules];
  rules.value = settings.rules;
  fill(byId("rules-line", HTMLElement), html("b", {}, `${title}. `), line);
  fill(byId("rules-example", HTMLElement), example[0]);
  byId("text", HTMLTextAreaElement).placeholder = `Type or paste games, one a line:\n${example[0]}`;
  partial.checked = settings.partial;
  strict.checked = settings.strict;
  if (handicap.value.trim() !== settings.handicap) handicap.value = settings.handicap;
  // A button may have named a kind of file as well as how its games are written.
  from.value = settings.from.split(",").at(-1) ?? "";
  from.disabled = settings.layoutFile !== null;
  fill(byId("layout-name", HTMLElement), settings.layoutFile?.name);
  byId("layout-file", HTMLElement).hidden = settings.layoutFile === null;
}

export function onSettings(changed: (settings: Partial<Settings>) => void): void {
  rules.addEventListener("change", () => changed({ rules: rules.value as Rules }));
  partial.addEventListener("change", () => changed({ partial: partial.checked }));
  strict.addEventListener("change", () => changed({ strict: strict.checked }));
  handicap.addEventListener("change", () => changed({ handicap: handicap.value.trim() }));
  from.addEventListener("change", () => changed({ from: from.value }));
  onPress("drop-layout", () => {
    changed({ layoutFile: null, choices: [] });
    byId("open", HTMLElement).focus();
  });
}
