// The right-hand side: score sheets, bowlers and corrections, as tabs.
import type { Player, Report } from "../../../js/src/types.js";
import { type Correction, correctionsOf } from "../corrections.js";
import { byId, fill, html } from "../dom.js";
import type { Checked, Saving } from "../job.js";
import { ruleSets } from "../rules.js";
import { count } from "../text.js";
import type { Source } from "../work.js";
import { bowlerList } from "./bowlers.js";
import { scaleOf } from "./chart.js";
import { correctionTable } from "./corrections.js";
import { Pages } from "./pages.js";
import { rowsOf, scoreSheet } from "./sheets.js";

const tabs = ["games", "bowlers", "corrections"] as const;
// No league has so many bowlers, and so long a menu would be slow to build.
const mostListed = 1000;

const tabOf = (name: Saving): HTMLButtonElement => byId(`${name}-tab`, HTMLButtonElement);

/** What tells one of the library's bowlers from another, from one check to the next. */
function identity({ name, team, id }: Player): string {
  return JSON.stringify([name, team, id]);
}

function bowlerOptions(players: readonly Player[]): Node[] {
  const label = ({ name, team, id }: Player): string =>
    (name ?? "No name") +
    (players.filter((other) => other.name === name).length > 1 ? ` (${[team, id].filter(Boolean).join(", ")})` : "");
  const { compare } = new Intl.Collator();
  return players
    .map((player) => html("option", { value: identity(player) }, label(player)))
    .sort((a, b) => compare(a.text, b.text));
}

function notesOn(report: Report): Record<Saving, string | false> {
  const capped = (shown: number, all: number, noun: string, cover: string): string | false =>
    shown < all && `Only the first ${count(shown, noun)} can be shown. ${cover} all ${all.toLocaleString("en")}.`;
  const whole = "The figures and the CSV cover";
  return {
    games:
      capped(report.games.length, report.game_count, "game", whole) ||
      (report.unchecked_count > 0 && "Games with a total and no balls have no sheet. They count under Bowlers."),
    bowlers:
      capped(report.players.length, report.player_count, "bowler", whole) ||
      (report.games.some((game) => game.standing !== 0) &&
        "These figures leave out games that are unfinished or have no score."),
    corrections: capped(report.errors.length, report.error_count, "finding", "The CSV has"),
  };
}

export class Results {
  /** The one that is open, which is what is saved and printed. */
  tab: Saving = "games";

  private readonly element = byId("results", HTMLElement);
  private readonly filter = byId("filter", HTMLSelectElement);
  private readonly pages = {
    games: new Pages(byId("games", HTMLElement), "Games", 50),
    bowlers: new Pages(byId("bowlers", HTMLElement), "Bowlers", 24),
    corrections: new Pages(byId("corrections", HTMLElement), "Corrections", 100),
  };
  private checked: Checked | undefined;
  private corrections: Correction[] = [];
  private saves = 0;

  constructor() {
    for (const name of tabs) {
      tabOf(name).addEventListener("click", () => this.choose(name));
      tabOf(name).addEventListener("keydown", ({ key }) => {
        const shown = tabs.filter((one) => !tabOf(one).hidden);
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        const next = step && shown.at((shown.indexOf(name) + step) % shown.length);
        if (!next) return;
        this.choose(next);
        tabOf(next).focus();
      });
      addEventListener("beforeprint", () => this.pages[name].showAll(name === this.tab));
      addEventListener("afterprint", () => this.pages[name].showAll(false));
    }
    this.filter.addEventListener("change", () => this.drawPages(0));
  }

  draw(checked: Checked | undefined, source: Source, fresh: boolean): void {
    this.checked = checked;
    // Typed text is corrected where it stands.
    this.corrections = checked && source.name !== null ? correctionsOf(source, checked) : [];
    const report = checked?.report;
    const counts = {
      games: report?.game_count ?? 0,
      bowlers: report?.player_count ?? 0,
      corrections:
        this.corrections.length + (report && source.name !== null ? report.error_count - report.errors.length : 0),
    };
    const first = tabs.find((name) => counts[name] > 0);
    this.element.hidden = first === undefined;
    byId("welcome", HTMLElement).hidden = first !== undefined || !byId("layout", HTMLElement).hidden;
    tabOf("corrections").hidden = counts.corrections === 0;
    if (first && (fresh || tabOf(this.tab).hidden)) this.choose(first);
    const notes = report && notesOn(report);
    for (const name of tabs) {
      fill(byId(`${name}-count`, HTMLElement), counts[name].toLocaleString("en"));
      fill(byId(`${name}-note`, HTMLElement), notes?.[name]).hidden = !notes?.[name];
    }
    fill(
      byId("print-title", HTMLElement),
      html("b", {}, source.name ?? "Score sheets"),
      report && html("span", {}, `${ruleSets[report.rules].title} rules`),
    );

    const players = report && report.players.length <= mostListed ? report.players : [];
    const chosen = fresh ? "" : this.filter.value;
    fill(this.filter, html("option", { value: "" }, "All bowlers"), ...bowlerOptions(players));
    this.filter.value = players.map(identity).includes(chosen) ? chosen : "";
    this.filter.hidden = players.length < 2;
    this.drawPages(fresh ? 0 : undefined);
  }

  /** Shows that the button is at work until every save is done. */
  async whileSaving<Result>(save: Promise<Result>): Promise<Result> {
    const pressed = byId("save", HTMLElement);
    pressed.ariaBusy = String(++this.saves > 0);
    const result = await save;
    pressed.ariaBusy = String(--this.saves > 0);
    return result;
  }

  private choose(chosen: Saving): void {
    this.tab = chosen;
    for (const name of tabs) {
      tabOf(name).ariaSelected = String(name === chosen);
      tabOf(name).tabIndex = name === chosen ? 0 : -1;
      byId(name, HTMLElement).hidden = name !== chosen;
    }
    this.filter.disabled = chosen === "corrections";
    const saved = chosen === "bowlers" ? "Save averages" : "Save corrections";
    fill(byId("save-tab", HTMLElement), saved).hidden = chosen === "games";
  }

  private drawPages(first?: number): void {
    const { players: all = [] } = this.checked?.report ?? {};
    const bowler = all.find((player) => identity(player) === this.filter.value);
    const every = this.checked ? rowsOf(this.checked) : [];
    const rows = bowler ? bowler.game_indexes.flatMap((i) => every[i] ?? []) : every;
    const players = bowler ? [bowler] : all;
    const scale = scaleOf(all);
    this.pages.games.show(rows.length, (from, to) => scoreSheet(rows.slice(from, to)), first);
    this.pages.bowlers.show(players.length, (from, to) => bowlerList(players.slice(from, to), scale), first);
    this.pages.corrections.show(
      this.corrections.length,
      (from, to) => correctionTable(this.corrections.slice(from, to)),
      first,
    );
  }
}
