// Games as a score sheet. Which boxes a frame has, and what stands in them, is the library's word.
import type { Game, Unscored } from "../../js/src/types.js";
import { html, sentence } from "./dom.js";

export interface Row {
  game: Game | Unscored;
  /** What was bowled of a game that stops early. */
  begun: Game | undefined;
}

const words: Partial<Record<string, string>> = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

// After a count, an X need be no strike: candlepin writes ten pins in three balls so.
function wordFor(boxes: string[], box: number): string | undefined {
  return boxes[box] === "X" && /[\d-]/.test(boxes[box - 1] ?? "") ? undefined : words[boxes[box] ?? ""];
}

function frameItem(game: Game, faults: Game["errors"], boxes: string[], frame: number): HTMLElement {
  const split = (box: number): boolean => game.splits.some(([a, b]) => a === frame && b === box);
  const total = game.running[frame];
  const spoken = boxes.flatMap((mark, box) =>
    mark === "" ? [] : `${wordFor(boxes, box) ?? mark}${split(box) ? " split" : ""}`,
  );
  const drawn = boxes.map((mark, box) =>
    html("span", { class: split(box) ? "split" : wordFor(boxes, box) }, mark === "-" ? "–" : mark),
  );
  const item = html(
    "div",
    {
      class: faults.some((fault) => fault.frame === frame + 1) ? "frame faulty" : "frame",
      role: "img",
      "aria-label": `Frame ${frame + 1}: ${spoken.join(", ") || "not bowled"}${total === undefined ? "" : `; total ${total}`}`,
    },
    html("div", { class: "number" }, frame + 1),
    html("div", { class: "boxes" }, ...drawn),
    html("div", { class: "running" }, total),
  );
  item.style.flexGrow = String(boxes.length);
  return item;
}

function gameItem({ game, begun }: Row): HTMLElement {
  const drawn = game.card === null ? begun : game;
  const frames = drawn?.frames.map((boxes, frame) => frameItem(drawn, begun ? [] : game.errors, boxes, frame));
  const place = game.line !== null && `${game.sheet === undefined ? "Line" : "Row"} ${game.line}`;
  const labels = [game.team, game.game === undefined ? place : `Game ${game.game}`].filter(Boolean).join(" · ");
  const fault = game.errors[0] && sentence(game.errors[0].message);
  const unfinished = drawn !== undefined && drawn.standing > 0;
  return html(
    "li",
    { class: fault ? "game faulty" : "game" },
    html("div", { class: "who" }, html("b", {}, game.name ?? "No name"), html("small", {}, labels)),
    frames
      ? html("div", { class: drawn?.frames[0]?.length === 2 ? "frames" : "frames wide" }, ...frames)
      : html("p", { class: "frames none" }, fault),
    html(
      "div",
      { class: "total" },
      game.total !== null && html("b", {}, html("span", { class: "spoken" }, "Total "), game.total),
      game.total === null ? html("small", {}, "No score") : unfinished && html("small", {}, `max ${game.max}`),
    ),
    frames && fault && html("p", { class: "fault" }, fault),
  );
}

/** Games under a heading for each sheet and date. */
export function scoreSheet(rows: readonly Row[]): Node {
  const sheet = new DocumentFragment();
  let list: HTMLElement | undefined;
  let last = "";
  for (const row of rows) {
    const occasion = [row.game.sheet, row.game.date].filter(Boolean).join(" · ");
    if (list === undefined || occasion !== last) {
      if (occasion !== "") sheet.append(html("h3", {}, occasion));
      list = sheet.appendChild(html("ol", { class: "games" }));
      last = occasion;
    }
    list.append(gameItem(row));
  }
  return sheet;
}
