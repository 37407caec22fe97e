// A workbook's cells, a sheet at a time. The chosen cell is changed in the box above them.
import { type Edit, keyOf, letters, type Place, type Sheet, type Spot } from "../contents.js";
import { bringIntoView, byId, fill, html } from "../dom.js";
import type { Layout } from "../job.js";
import { count } from "../text.js";
import { Pages } from "./pages.js";
import { isChecked } from "./roles.js";

/** What the last check says of the cells. */
interface Marks {
  faults: readonly Place[];
  stale: readonly Place[];
  layout?: Layout | undefined;
}

const moves: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Gives a function that says whether a column of a sheet is left unchecked. */
function uncheckedIn(layout: Layout | undefined, sheet: string | undefined): (column: number) => boolean {
  if (layout?.sheets.some(({ name, on }) => name === sheet && !on)) return () => true;
  // Where tables stand one above another, a column has no one role.
  const [table, another] = layout?.tables.filter(({ sheets }) => sheets.includes(sheet ?? "")) ?? [];
  const columns = new Set(
    another ? [] : table?.fields.filter((field) => !isChecked(field)).map(({ column }) => column),
  );
  return (column) => columns.has(column);
}

export class Grid {
  readonly element = byId("workbook", HTMLElement);
  private readonly chooser = byId("sheet", HTMLSelectElement);
  private readonly input = byId("cell", HTMLInputElement);
  private readonly label = byId("cell-name", HTMLElement);
  private readonly cells = byId("cells", HTMLElement);
  private readonly pages = new Pages(this.cells, "Rows", 200);
  private sheets: readonly Sheet[] = [];
  private changed: readonly Place[] = [];
  private marks: Marks = { faults: [], stale: [] };
  private at = { sheet: 0, line: 1, column: 1 };
  private width = 1;

  constructor(edited: (edit: Edit, cell: string) => void) {
    this.chooser.addEventListener("change", () => this.choose(this.chooser.selectedIndex, 1, 1));
    this.input.addEventListener("input", () => {
      const { sheet, line, column } = this.at;
      const place = { line, cell: { sheet, column } };
      edited({ ...place, from: 0, to: Infinity, text: this.input.value }, keyOf(place));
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

  /** The cells themselves are drawn with the next marks, so that keys are not kept waiting. */
  draw(sheets: readonly Sheet[], changed: readonly Place[]): void {
    this.sheets = sheets;
    this.changed = changed;
  }

  mark(marks: Marks): void {
    this.marks = marks;
    if (this.element.hidden) return;
    const options = this.sheets.map(({ name }, i) => {
      const faults = marks.faults.filter(({ cell }) => cell?.sheet === i).length;
      const off = marks.layout?.sheets.some((sheet) => sheet.name === name && !sheet.on);
      return html(
        "option",
        {},
        faults > 0 ? `${name} (${count(faults, "finding")})` : off ? `${name} (not checked)` : name,
      );
    });
    fill(this.chooser, ...options);
    this.choose(this.at.sheet, this.at.line, this.at.column);
  }

  /** Goes to a finding, or else to the start, and leaves the keyboard where it is. */
  open(spot?: Pick<Spot, "place">): void {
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
    bringIntoView((this.chosen() ?? this.input).getBoundingClientRect());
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
    const faulty = new Set(this.marks.faults.map(({ cell }) => (cell?.sheet === sheet ? cell.column : 0)));
    this.width = Math.max(1, ...Array.from(rows, (row) => row?.length ?? 0), ...faulty);
    this.at = { sheet, line: Math.max(1, Math.min(line, height)), column: Math.max(1, Math.min(column, this.width)) };
    this.chooser.selectedIndex = sheet;
    fill(this.label, `${letters(this.at.column)}${this.at.line}`);
    const text = rows[this.at.line - 1]?.[this.at.column - 1] ?? "";
    if (this.input.value !== text) this.input.value = text;

    const { scrollLeft = 0, scrollTop = 0 } = this.cells.querySelector(".scroller") ?? {};
    const focused = this.chosen() === document.activeElement;
    this.pages.show(height, (from, to) => this.table(from, to), this.at.line - 1);
    this.cells.querySelector(".scroller")?.scrollTo(scrollLeft, scrollTop);
    if (focused) this.chosen()?.focus();
  }

  private table(from: number, to: number): Node {
    const { sheet } = this.at;
    const { name, rows = [] } = this.sheets[sheet] ?? {};
    const [faulty, stale, changed] = [this.marks.faults, this.marks.stale, this.changed].map(
      (places) => new Set(places.map(keyOf)),
    );
    const unchecked = uncheckedIn(this.marks.layout, name);
    const columns = Array.from({ length: this.width }, (_, i) => i + 1);
    // Turning the page leaves the chosen cell behind, and one must still take the keyboard.
    const entry = this.at.line > from && this.at.line <= to ? this.at.line : from + 1;
    const cell = (line: number, column: number): Node => {
      const chosen = line === this.at.line && column === this.at.column;
      const key = keyOf({ line, cell: { sheet, column } });
      const attributes = {
        class: stale?.has(key) ? "stale" : changed?.has(key) ? "changed" : unchecked(column) && "unchecked",
        title: stale?.has(key) && "The spreadsheet will recalculate this formula",
        "data-line": line,
        tabindex: line === entry && column === this.at.column && 0,
        "aria-selected": chosen && "true",
        "aria-invalid": faulty?.has(key) && "true",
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
