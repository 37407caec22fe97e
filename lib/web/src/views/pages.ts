// A long list, shown a page at a time.
import { button, fill, html } from "../dom.js";

export class Pages {
  private page = 0;
  private length = 0;
  private draw: (from: number, to: number) => Node = () => new DocumentFragment();
  private readonly body = html("div");
  private readonly range = html("span", { "aria-live": "polite" });
  private readonly previous = button("Previous", {}, () => this.turn(-1));
  private readonly next = button("Next", {}, () => this.turn(1));
  private readonly controls: HTMLElement;

  constructor(
    parent: HTMLElement,
    private readonly noun: string,
    private readonly size: number,
  ) {
    this.controls = html(
      "nav",
      { class: "pages", "aria-label": noun, hidden: true },
      this.range,
      this.previous,
      this.next,
    );
    parent.append(this.body, this.controls);
  }

  /** Shows a new list, at the page of an item or else at the same page. */
  show(length: number, draw: (from: number, to: number) => Node, item = this.page * this.size): void {
    this.length = length;
    this.draw = draw;
    this.goTo(item);
  }

  /** Shows the page that holds an item. */
  goTo(item: number): void {
    this.page = Math.floor(Math.max(0, Math.min(item, this.length - 1)) / this.size);
    const from = this.page * this.size;
    const to = Math.min(from + this.size, this.length);
    fill(this.body, this.length > 0 && this.draw(from, to));
    const [first, last, all] = [from + 1, to, this.length].map((number) => number.toLocaleString("en"));
    fill(this.range, `${this.noun} ${first}–${last} of ${all}`);
    this.controls.hidden = this.length <= this.size;
    // A button that is really disabled would drop the keyboard's focus.
    this.previous.ariaDisabled = String(from === 0);
    this.next.ariaDisabled = String(to === this.length);
  }

  /** For printing: the whole list, or the page again. */
  showAll(all: boolean): void {
    if (all) fill(this.body, this.length > 0 && this.draw(0, this.length));
    else this.goTo(this.page * this.size);
  }

  private turn(by: number): void {
    this.goTo((this.page + by) * this.size);
    if (this.body.getBoundingClientRect().top < 0) this.body.scrollIntoView();
  }
}
