// The list to take back to the user's own file.
import type { Correction } from "../corrections.js";
import { html } from "../dom.js";

function whatToDo({ kind, bowler, was, now, note }: Correction): (Node | string | undefined)[] {
  const cell = (text = ""): Node | string => (text === "" ? "a blank" : html("code", {}, text));
  return kind === "change" ? ["Change ", cell(was), " to ", cell(now)] : [bowler && `${bowler}: `, note];
}

export function correctionTable(corrections: readonly Correction[]): Node {
  const sheets = corrections.some(({ sheet }) => sheet !== "");
  const headings = sheets ? ["Sheet", "Cell", "To do"] : ["Place", "To do"];
  const row = (one: Correction): Node =>
    html(
      "tr",
      { class: one.kind === "finding" && "open" },
      sheets && html("td", {}, one.sheet),
      html("td", {}, one.place),
      html("td", {}, ...whatToDo(one)),
    );
  return html(
    "table",
    { class: "corrections" },
    html("thead", {}, html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)))),
    html("tbody", {}, ...corrections.map(row)),
  );
}
