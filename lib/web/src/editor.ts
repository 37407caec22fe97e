// The text box. A copy of its text lies behind it, to carry the marks and the line numbers.
import type { Spot } from "./contents.js";
import { byId, html } from "./dom.js";

/** A mark runs from its fault to the next separator. */
function markEnd({ text, at }: Spot): number {
  return at + (/^([^,;|\s"\]]+|.?)/u.exec(text.slice(at, at + 40))?.[0].length ?? 0);
}

export class Editor {
  readonly element = byId("editor", HTMLElement);
  private readonly input = byId("text", HTMLTextAreaElement);
  private readonly marks = byId("marks", HTMLElement);
  private readonly numbers = byId("numbers", HTMLElement);

  constructor(changed: (text: string) => void) {
    this.input.addEventListener("input", () => {
      this.number();
      changed(this.input.value);
    });
    this.input.addEventListener("scroll", () => this.follow());
  }

  set text(text: string) {
    if (text !== this.input.value) this.input.value = text;
    this.mark([]);
    this.number();
  }

  focus(): void {
    this.input.focus();
  }

  mark(spots: readonly Spot[]): void {
    const text = this.input.value;
    const starts = spots.length > 0 ? this.lineStarts() : [];
    const pieces: (Node | string)[] = [];
    let done = 0;
    for (const spot of [...spots].sort((a, b) => a.place.line - b.place.line || a.at - b.at)) {
      const start = starts[spot.place.line - 1] ?? 0;
      if (start + spot.at < done) continue;
      const mark = html("mark");
      mark.textContent = spot.text.slice(spot.at, markEnd(spot));
      pieces.push(text.slice(done, start + spot.at), mark);
      done = start + markEnd(spot);
    }
    this.marks.replaceChildren(...pieces);
    this.follow();
  }

  reveal(spot: Spot): void {
    const start = this.lineStarts()[spot.place.line - 1] ?? 0;
    this.input.setSelectionRange(start + spot.at, start + markEnd(spot));
    this.input.focus();
    const { lineHeight, fontSize } = getComputedStyle(this.input);
    const letter = 0.6 * parseFloat(fontSize);
    this.input.scrollTo(
      (spot.at + 8) * letter - this.input.clientWidth,
      spot.place.line * parseFloat(lineHeight) - this.input.clientHeight / 2,
    );
  }

  private lineStarts(): number[] {
    return [0, ...Array.from(this.input.value.matchAll(/\n/g), (match) => match.index + 1)];
  }

  private number(): void {
    const numbers = this.lineStarts()
      .map((_, i) => i + 1)
      .join("\n");
    if (numbers !== this.numbers.textContent) this.numbers.textContent = numbers;
  }

  private follow(): void {
    this.marks.style.translate = `${-this.input.scrollLeft}px ${-this.input.scrollTop}px`;
    this.numbers.style.translate = `0 ${-this.input.scrollTop}px`;
  }
}
