// The choice of rules and the other options, as the C interface takes them.
import type { FileOptions, Rules } from "../../js/src/types.js";
import { byId } from "./dom.js";

export const rules = byId("rules", HTMLSelectElement);
export const partial = byId("partial", HTMLInputElement);

export function chosenOptions(): FileOptions {
  const text = (id: string): string => byId(id, HTMLInputElement).value.trim();
  const from = byId("from", HTMLSelectElement).value;
  return {
    rules: rules.value as Rules,
    lenient: !byId("strict", HTMLInputElement).checked,
    partial: partial.checked,
    ignore: text("ignore")
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean),
    ...(from !== "" && { from }),
    ...(text("handicap") !== "" && { handicap: text("handicap") }),
  };
}

export function onOptionChange(changed: () => void): void {
  for (const element of [rules, byId("options", HTMLElement)]) element.addEventListener("change", () => changed());
}
