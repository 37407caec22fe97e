// How a table or a tree was read: each column or key under a menu of roles, and each sheet with a switch.
import { byId, fill, html } from "../dom.js";
import type { Field, Layout, Table } from "../job.js";
import { count } from "../text.js";
import type { Choice } from "../work.js";
import { extents, isChecked, roleOptions } from "./roles.js";

const mostTables = 20;
const mostFields = 400;

export class LayoutView {
  private readonly element = byId("layout", HTMLDetailsElement);
  private readonly body = byId("tables", HTMLElement);
  private drawn = "";

  constructor(private readonly choose: (choice: Choice) => void) {}

  draw(layout: Layout | undefined): void {
    const { tables = [], sheets = [], whole = false, handicap = false } = layout ?? {};
    this.element.hidden = tables.length + sheets.length === 0;
    byId("save-layout", HTMLElement).hidden = !whole;
    const drawn = JSON.stringify([tables, sheets, handicap]);
    if (drawn === this.drawn) return;
    this.drawn = drawn;

    // A choice draws its own menu again, which must stay where it is and keep the keyboard.
    const focused = this.body.contains(document.activeElement) && document.activeElement?.getAttribute("data-key");
    const scrolled = this.scrollers().map(({ scrollLeft }) => scrollLeft);
    const hidden = tables.length > mostTables || tables.some(({ fields }) => fields.length > mostFields);
    fill(
      this.body,
      sheets.length > 0 &&
        html("fieldset", {}, html("legend", {}, "Sheets to check"), ...sheets.map((one) => this.switch(one))),
      ...tables.slice(0, mostTables).map((table, i) => this.table(table, i, tables.length > 1, handicap)),
      hidden && html("p", { class: "aside" }, "The rest is too large to show. The saved layout has all of it."),
    );
    this.scrollers().forEach((scroller, i) => (scroller.scrollLeft = scrolled[i] ?? 0));
    [...this.body.querySelectorAll<HTMLElement>("[data-key]")]
      .find(({ dataset }) => dataset.key === focused)
      ?.focus({ preventScroll: true });
  }

  reveal(): void {
    this.element.open = true;
    this.body.querySelector("select")?.focus();
  }

  private scrollers(): Element[] {
    return [...this.body.querySelectorAll(".scroller")];
  }

  private switch({ name, on }: Layout["sheets"][number]): Node {
    const box = html("input", { type: "checkbox", checked: on, "data-key": `sheet ${name}` });
    box.addEventListener("change", () => this.choose({ sheet: name, on: box.checked }));
    return html("label", { class: on ? "check" : "check unchecked" }, box, name);
  }

  private menu(label: string, key: string, options: Node[], choice: (value: string) => Choice): Node {
    const menu = html("select", { "aria-label": label, "data-key": key }, ...options);
    menu.addEventListener("change", () => {
      this.drawn = "";
      this.choose(choice(menu.value));
    });
    return menu;
  }

  private table({ id, extent, sheets, fields: all }: Table, index: number, several: boolean, handicap: boolean): Node {
    const fields = all.slice(0, mostFields);
    // A key is known by its whole path, of which the indexes say nothing.
    const nameOf = ({ name }: Field): string =>
      extent === undefined ? name.replaceAll("/*", "").slice(1).replaceAll("/", " › ") || "(each item)" : name;
    const row = (tag: "td" | "th", content: (field: Field) => Node | string | undefined): Node =>
      html(
        "tr",
        {},
        ...fields.map((field) =>
          html(
            tag,
            { class: !isChecked(field, handicap) && "unchecked", scope: tag === "th" && "col" },
            content(field),
          ),
        ),
      );
    const roles = (field: Field): Node =>
      this.menu(`Role of ${nameOf(field)}`, `${index} ${field.name}`, roleOptions(field), (role) => ({
        table: id,
        field: field.name,
        role,
      }));
    const depth = Math.max(0, ...fields.map(({ values }) => values.length));
    const values = Array.from({ length: depth }, (_, i) => row("td", (field) => field.values[i]));

    const shapes = Object.entries(extents).map(([value, label]) =>
      html("option", { value, selected: value === extent }, label),
    );
    const where = sheets.length > 3 ? count(sheets.length, "sheet") : sheets.join(", ");
    return html(
      "div",
      { class: "table" },
      html(
        "p",
        {},
        several && html("b", {}, `Table ${index + 1}${where && ` · ${where}`}`),
        extent === "column" && html("span", {}, "Each game runs down a column, and is shown here on its side."),
        extent !== undefined &&
          extent in extents &&
          html(
            "span",
            {},
            "A game takes up ",
            this.menu("A game takes up", String(index), shapes, (value) => ({ table: id, extent: value })),
          ),
      ),
      html(
        "div",
        { class: "scroller" },
        html("table", {}, html("thead", {}, row("td", roles), row("th", nameOf)), html("tbody", {}, ...values)),
      ),
    );
  }
}
