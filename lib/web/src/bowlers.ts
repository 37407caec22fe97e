// Each bowler's figures, and a chart of their games.
import type { Player } from "../../js/src/types.js";
import { count, html, svg } from "./dom.js";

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

// As in the command, an average is never rounded up to a whole number that was not reached.
function average(value: number, decimals: number): string {
  return Math.min(value, Math.floor(value) + 1 - 10 ** -decimals).toFixed(decimals);
}

function chart({ totals, average: mean, low, high, games }: Player, scale: Scale): Node {
  const [left, right, top, bottom] = [30, 318, 20, 122];
  const x = (game: number): number => left + ((game + 0.5) * (right - left)) / totals.length;
  const y = (score: number): number => bottom - ((score - scale.low) * (bottom - top)) / (scale.high - scale.low);
  const level = (score: number, kind: string): Node =>
    svg("line", { class: kind, x1: left, x2: right, y1: y(score), y2: y(score) });
  const step = scale.high - scale.low > 200 && (scale.high - scale.low) % 100 === 0 ? 100 : 50;
  const ticks = Array.from({ length: (scale.high - scale.low) / step + 1 }, (_, i) => scale.low + i * step);
  const few = totals.length <= 10;
  const label = few ? `Games: ${totals.join(", ")}` : `${count(totals.length, "game")}, from ${low} to ${high}`;
  const dots = (totals.length <= 60 ? totals : []).map((total, game) =>
    svg("circle", { cx: x(game), cy: y(total), r: few ? 4 : 2.5 }, svg("title", {}, `Game ${game + 1}: ${total}`)),
  );
  const values = (few ? totals : []).map((total, game) =>
    svg("text", { class: "value", x: x(game), y: y(total) - 9 }, total),
  );
  return html(
    "figure",
    {},
    svg(
      "svg",
      { class: "chart", viewBox: "0 0 320 130", role: "img", "aria-label": label },
      ...ticks.flatMap((tick) => [level(tick, "tick"), svg("text", { x: left - 7, y: y(tick) + 3.5 }, tick)]),
      level(mean, "mean"),
      svg("polyline", {
        class: dots.length === 0 && "dense",
        points: totals.map((total, game) => `${x(game)},${y(total)}`).join(" "),
      }),
      ...dots,
      ...values,
    ),
    totals.length < games && html("figcaption", {}, `The first ${count(totals.length, "game")}`),
  );
}

function bowlerItem(player: Player, scale: Scale): HTMLElement {
  const percent = (rate: number | null): string | null => (rate === null ? null : `${(100 * rate).toFixed(1)}%`);
  const figures: [string, string | number | null | undefined][] = [
    ["High", player.high],
    ["Low", player.low],
    ["Series", player.high_series],
    ["League avg", player.league_average],
    ["Strikes", percent(player.strike_rate)],
    ["Spares", percent(player.spare_rate)],
    ["First ball", player.first_ball_average === null ? null : average(player.first_ball_average, 2)],
    ["Handicap", player.handicap],
  ];
  const labels = [
    player.team,
    player.id,
    count(player.games, "game"),
    player.unchecked > 0 && `${player.unchecked} with no balls`,
  ];
  return html(
    "li",
    { class: "bowler" },
    html(
      "header",
      {},
      html(
        "div",
        { class: "who" },
        html("h3", {}, player.name ?? "No name"),
        html("small", {}, labels.filter(Boolean).join(" · ")),
      ),
      html("div", { class: "average" }, html("b", {}, average(player.average, 1)), html("small", {}, "average")),
    ),
    player.totals.length > 0 && chart(player, scale),
    html(
      "dl",
      {},
      ...figures.map(
        ([name, value]) => value !== undefined && html("div", {}, html("dt", {}, name), html("dd", {}, value ?? "–")),
      ),
    ),
  );
}

export function bowlerList(players: readonly Player[], scale: Scale): Node {
  return html("ul", { class: "bowlers" }, ...players.map((player) => bowlerItem(player, scale)));
}
