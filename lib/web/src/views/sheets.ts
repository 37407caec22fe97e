// Games as a score sheet. Which boxes a frame has, and what stands in them, is the library's word.
import type { Finding, Game, Unscored } from "../../../js/src/types.js";
import { html } from "../dom.js";
import type { Checked } from "../job.js";
import { occasion } from "../text.js";
import { wordsFor } from "../wording.js";
import { pinsName, rack } from "./pins.js";

export interface Row {
  game: Game | Unscored;
  /** What was bowled of a game with no score, up to its fault. */
  begun: Game | undefined;
  /** Its own findings, and those about it that came later, as a wrong series does. */
  faults: Finding[];
  /** It has a finding, though that may be past those that are listed. */
  faulty: boolean;
}

export function rowsOf({ report, begun }: Checked): Row[] {
  const faulty = new Set((report.places ?? report.errors).map((place) => place.game_index));
  return report.games.map((game, i) => ({
    game,
    begun: begun[i],
    faults:
      game.errors.length > 0 || !faulty.has(i) ? game.errors : report.errors.filter((one) => one.game_index === i),
    faulty: faulty.has(i) || game.errors.length > 0,
  }));
}

const words: Partial<Record<string, string>> = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

// After a count, an X need be no strike: candlepin writes ten pins in three balls so.
function wordFor(boxes: string[], box: number): string | undefined {
  return boxes[box] === "X" && /[\d-]/.test(boxes[box - 1] ?? "") ? undefined : words[boxes[box] ?? ""];
}

function frameItem(game: Game, faults: readonly Finding[], frame: number): HTMLElement {
  const boxes = game.frames[frame] ?? [];
  const split = (box: number): boolean => game.splits.some(([a, b]) => a === frame && b === box);
  const total = game.running[frame];
  const leaves = game.leaves?.filter((leave) => leave.frame === frame + 1);
  const balls = boxes.flatMap((mark, box) =>
    mark === "" ? [] : `${wordFor(boxes, box) ?? mark}${split(box) ? " split" : ""}`,
  );
  const spoken = [
    balls.join(", ") || "not bowled",
    ...(leaves ?? []).map((leave) => `left ${pinsName(leave.pins)}${leave.split ? ", a split" : ""}`),
    ...(total === undefined ? [] : [`total ${total}`]),
  ];
  const drawn = boxes.map((mark, box) =>
    html("span", { class: split(box) ? "split" : wordFor(boxes, box) }, mark === "-" ? "–" : mark),
  );
  const item = html(
    "div",
    {
      class: faults.some((fault) => fault.frame === frame + 1) ? "frame faulty" : "frame",
      role: "img",
      "aria-label": `Frame ${frame + 1}: ${spoken.join("; ")}`,
    },
    html("div", { class: "number" }, frame + 1),
    html("div", { class: "boxes" }, ...drawn),
    html("div", { class: "running" }, total),
    leaves && html("div", { class: "racks" }, ...leaves.map((leave) => rack(leave))),
  );
  item.style.flexGrow = String(boxes.length);
  return item;
}

function gameItem({ game, begun, faults, faulty }: Row): HTMLElement {
  const drawn = game.card === null ? begun : game;
  const frames = drawn?.frames.map((_, frame) => frameItem(drawn, faults, frame));
  const place = game.line !== null && `${game.sheet === undefined ? "Line" : "Row"} ${game.line}`;
  const labels = [game.team, game.game === undefined ? place : `Game ${game.game}`].filter(Boolean).join(" · ");
  const fault = faults[0] ? wordsFor(faults[0]).message : faulty && "A figure recorded with this game is wrong";
  return html(
    "li",
    { class: ["game", faulty && "faulty", drawn?.frames[0]?.length === 3 && "wide"].filter(Boolean).join(" ") },
    html("div", { class: "who" }, html("b", {}, game.name ?? "No name"), html("small", {}, labels)),
    frames ? html("div", { class: "frames" }, ...frames) : html("p", { class: "frames none" }, fault),
    html(
      "div",
      { class: "total" },
      game.total !== null && html("b", {}, html("span", { class: "spoken" }, "Total "), game.total),
      game.total === null ? html("small", {}, "No score") : game.frame !== null && html("small", {}, `max ${game.max}`),
    ),
    frames && fault && html("p", { class: "fault" }, fault),
  );
}

/** A sheet is often named for its week or its day, which is then said once. */
function headingOf({ sheet = "", week = "", date = "" }: Row["game"]): string {
  const when = [occasion(week), date].filter((part) => !sheet.toLowerCase().endsWith(part.toLowerCase()));
  return [sheet, ...when].filter(Boolean).join(" · ");
}

/** Games under a heading for each sheet, week and date. */
export function scoreSheet(rows: readonly Row[]): Node {
  const sheet = new DocumentFragment();
  let list: HTMLElement | undefined;
  let last = "";
  for (const row of rows) {
    const heading = headingOf(row.game);
    if (list === undefined || heading !== last) {
      if (heading !== "") sheet.append(html("h3", {}, heading));
      list = sheet.appendChild(html("ol", { class: "games" }));
      last = heading;
    }
    list.append(gameItem(row));
  }
  return sheet;
}
