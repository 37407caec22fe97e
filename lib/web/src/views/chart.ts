// One bowler's games in the order of their dates. The pointer or the arrow keys read out each.
import type { Player } from "../../../js/src/types.js";
import { fill, html, svg } from "../dom.js";
import { average, count, occasion } from "../text.js";

/** The scores between which every chart is drawn, so that bowlers can be compared. */
export interface Scale {
  low: number;
  high: number;
}

export function scaleOf(players: readonly Player[]): Scale {
  const low = 50 * Math.floor(Math.min(...players.map((player) => player.low)) / 50);
  const high = 50 * Math.ceil(Math.max(...players.map((player) => player.high)) / 50);
  return { low, high: Math.max(high, low + 50) };
}

const [width, height] = [320, 142];
const [left, right, top, bottom] = [30, 318, 20, 122];
const letterWidth = 5.2;

/** Each date at the middle of its games, as many as there is room for. */
function dateLabels(dates: readonly string[], x: (game: number) => number): Node[] {
  const labels: Node[] = [];
  for (let first = 0, end = 0, taken = 0; first < dates.length; first = end) {
    while (dates[end] === dates[first]) ++end;
    const text = occasion(dates[first] ?? "").slice(0, 16);
    const half = (text.length * letterWidth) / 2;
    const wanted = (x(first) + x(end - 1)) / 2;
    const middle = Math.max(half, Math.min(wanted, width - half));
    if (text === "" || middle - half < taken) continue;
    taken = middle + half + 2 * letterWidth;
    labels.push(
      svg("line", { class: "tick", x1: wanted, x2: wanted, y1: bottom, y2: bottom + 5 }),
      svg("text", { class: "date", x: middle, y: bottom + 16 }, text),
    );
  }
  return labels;
}

export function chart({ name, totals, dates, average: mean, games }: Player, scale: Scale): Node {
  const x = (game: number): number => left + ((game + 0.5) * (right - left)) / totals.length;
  const y = (score: number): number => bottom - ((score - scale.low) * (bottom - top)) / (scale.high - scale.low);
  const level = (score: number, kind: string): Node =>
    svg("line", { class: kind, x1: left, x2: right, y1: y(score), y2: y(score) });
  const step = scale.high - scale.low > 200 && (scale.high - scale.low) % 100 === 0 ? 100 : 50;
  const ticks = Array.from({ length: (scale.high - scale.low) / step + 1 }, (_, i) => scale.low + i * step);
  const few = totals.length <= 10;
  const dots = (totals.length <= 60 ? totals : []).map((total, game) =>
    svg("circle", { cx: x(game), cy: y(total), r: few ? 4 : 2.5 }),
  );
  const values = (few ? totals : []).map((total, game) =>
    svg("text", { class: "value", x: x(game), y: y(total) - 9 }, total),
  );
  const cursor = svg("circle", { class: "cursor", r: 6 });
  const reading = html("span", { class: "reading" });
  const plot = html(
    "div",
    {
      class: "plot",
      role: "slider",
      tabindex: 0,
      "aria-label": `Games of ${name ?? "no name"}`,
      "aria-valuemin": 1,
      "aria-valuemax": totals.length,
    },
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
      ...ticks.flatMap((tick) => [level(tick, "tick"), svg("text", { x: left - 7, y: y(tick) + 3.5 }, tick)]),
      ...dateLabels(dates, x),
      level(mean, "mean"),
      svg("polyline", {
        class: dots.length === 0 && "dense",
        points: totals.map((total, game) => `${x(game)},${y(total)}`).join(" "),
      }),
      ...dots,
      ...values,
      cursor,
    ),
  );

  let chosen = 0;
  const choose = (game: number): void => {
    chosen = Math.max(0, Math.min(game, totals.length - 1));
    const total = totals[chosen] ?? 0;
    plot.ariaValueNow = String(chosen + 1);
    plot.ariaValueText = `${occasion(dates[chosen] ?? "") || `Game ${chosen + 1}`}: ${total}`;
    fill(reading, plot.ariaValueText);
    cursor.setAttribute("transform", `translate(${x(chosen)} ${y(total)})`);
  };
  choose(0);
  const point = ({ clientX }: PointerEvent): void => {
    const box = plot.getBoundingClientRect();
    choose(Math.floor(((((clientX - box.left) * width) / box.width - left) * totals.length) / (right - left)));
  };
  plot.addEventListener("pointermove", point);
  plot.addEventListener("pointerdown", point);
  plot.addEventListener("keydown", (event) => {
    const game = {
      ArrowLeft: chosen - 1,
      ArrowDown: chosen - 1,
      ArrowRight: chosen + 1,
      ArrowUp: chosen + 1,
      Home: 0,
      End: Infinity,
    }[event.key];
    if (game === undefined) return;
    event.preventDefault();
    choose(game);
  });

  const shown = totals.length < games ? `First ${count(totals.length, "game")}` : "Game";
  const key = [
    html("span", { class: "key" }, shown),
    html("span", { class: "key mean" }, `Average ${average(mean, 1)}`),
  ];
  return html("figure", {}, plot, html("figcaption", {}, ...key, reading));
}
