// Undo and Redo, over whole states.

const mostSteps = 500;
const runPause = 1000;

export class History<State> {
  private readonly past: State[] = [];
  private future: State[] = [];
  private run: { name: string; time: number } | undefined;

  /** Setting `now` makes no step. */
  constructor(public now: State) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes of one `run` with no pause between them, such as keys in one cell, are one step. */
  step(next: State, run?: string): void {
    const time = performance.now();
    if (run === undefined || run !== this.run?.name || time - this.run.time > runPause) this.past.push(this.now);
    if (this.past.length > mostSteps) this.past.shift();
    this.run = run === undefined ? undefined : { name: run, time };
    this.future = [];
    this.now = next;
  }

  undo(): void {
    this.move(this.past, this.future);
  }

  redo(): void {
    this.move(this.future, this.past);
  }

  private move(from: State[], to: State[]): void {
    const next = from.pop();
    if (next === undefined) return;
    to.push(this.now);
    this.now = next;
    this.run = undefined;
  }
}

/** Takes over the browser's own undo, which knows only one box and forgets what a button does. */
export function onUndoKeys(walk: (way: "undo" | "redo") => void): void {
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // A keyboard with no Latin letters has the shortcut where Z would be.
    const key = /^[ -~]$/.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
    if (key !== "z" && !(key === "y" && event.ctrlKey)) return;
    event.preventDefault();
    walk(key === "y" || event.shiftKey ? "redo" : "undo");
  });
  addEventListener("beforeinput", (event) => {
    if (event.inputType !== "historyUndo" && event.inputType !== "historyRedo") return;
    event.preventDefault();
    walk(event.inputType === "historyUndo" ? "undo" : "redo");
  });
}
