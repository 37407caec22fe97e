// The text box. The marks and the line numbers lie behind it, and are drawn for the lines in view.
import type { Spot } from "../contents.js";
import { bringIntoView, byId, html } from "../dom.js";

/** A mark runs from its fault to the next separator. */
function markEnd({ text, at }: Spot): number {
  return at + (/^([^,;|\s"\]]+|.?)/u.exec(text.slice(at, at + 40))?.[0].length ?? 0);
}

/** A line as far as its last mark. Its text is unseen, and only puts the marks in their places. */
function markedLine(spots: Spot[]): (Node | string)[] {
  let done = 0;
  return spots
    .sort((a, b) => a.at - b.at)
    .flatMap((spot) => {
      if (spot.at < done) return [];
      const before = spot.text.slice(done, spot.at);
      const mark = html("mark", { "data-line": spot.place.line, "data-end": markEnd(spot) });
      mark.textContent = spot.text.slice(spot.at, (done = markEnd(spot)));
      return [before, mark];
    });
}

export class Editor {
  readonly element = byId("editor", HTMLElement);
  private readonly input = byId("text", HTMLTextAreaElement);
  private readonly marks = byId("marks", HTMLElement);
  private readonly numbers = byId("numbers", HTMLElement);
  private spots = new Map<number, Spot[]>();

  constructor(changed: (text: string) => void, moved: () => void) {
    this.input.addEventListener("input", () => changed(this.input.value));
    // Browsers differ in which of these they send when the caret moves.
    for (const type of ["selectionchange", "keyup", "click"]) this.input.addEventListener(type, moved);
    this.input.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.input);
  }

  set text(text: string) {
    if (text !== this.input.value) {
      this.input.value = text;
      this.spots.clear();
    }
    this.draw();
  }

  /** The caret's, from 1. */
  get line(): number {
    return this.input.value.slice(0, this.input.selectionEnd).split("\n").length;
  }

  focus(): void {
    this.input.focus();
  }

  mark(spots: readonly Spot[]): void {
    this.spots = new Map(spots.map(({ place }) => [place.line, []]));
    for (const spot of spots) this.spots.get(spot.place.line)?.push(spot);
    this.draw();
  }

  /** Scrolls to a finding, or else to the start, and leaves the keyboard where it is. Gives its mark. */
  open(spot?: Spot): HTMLElement | undefined {
    this.scrollToLine(spot?.place.line ?? 0);
    // Only the drawn mark knows how wide tabs and other scripts are.
    const marks = this.marks.querySelectorAll<HTMLElement>(`mark[data-line="${spot?.place.line}"]`);
    const mark = [...marks].find(({ dataset }) => Number(dataset.end) > (spot?.at ?? 0)) ?? [...marks].at(-1);
    const { clientWidth } = this.input;
    const right = mark ? mark.offsetLeft + mark.offsetWidth : 0;
    this.input.scrollLeft = right < 0.9 * clientWidth ? 0 : right - clientWidth / 2;
    return mark;
  }

  reveal(spot: Spot): void {
    const start = this.input.value.split("\n", spot.place.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    this.input.setSelectionRange(start + spot.at, start + markEnd(spot));
    this.input.focus({ preventScroll: true });
    bringIntoView((this.open(spot) ?? this.input).getBoundingClientRect());
  }

  /** Puts the caret where the text stops differing from an older one. */
  putCaretAfterChange(old: string): void {
    const { value } = this.input;
    const shared = Math.min(old.length, value.length);
    let [start, end] = [0, 0];
    while (start < shared && old[start] === value[start]) ++start;
    while (start + end < shared && old.at(-1 - end) === value.at(-1 - end)) ++end;
    this.input.setSelectionRange(value.length - end, value.length - end);
    this.scrollToLine(this.line);
  }

  private scrollToLine(line: number): void {
    this.input.scrollTop = line * this.lineHeight() - this.input.clientHeight / 2;
    this.draw();
  }

  private lineHeight(): number {
    return parseFloat(getComputedStyle(this.input).lineHeight);
  }

  private draw(): void {
    const { scrollTop, scrollLeft, clientHeight, value } = this.input;
    const height = this.lineHeight();
    const above = Math.max(0, Math.floor(scrollTop / height) - 1);
    const last = value.split("\n", Math.ceil((scrollTop + clientHeight) / height)).length;
    const lines = Array.from({ length: last - above }, (_, i) => above + i + 1);
    this.numbers.textContent = lines.join("\n");
    this.marks.replaceChildren(...lines.flatMap((line) => [...markedLine(this.spots.get(line) ?? []), "\n"]));
    this.numbers.style.translate = `0 ${above * height - scrollTop}px`;
    this.marks.style.translate = `${-scrollLeft}px ${above * height - scrollTop}px`;
  }
}
