// Holds the work and the latest answer about it. Every change goes through change(), and is checked and drawn.
import { actionsFor } from "./actions.js";
import { Checker } from "./checker.js";
import { button, byId, fill, html, onPress } from "./dom.js";
import { examples, exampleUnder } from "./examples.js";
import { chooseFile, hasChanged, onFile } from "./files.js";
import { History, onUndoKeys } from "./history.js";
import type { Checked, Refused, Saving } from "./job.js";
import { saveCsv, saveLayout, saveText } from "./saves.js";
import { guard, restore } from "./session.js";
import { sentence } from "./text.js";
import { Findings } from "./views/findings.js";
import { Input } from "./views/input.js";
import { LayoutView } from "./views/layout.js";
import { drawSettings, onSettings } from "./views/options.js";
import { Results } from "./views/results.js";
import { notify, say, sayAnswer } from "./views/verdict.js";
import {
  blank,
  isBlank,
  withChoice,
  withEdits,
  withEncoding,
  withSettings,
  withSource,
  withText,
  type Work,
} from "./work.js";

const typingPause = 80;
const waitingPause = 300;

const history = new History(restore());
let answer: Checked | Refused | undefined;
let timer = 0;
/** Work that a file or an example took the place of, and that only Undo can bring back. */
let replaced: Work[] = [];

const checker = new Checker();
const results = new Results();
const findings = new Findings((spot) => input.reveal(spot));
const layout = new LayoutView((choice) => change(withChoice(history.now, choice)));
const input = new Input({
  typed: (text) => change(withText(history.now, text), { run: "text" }),
  edited: (edit, run) => change(withEdits(history.now, [edit]), { run }),
  pasted: (bytes) => change(withSource(history.now, { name: "pasted text", bytes }), { fresh: true }),
  decoded: (encoding) => change(withEncoding(history.now, encoding), { fresh: true }),
});

/** Keys come in a `run`. `fresh` work has nothing to do with the last. */
function change(next: Work, { run, fresh = false }: { run?: string; fresh?: boolean } = {}): void {
  if (fresh && next !== blank && next.source !== history.now.source) replaced.push(history.now);
  history.step(next, run);
  refresh(fresh, run === undefined ? 0 : typingPause);
}

function walk(way: "undo" | "redo"): void {
  const before = history.now.source;
  history[way]();
  replaced = replaced.filter((work) => work !== history.now);
  const after = history.now.source;
  refresh(after.name !== before.name || after.file !== before.file);
  input.showChange(before, after);
}

function refresh(fresh: boolean, pause = 0): void {
  drawWork();
  // An answer about the old work would put its marks and fixes in the wrong places.
  checker.stop();
  clearTimeout(timer);
  const idle = isBlank(history.now.source);
  if (fresh || idle) drawAnswer(undefined, true);
  // A notice that a file has changed holds until another is opened.
  if (fresh || history.now.source.file === undefined) notify();
  drawBusy(!idle);
  if (idle) say("idle");
  else if (pause > 0) timer = window.setTimeout(() => check(fresh), pause);
  else check(fresh);
}

function check(fresh: boolean): void {
  const wait = (): void => say("busy", "Checking…", history.now.source.name ?? "");
  if (fresh) wait();
  else timer = window.setTimeout(wait, waitingPause);
  checker.run({ work: history.now }, (next) => {
    if ("csv" in next) return;
    clearTimeout(timer);
    const { source } = history.now;
    if (source.contents === undefined && next.contents) {
      history.now = { ...history.now, source: { ...source, contents: next.contents, opened: next.contents } };
      drawWork();
    }
    drawAnswer(next, fresh);
    sayAnswer(next, history.now.source);
    drawBusy(false);
  });
  watchFile();
}

function drawBusy(busy: boolean): void {
  byId("output", HTMLElement).ariaBusy = String(busy);
}

function drawWork(): void {
  input.draw(history.now.source);
  drawSettings(history.now.settings);
  byId("undo", HTMLElement).ariaDisabled = String(!history.canUndo);
  byId("redo", HTMLElement).hidden = !history.canRedo;
  byId("clear", HTMLElement).hidden = history.now === blank;
}

function drawAnswer(next: typeof answer, fresh: boolean): void {
  answer = next;
  const work = history.now;
  const checked = next && "report" in next ? next : undefined;
  const apply = (changed: Work): void => {
    if (history.now === work) change(changed);
  };
  input.mark(next, work.source, fresh);
  layout.draw(next?.layout);
  findings.draw(checked, checked && actionsFor(work, checked, apply, () => layout.reveal()), fresh);
  results.draw(checked, work.source, fresh);
}

function save(what: Saving): void {
  void results.whileSaving(saveCsv(history.now, what)).then((refusal) => {
    if (refusal !== undefined) notify(`Not saved. ${sentence(refusal)}.`);
  });
}

function watchFile(): void {
  const { file } = history.now.source;
  if (file === undefined) return;
  void hasChanged(file).then((changed) => {
    if (!changed || file !== history.now.source.file) return;
    notify(
      `${file.name} has changed since it was opened. This page still shows it as it was.`,
      button("Open it again", { class: "primary" }, chooseFile),
    );
  });
}

onSettings((changed) => change(withSettings(history.now, changed)));
onFile({
  reading: drawBusy,
  refuse: notify,
  take: ({ source, layoutFile, settings = {} }) => {
    const work = source ? withSettings(withSource(history.now, source), settings) : history.now;
    change(layoutFile ? withSettings(work, { layoutFile, choices: [] }) : work, { fresh: true });
  },
});
onUndoKeys(walk);
onPress("undo", () => walk("undo"));
onPress("redo", () => {
  walk("redo");
  if (!history.canRedo) byId("undo", HTMLElement).focus();
});
onPress("clear", () => {
  change(blank, { fresh: true });
  input.focus();
});
onPress("open", chooseFile);
onPress("open-layout", chooseFile);
onPress("try-rules", () => change(exampleUnder(history.now.settings.rules), { fresh: true }));
onPress("print", () => print());
onPress("save-text", () => saveText(history.now));
onPress("save-layout", () => answer?.layout && saveLayout(history.now, answer.layout));
onPress("save", () => save("games"));
onPress("save-tab", () => save(results.tab));
fill(
  byId("examples", HTMLElement),
  html("span", {}, "Examples"),
  ...Object.entries(examples).map(([title, work]) => button(title, {}, () => change(work, { fresh: true }))),
);
addEventListener("focus", watchFile);
guard(
  () => history.now,
  () => replaced,
);
checker.start();
refresh(true);
