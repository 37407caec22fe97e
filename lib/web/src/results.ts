// The right-hand side: score sheets and bowlers, as two tabs.
import { bowlerList, scaleOf } from "./bowlers.js";
import { byId, count, fill, html } from "./dom.js";
import type { Checked } from "./job.js";
import { Pages } from "./pages.js";
import { scoreSheet } from "./sheets.js";

export class Results {
  private readonly element = byId("results", HTMLElement);
  private readonly tabs = ["games", "bowlers"].map((name) => ({
    tab: byId(`${name}-tab`, HTMLButtonElement),
    panel: byId(name, HTMLElement),
  }));
  private readonly filter = byId("filter", HTMLSelectElement);
  private readonly games = new Pages(byId("games", HTMLElement), "Games", 50);
  private readonly bowlers = new Pages(byId("bowlers", HTMLElement), "Bowlers", 24);
  private checked: Checked | undefined;

  constructor() {
    this.tabs.forEach(({ tab }, i) => {
      tab.addEventListener("click", () => this.choose(i));
      tab.addEventListener("keydown", ({ key }) => {
        if (key !== "ArrowLeft" && key !== "ArrowRight") return;
        this.choose(1 - i);
        this.tabs[1 - i]?.tab.focus();
      });
    });
    this.filter.addEventListener("change", () => this.draw(0));
    for (const pages of [this.games, this.bowlers]) {
      addEventListener("beforeprint", () => pages.showAll(true));
      addEventListener("afterprint", () => pages.showAll(false));
    }
  }

  get showsBowlers(): boolean {
    return this.tabs[1]?.panel.hidden === false;
  }

  show(checked: Checked | undefined, fresh: boolean): void {
    this.checked = checked;
    const report = checked?.report;
    const any = report !== undefined && report.games.length + report.players.length > 0;
    this.element.hidden = !any;
    if (fresh && any) this.choose(report.games.length > 0 ? 0 : 1);
    byId("welcome", HTMLElement).hidden = any;
    fill(byId("game-count", HTMLElement), report?.game_count.toLocaleString("en"));
    fill(byId("bowler-count", HTMLElement), report?.player_count.toLocaleString("en"));

    const chosen = fresh ? "" : this.filter.value;
    const names = new Set([...(report?.games ?? []), ...(report?.players ?? [])].flatMap(({ name }) => name ?? []));
    // No league has so many bowlers, and so long a list would be slow to build.
    if (names.size > 1000) names.clear();
    const options = [...names].sort(new Intl.Collator().compare).map((name) => html("option", { value: name }, name));
    fill(this.filter, html("option", { value: "" }, "All bowlers"), ...options);
    this.filter.value = names.has(chosen) ? chosen : "";
    this.filter.hidden = names.size < 2;
    this.draw(fresh ? 0 : undefined);
  }

  private choose(chosen: number): void {
    this.tabs.forEach(({ tab, panel }, i) => {
      tab.ariaSelected = String(i === chosen);
      tab.tabIndex = i === chosen ? 0 : -1;
      panel.hidden = i !== chosen;
    });
  }

  private draw(first?: number): void {
    const { report, begun = [] } = this.checked ?? {};
    const wanted = ({ name }: { name: string | null }): boolean =>
      this.filter.value === "" || name === this.filter.value;
    const rows = (report?.games ?? []).map((game, i) => ({ game, begun: begun[i] })).filter((row) => wanted(row.game));
    const players = report?.players.filter(wanted) ?? [];
    const scale = scaleOf(report?.players ?? []);
    this.games.show(rows.length, (from, to) => scoreSheet(rows.slice(from, to)), first);
    this.bowlers.show(players.length, (from, to) => bowlerList(players.slice(from, to), scale), first);

    const note = (id: string, text: string | false | undefined): void => {
      fill(byId(id, HTMLElement), text).hidden = !text;
    };
    const capped = (shown: number, all: number, noun: string): string | false =>
      shown < all &&
      `Only the first ${count(shown, noun)} can be shown. The figures and the CSV cover all ${all.toLocaleString("en")}.`;
    const sheetless = report?.unchecked.length ?? 0;
    note(
      "games-note",
      report &&
        (capped(report.games.length, report.game_count, "game") ||
          (sheetless > 0 && "Games with a total and no balls have no sheet. They count under Bowlers.")),
    );
    note(
      "bowlers-note",
      report &&
        (capped(report.players.length, report.player_count, "bowler") ||
          (report.games.some((game) => game.standing !== 0) &&
            "These figures leave out games that are unfinished or have no score.")),
    );
  }
}
