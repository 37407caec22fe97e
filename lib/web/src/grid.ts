// A workbook's cells, a sheet at a time. The chosen cell is changed in the box above them.
import type { Edit, Sheet, Spot } from "./contents.js";
import { byId, count, fill, html } from "./dom.js";
import { Pages } from "./pages.js";

const moves: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function letters(column: number): string {
  return column <= 0 ? "" : letters(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

export class Grid {
  readonly element = byId("workbook", HTMLElement);
  private readonly chooser = byId("sheet", HTMLSelectElement);
  private readonly input = byId("cell", HTMLInputElement);
  private readonly label = byId("cell-name", HTMLElement);
  private readonly cells = byId("cells", HTMLElement);
  private readonly pages = new Pages(this.cells, "Rows", 200);
  private sheets: readonly Sheet[] = [];
  private spots: readonly Spot[] = [];
  private at = { sheet: 0, line: 1, column: 1 };
  private width = 1;

  constructor(changed: (edit: Edit) => void) {
    this.chooser.addEventListener("change", () => this.choose(this.chooser.selectedIndex, 1, 1));
    this.input.addEventListener("input", () => {
      const { sheet, line, column } = this.at;
      changed({ line, cell: { sheet, column }, from: 0, to: Infinity, text: this.input.value });
    });
    this.input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" || key === "Escape") this.chosen()?.focus();
    });
    this.cells.addEventListener("click", ({ target }) => {
      if (!(target instanceof HTMLTableCellElement) || target.dataset.line === undefined) return;
      this.choose(this.at.sheet, Number(target.dataset.line), target.cellIndex);
      this.chosen()?.focus();
    });
    this.cells.addEventListener("dblclick", () => this.edit());
    this.cells.addEventListener("keydown", (event) => {
      if (event.target instanceof HTMLTableCellElement) this.press(event);
    });
  }

  show(sheets: readonly Sheet[], spots: readonly Spot[]): void {
    this.sheets = sheets;
    this.spots = spots;
    const options = sheets.map(({ name }, i) => {
      const faults = spots.filter((spot) => spot.place.cell?.sheet === i).length;
      return html("option", {}, faults > 0 ? `${name} (${count(faults, "finding")})` : name);
    });
    fill(this.chooser, ...options);
    this.choose(this.at.sheet, this.at.line, this.at.column);
  }

  /** Goes to a finding, or else to the start, and leaves the keyboard where it is. */
  open(spot?: Spot): void {
    const { line = 1, cell: { sheet = 0, column = 1 } = {} } = spot?.place ?? {};
    this.choose(sheet, line, column);
    const cell = this.chosen();
    const scroller = cell?.closest(".scroller");
    if (cell && scroller)
      scroller.scrollTo(cell.offsetLeft - scroller.clientWidth / 2, cell.offsetTop - scroller.clientHeight / 2);
  }

  reveal(spot: Spot): void {
    this.open(spot);
    this.edit();
  }

  private edit(): void {
    this.input.focus();
    this.input.select();
  }

  private press(event: KeyboardEvent): void {
    const move = moves[event.key];
    if (move) {
      event.preventDefault();
      this.choose(this.at.sheet, this.at.line + move[0], this.at.column + move[1]);
      this.chosen()?.focus();
    } else if (event.key === "Enter") {
      this.edit();
    } else if (!event.ctrlKey && !event.metaKey && /^(.|Backspace|Delete)$/u.test(event.key)) {
      // The key itself then goes to the box, as in a spreadsheet.
      this.edit();
    }
  }

  private chosen(): HTMLElement | null {
    return this.cells.querySelector("td[tabindex]");
  }

  private choose(wanted: number, line: number, column: number): void {
    const sheet = wanted < this.sheets.length ? wanted : 0;
    const rows = this.sheets[sheet]?.rows ?? [];
    const height = Math.max(rows.length, 1);
    const faults = this.spots.map((spot) => spot.place).filter((place) => place.cell?.sheet === sheet);
    this.width = Math.max(
      1,
      ...Array.from(rows, (row) => row?.length ?? 0),
      ...faults.map((one) => one.cell?.column ?? 0),
    );
    this.at = { sheet, line: Math.max(1, Math.min(line, height)), column: Math.max(1, Math.min(column, this.width)) };
    this.chooser.selectedIndex = sheet;
    fill(this.label, `${letters(this.at.column)}${this.at.line}`);
    this.input.value = rows[this.at.line - 1]?.[this.at.column - 1] ?? "";

    const { scrollLeft = 0, scrollTop = 0 } = this.cells.querySelector(".scroller") ?? {};
    const focused = this.chosen() === document.activeElement;
    const faulty = new Set(faults.map((place) => `${place.line},${place.cell?.column}`));
    this.pages.show(height, (from, to) => this.table(rows, faulty, from, to), this.at.line - 1);
    this.cells.querySelector(".scroller")?.scrollTo(scrollLeft, scrollTop);
    if (focused) this.chosen()?.focus();
  }

  private table(rows: Sheet["rows"], faulty: Set<string>, from: number, to: number): Node {
    const columns = Array.from({ length: this.width }, (_, i) => i + 1);
    // Turning the page leaves the chosen cell behind, and one must still take the keyboard.
    const entry = this.at.line > from && this.at.line <= to ? this.at.line : from + 1;
    const cell = (line: number, column: number): Node => {
      const chosen = line === this.at.line && column === this.at.column;
      const attributes = {
        "data-line": line,
        tabindex: line === entry && column === this.at.column && 0,
        "aria-selected": chosen && "true",
        "aria-invalid": faulty.has(`${line},${column}`) && "true",
      };
      return html("td", attributes, rows[line - 1]?.[column - 1]);
    };
    const body = Array.from({ length: to - from }, (_, i) => from + i + 1).map((line) =>
      html("tr", {}, html("th", { scope: "row" }, line), ...columns.map((column) => cell(line, column))),
    );
    const corner = html("th", { scope: "col" }, html("span", { class: "spoken" }, "Row"));
    const head = html("tr", {}, corner, ...columns.map((column) => html("th", { scope: "col" }, letters(column))));
    const table = html(
      "table",
      { role: "grid", "aria-label": "Cells" },
      html("thead", {}, head),
      html("tbody", {}, ...body),
    );
    return html("div", { class: "scroller" }, table);
  }
}
