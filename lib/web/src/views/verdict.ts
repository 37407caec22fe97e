// What the input came to, in a line or two. A screen reader reads it out as it changes.
import { byId, fill, html } from "../dom.js";
import type { Checked, Refused } from "../job.js";
import { count, sentence } from "../text.js";
import type { Source } from "../work.js";

const element = byId("verdict", HTMLElement);

export function say(
  state: "idle" | "busy" | "valid" | "playing" | "faulty" | "refused",
  title = "",
  detail = "",
): void {
  const same = element.dataset.state === state && element.textContent === `${title} ${detail}`;
  element.dataset.state = state;
  if (!same) fill(element, state !== "idle" && html("p", {}, html("b", {}, title), " ", html("span", {}, detail)));
}

/** Tells of something that leaves the work as it is. With no text, it takes the last notice away. */
export function notify(text?: string, offer?: Node): void {
  const notice = byId("notice", HTMLElement);
  if (notice.firstChild?.textContent !== text) fill(notice, text && html("p", {}, text), offer);
}

function detailOf({ report, stale }: Checked): string {
  const some = (number: number, text: string): string[] => (number > 0 ? [text] : []);
  const { game_count: games, unchecked_count: totals, errors, error_count: faults } = report;
  const read = [
    ...some(totals === 0 ? 1 : games, count(games, "game")),
    ...some(report.unfinished_count, `${report.unfinished_count} unfinished`),
    ...some(totals, `${count(totals, games > 0 ? "more game" : "game")} with only a total`),
    ...some(report.repeat_count, `${report.repeat_count} given again and counted once`),
    ...some(report.absence_count, count(report.absence_count, "absence")),
    ...some(report.sum_count, `${count(report.sum_count, "sum")} checked`),
    ...some(report.aside_count, `${count(report.aside_count, report.format === "table" ? "row" : "line")} set aside`),
    ...some(report.formula_count, `${count(report.formula_count, "formula")} with no value`),
  ];
  return [
    `${read.join(", ")}.`,
    ...(report.not_checked === undefined ? [] : [`Not checked: ${report.not_checked}.`]),
    ...some(stale.length, `${count(stale.length, "formula")} will change when the spreadsheet has your corrections.`),
    ...some(faults - errors.length, `The first ${count(errors.length, "finding")} are listed.`),
  ].join(" ");
}

function reasonOf({ refusal, names }: Refused): string {
  if (names === undefined) return sentence(refusal);
  return Object.keys(names).length > 0
    ? "This file's letters cannot be read yet. Choose below how it was saved."
    : "This is no spreadsheet or text that tenpin can read. Save the scores as xlsx or CSV.";
}

export function sayAnswer(answer: Checked | Refused, { name }: Source): void {
  if ("refusal" in answer) {
    say("refused", "Not checked", reasonOf(answer));
    return;
  }
  const { valid, error_count, unfinished_count, game_count } = answer.report;
  if (!valid) say("faulty", count(error_count, "finding"), detailOf(answer));
  // Only the user can tell a game that goes on from one that lacks a frame.
  else if (unfinished_count > 0) say("playing", "Right so far", detailOf(answer));
  else if (name === null && game_count === 0 && answer.layout === undefined) say("idle");
  else say("valid", "Valid", detailOf(answer));
}
