// The findings, each with what can be done about it.
import type { Finding } from "../../../js/src/types.js";
import type { Action, Actions } from "../actions.js";
import { type Spot, spotsIn } from "../contents.js";
import { button, byId, fill, html } from "../dom.js";
import type { Checked } from "../job.js";
import { wordsFor } from "../wording.js";
import { Pages } from "./pages.js";

const doubleClick = { time: 500, distance: 24 };
let lastTap: MouseEvent | undefined;

// A finding that is mended gives its place to the next, whose button then gets the second half of a
// double click. A touch screen does not count its taps.
addEventListener(
  "click",
  (event) => {
    const last = lastTap;
    const onAction = event.detail > 0 && event.target instanceof Element && event.target.closest(".actions") !== null;
    lastTap = onAction && !(event instanceof PointerEvent && event.pointerType === "mouse") ? event : undefined;
    const close =
      last &&
      event.timeStamp - last.timeStamp < doubleClick.time &&
      Math.hypot(event.x - last.x, event.y - last.y) < doubleClick.distance;
    if (onAction && (event.detail > 1 || close)) event.stopPropagation();
  },
  true,
);

function buttonsFor(actions: readonly Action[]): Node[] {
  return actions.map(({ label, sure, run }) =>
    button(label, { class: sure ? "primary" : undefined }, () => {
      // The button is about to go, and would take the keyboard's focus with it.
      byId("verdict", HTMLElement).focus({ preventScroll: true });
      run();
    }),
  );
}

function placeOf({ sheet, cell, line, column }: Finding): string {
  if (sheet !== undefined) return `${sheet}, cell ${cell}`;
  return line === undefined ? "" : `Line ${line}, column ${column}`;
}

/** With no `reveal`, the file is not on show, so the finding brings its own line. */
function findingItem(finding: Finding, actions: readonly Action[], reveal?: () => void): HTMLElement {
  const place = placeOf(finding);
  const { message, explanation, help } = wordsFor(finding);
  const [, line = "", caret = ""] = finding.text.split("\n");
  return html(
    "li",
    { class: "finding" },
    html(
      "div",
      { class: "where" },
      finding.name !== undefined && html("b", {}, finding.name),
      reveal ? button(place, { class: "link" }, reveal) : html("span", {}, place),
      html("code", {}, finding.code),
    ),
    html("p", { class: "message" }, message),
    !reveal && finding.line !== undefined && html("pre", { tabindex: 0 }, `${line}\n${caret.replace(/\^.*/, "^")}`),
    html("p", { class: "why" }, explanation),
    actions.length === 0 && help !== "" && html("p", { class: "help" }, help),
    finding.fix !== undefined && html("p", { class: "fix" }, html("code", {}, finding.fix)),
    actions.length > 0 && html("div", { class: "actions" }, ...buttonsFor(actions)),
  );
}

export class Findings {
  private readonly pages = new Pages(byId("findings", HTMLElement), "Findings", 10);

  constructor(private readonly reveal: (spot: Spot) => void) {}

  draw(checked: Checked | undefined, actions: Actions | undefined, fresh: boolean): void {
    const errors = checked?.report.errors ?? [];
    const spotOf = spotsIn(checked?.contents ?? {});
    const item = (finding: Finding, i: number): Node => {
      const spot = spotOf(finding);
      return findingItem(finding, actions?.each[i] ?? [], spot && (() => this.reveal(spot)));
    };
    const list = (from: number, to: number): Node =>
      html("ol", {}, ...errors.slice(from, to).map((one, i) => item(one, from + i)));
    this.pages.show(errors.length, list, fresh ? 0 : undefined);

    const all = actions?.all ?? [];
    const words = checked?.report.other_rules && html("p", {}, "All of this is right under other rules.");
    fill(byId("advice", HTMLElement), words, ...buttonsFor(all)).hidden = all.length === 0;
  }
}
