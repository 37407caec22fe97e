// One finding, with what can be done about it.
import type { Finding } from "../../js/src/types.js";
import { button, html, sentence } from "./dom.js";

export interface Action {
  label: string;
  sure: boolean;
  run: () => void;
}

function placeOf({ sheet, cell, line, column }: Finding): string {
  if (sheet !== undefined) return `${sheet}, cell ${cell}`;
  return line === undefined ? "" : `Line ${line}, column ${column}`;
}

/** With no `reveal`, the file is not on show, so the finding brings its own line. */
export function findingItem(finding: Finding, reveal?: () => void, action?: Action): HTMLElement {
  const place = placeOf(finding);
  const excerpt = finding.text.split("\n").slice(1, 3).join("\n");
  return html(
    "li",
    { class: "finding" },
    html(
      "div",
      { class: "where" },
      reveal ? button(place, { class: "link" }, reveal) : html("span", {}, place),
      html("code", {}, finding.code),
    ),
    html("p", { class: "message" }, sentence(finding.message)),
    !reveal && finding.line !== undefined && html("pre", { tabindex: 0 }, excerpt),
    html("p", { class: "why" }, finding.explanation),
    !action && finding.help !== undefined && html("p", { class: "help" }, sentence(finding.help)),
    finding.fix !== undefined && html("p", { class: "fix" }, html("code", {}, finding.fix)),
    action && button(action.label, { class: action.sure ? "primary" : undefined }, action.run),
  );
}
