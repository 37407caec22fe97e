// The left-hand card: the source as text or as cells, with its faults marked.
import { changedCells, type Edit, type Spot, spotsIn } from "../contents.js";
import { byId, fill, html } from "../dom.js";
import { encodings } from "../encodings.js";
import type { Checked, Refused } from "../job.js";
import { isBlank, type Source } from "../work.js";
import { Editor } from "./editor.js";
import { Grid } from "./grid.js";
import { rowsOf, scoreSheet } from "./sheets.js";

interface Handlers {
  typed: (text: string) => void;
  /** `cell` names the cell. */
  edited: (edit: Edit, cell: string) => void;
  /** More text than the box could hold without freezing. */
  pasted: (bytes: Blob) => void;
  decoded: (encoding: string) => void;
}

const maxEditedLength = 1 << 20;

export class Input {
  private readonly editor: Editor;
  private readonly grid: Grid;
  private readonly encoding = byId("encoding", HTMLSelectElement);
  private checked: Checked | undefined;

  constructor({ typed, edited, pasted, decoded }: Handlers) {
    this.editor = new Editor(typed, () => this.drawLive());
    this.grid = new Grid(edited);
    this.encoding.addEventListener("change", () => decoded(this.encoding.value));
    this.editor.element.addEventListener("paste", (event) => {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (text.length <= maxEditedLength) return;
      event.preventDefault();
      pasted(new Blob([text]));
    });
  }

  draw(source: Source): void {
    const { text, sheets } = source.contents ?? {};
    fill(byId("name", HTMLElement), source.name ?? "Your games");
    this.editor.element.hidden = text === undefined;
    this.grid.element.hidden = sheets === undefined;
    byId("unshown", HTMLElement).hidden = source.contents === undefined || text !== undefined || sheets !== undefined;
    byId("save-text", HTMLElement).hidden = isBlank(source) || source.bytes !== undefined || text === undefined;
    this.editor.text = text ?? "";
    if (sheets) this.grid.draw(sheets, changedCells(source.opened, source.contents));
  }

  mark(answer: Checked | Refused | undefined, source: Source, fresh: boolean): void {
    this.checked = answer && "report" in answer ? answer : undefined;
    const spotOf = spotsIn(source.contents ?? {});
    const spots = this.checked?.report.places?.flatMap((place) => spotOf(place) ?? []) ?? [];
    this.editor.mark(source.contents?.sheets ? [] : spots);
    this.grid.mark({
      faults: spots.map(({ place }) => place),
      stale: this.checked?.stale ?? [],
      layout: answer?.layout,
    });
    if (fresh) this.view().open(spots[0]);
    this.drawLive();
    // The menu must not go while the file is checked under the encoding that was just chosen.
    if (answer || source.encoding === undefined) this.drawEncodings(answer?.names ?? {}, source.encoding);
  }

  reveal(spot: Spot): void {
    this.view().reveal(spot);
  }

  /** Goes to what Undo or Redo has changed. */
  showChange(before: Source, after: Source): void {
    const [cell] = before.opened === after.opened ? changedCells(before.contents, after.contents) : [];
    if (cell) this.grid.open({ place: cell });
    const [old, text] = [before.contents?.text, after.contents?.text];
    if (old !== undefined && text !== undefined && old !== text) this.editor.putCaretAfterChange(old);
  }

  focus(): void {
    this.editor.focus();
  }

  private view(): Editor | Grid {
    return this.grid.element.hidden ? this.editor : this.grid;
  }

  /** On a small screen the results are out of sight, so the game in hand stands over the text. */
  private drawLive(): void {
    const typed = this.checked?.layout === undefined && !this.editor.element.hidden;
    const rows = this.checked && typed ? rowsOf(this.checked) : [];
    const line = this.editor.line;
    const row = rows.filter(({ game }) => (game.line ?? 0) <= line).at(-1) ?? rows[0];
    fill(byId("live", HTMLElement), row && scoreSheet([row]));
  }

  private drawEncodings(names: Record<string, string>, chosen = ""): void {
    const options = Object.entries(names).map(([value, name]) =>
      html("option", { value }, name === "" ? encodings[value] : `${name} · ${encodings[value]}`),
    );
    fill(
      this.encoding,
      html("option", { value: "", disabled: true }, "Choose the name that reads rightly"),
      ...options,
    );
    this.encoding.value = chosen in names ? chosen : "";
    byId("saved-as", HTMLElement).hidden = options.length === 0;
  }
}
