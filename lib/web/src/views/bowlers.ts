// Each bowler's figures, chart and leaves.
import type { Leaves, Player, Tries } from "../../../js/src/types.js";
import { html } from "../dom.js";
import { average, count, percent } from "../text.js";
import { chart, type Scale } from "./chart.js";
import { pinsName, rack } from "./pins.js";

const mostLeaves = 5;

function leaveTable({ each, single_pins, splits }: Leaves): Node {
  const row = (name: string, { count: times, converted }: Tries, picture?: Node): Node | false =>
    times > 0 &&
    html(
      "tr",
      {},
      html("th", { scope: "row" }, picture, name),
      html("td", {}, times),
      html("td", {}, `${converted} (${percent(converted / times, 0)})`),
    );
  return html(
    "table",
    { class: "leaves" },
    html(
      "thead",
      {},
      html("tr", {}, ...["Leave", "Times", "Converted"].map((name) => html("th", { scope: "col" }, name))),
    ),
    html("tbody", {}, ...each.slice(0, mostLeaves).map((leave) => row(pinsName(leave.pins), leave, rack(leave)))),
    html("tfoot", {}, row("All single pins", single_pins), row("All splits", splits)),
  );
}

function bowlerItem(player: Player, scale: Scale): HTMLElement {
  const share = (rate: number | null): string | null => (rate === null ? null : percent(rate, 1));
  const figures: [string, string | number | null | undefined][] = [
    ["High", player.high],
    ["Low", player.low],
    ["Series", player.high_series],
    ["League avg", player.league_average],
    ["Strikes", share(player.strike_rate)],
    ["Spares", share(player.spare_rate)],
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
    player.leaves !== undefined && player.leaves.each.length > 0 && leaveTable(player.leaves),
  );
}

export function bowlerList(players: readonly Player[], scale: Scale): Node {
  return html("ul", { class: "bowlers" }, ...players.map((player) => bowlerItem(player, scale)));
}
