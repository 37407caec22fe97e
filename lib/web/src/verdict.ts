// What the input came to, in a line or two. A screen reader reads it out as it changes.
import type { Report } from "../../js/src/types.js";
import { byId, count, fill, html, sentence } from "./dom.js";

const element = byId("verdict", HTMLElement);

export function say(state: "idle" | "busy" | "valid" | "faulty" | "refused", title = "", detail = ""): void {
  const same = element.dataset.state === state && element.textContent === `${title} ${detail}`;
  element.dataset.state = state;
  if (!same) fill(element, state !== "idle" && html("p", {}, html("b", {}, title), " ", html("span", {}, detail)));
}

export function sayRefusal(refusal: string): void {
  say("refused", "Not checked", sentence(refusal));
}

export function sayReport({ valid, summary, error_count, errors }: Report): void {
  // The command's line has the file's name in front, and the verdict at its end.
  const [, games = summary, unchecked = ""] =
    /^.*?: ([\d,]+ games? read as .*?): (?:valid|[\d,]+ errors?).*?(; not checked: .*)?$/s.exec(summary) ?? [];
  const read = games + unchecked;
  const more = errors.length < error_count ? `. The first ${count(errors.length, "finding")} are listed.` : "";
  say(valid ? "valid" : "faulty", valid ? "Valid" : count(error_count, "finding"), read + more);
}
