// The text box. The marks and the line numbers lie behind it, and are drawn for the lines in view.
import type { Spot } from "./contents.js";
import { byId, html } from "./dom.js";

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
      const mark = html("mark");
      mark.textContent = spot.text.slice(spot.at, (done = markEnd(spot)));
      return [before, mark];
    });
}

export class Editor {
  readonly element = byId("editor", HTMLElement);
  private readonly input = byId("text", HTMLTextAreaElement);
  private readonly marks = byId("marks", HTMLElement);
  private readonly numbers = byId("numbers", HTMLElement);
  private spots: readonly Spot[] = [];

  constructor(changed: (text: string) => void) {
    this.input.addEventListener("input", () => {
      this.draw();
      changed(this.input.value);
    });
    this.input.addEventListener("scroll", () => this.draw());
    new ResizeObserver(() => this.draw()).observe(this.input);
  }

  set text(text: string) {
    if (text !== this.input.value) this.input.value = text;
    this.mark([]);
  }

  focus(): void {
    this.input.focus();
  }

  mark(spots: readonly Spot[]): void {
    this.spots = spots;
    this.draw();
  }

  /** Scrolls to a finding, or else to the start, and leaves the keyboard where it is. */
  open(spot?: Spot): void {
    const letter = 0.6 * parseFloat(getComputedStyle(this.input).fontSize);
    const left = ((spot?.at ?? 0) + 8) * letter - this.input.clientWidth;
    this.input.scrollTo(left, (spot?.place.line ?? 0) * this.lineHeight() - this.input.clientHeight / 2);
  }

  reveal(spot: Spot): void {
    const start = this.input.value.split("\n", spot.place.line - 1).reduce((sum, line) => sum + line.length + 1, 0);
    this.input.setSelectionRange(start + spot.at, start + markEnd(spot));
    this.input.focus();
    this.open(spot);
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
    const marked = (line: number): (Node | string)[] =>
      markedLine(this.spots.filter(({ place }) => place.line === line));
    this.numbers.textContent = lines.join("\n");
    this.marks.replaceChildren(...lines.flatMap((line) => [...marked(line), "\n"]));
    this.numbers.style.translate = `0 ${above * height - scrollTop}px`;
    this.marks.style.translate = `${-scrollLeft}px ${above * height - scrollTop}px`;
  }
}
