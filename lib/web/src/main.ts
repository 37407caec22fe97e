// The page's one piece of state is its source. Each change to that, or to an option, is checked.
import type { Finding } from "../../js/src/types.js";
import { Checker } from "./checker.js";
import { type Edit, edited, type Spot, spotsIn } from "./contents.js";
import { button, byId, fill, html } from "./dom.js";
import { Editor } from "./editor.js";
import { examples } from "./examples.js";
import { download, onFile } from "./files.js";
import { type Action, findingItem } from "./findings.js";
import type { Fix } from "./fixes.js";
import { Grid } from "./grid.js";
import type { Checked, Source } from "./job.js";
import { chosenOptions, onOptionChange, partial, rules } from "./options.js";
import { Pages } from "./pages.js";
import { Results } from "./results.js";
import { say, sayRefusal, sayReport } from "./verdict.js";

const blank: Source = { name: null, contents: { text: "" } };
const typingPause = 80;
const maxEditedLength = 1 << 20;

let source = blank;
let timer = 0;
/** What each button replaced, since the last typing. That has the text box's own undo. */
const history: { source: Source; rules: string }[] = [];

const checker = new Checker();
const saver = new Checker();
const results = new Results();
const findings = new Pages(byId("findings", HTMLElement), "Findings", 10);
const encoding = byId("encoding", HTMLSelectElement);
const fixAll = byId("fix-all", HTMLButtonElement);
const editor = new Editor((text) => typed({ name: text === "" ? null : source.name, contents: { text } }));
const grid = new Grid((edit) => typed(after([edit])));

function after(edits: Edit[]): Source {
  return { name: source.name, contents: edited(source.contents ?? {}, edits) };
}

function isBlank(): boolean {
  return source.file === undefined && source.contents?.text?.trim() === "";
}

function typed(next: Source): void {
  source = next;
  history.length = 0;
  showButtons();
  // An answer about the old text would put its marks and fixes in the wrong places.
  checker.stop();
  clearTimeout(timer);
  timer = window.setTimeout(check, typingPause);
}

/** Changes the source on a button's word. A fresh one has nothing to do with the last. */
function replace(next: Source, fresh: boolean): void {
  if (!isBlank()) history.push({ source, rules: rules.value });
  use(next, fresh);
}

function use(next: Source, fresh: boolean): void {
  source = next;
  showSource();
  if (fresh) showAnswer(undefined, true);
  check(fresh);
}

function check(fresh = false): void {
  clearTimeout(timer);
  checker.stop();
  if (isBlank()) {
    say("idle");
    showAnswer(undefined, true);
    return;
  }
  const wait = (): void => say("busy", "Checking…", source.name ?? "");
  if (fresh) wait();
  else timer = window.setTimeout(wait, 300);
  checker.run({ source, options: chosenOptions() }, (answer) => {
    clearTimeout(timer);
    if (!("report" in answer)) {
      if ("refusal" in answer) showRefusal(answer.refusal);
      showAnswer(undefined, fresh);
      return;
    }
    if (source.contents === undefined) {
      source = { ...source, contents: answer.contents };
      showSource();
    }
    sayReport(answer.report);
    showAnswer(answer, fresh);
  });
}

function showRefusal(refusal: string): void {
  const line = /^(line \d+) is not .* --encoding /.exec(refusal)?.[1];
  const advice = "cannot be read as text; choose below how the file was saved, or save it as CSV UTF-8 or xlsx";
  sayRefusal(line === undefined ? refusal : `${line} ${advice}`);
  if (line !== undefined) byId("saved-as", HTMLElement).hidden = false;
}

function showButtons(): void {
  encoding.value = source.encoding ?? "";
  byId("saved-as", HTMLElement).hidden = source.encoding === undefined;
  fill(byId("name", HTMLElement), source.name ?? "Your games");
  byId("undo", HTMLElement).hidden = history.length === 0;
  byId("clear", HTMLElement).hidden = isBlank();
  byId("save-text", HTMLElement).hidden = isBlank() || source.file !== undefined || source.contents?.text === undefined;
}

function showSource(): void {
  const { text, sheets } = source.contents ?? {};
  editor.element.hidden = text === undefined;
  grid.element.hidden = sheets === undefined;
  byId("unshown", HTMLElement).hidden = source.contents === undefined || text !== undefined || sheets !== undefined;
  editor.text = text ?? "";
  showButtons();
}

/** A button that takes its finding away takes the keyboard's focus with it. */
function fromFinding(run: () => void): () => void {
  const checked = source;
  return () => {
    if (source !== checked) return;
    run();
    byId("verdict", HTMLElement).focus({ preventScroll: true });
  };
}

function actionFor({ explanation }: Finding, fix: Fix | undefined): Action | undefined {
  if (fix) return { ...fix, run: fromFinding(() => replace(after([fix.edit]), false)) };
  if (!explanation.includes("--partial") || partial.checked) return undefined;
  return { label: "Take unfinished games", sure: false, run: fromFinding(() => partial.click()) };
}

/** A button for each rule set under which the whole file is right. */
function showAdvice(advice = ""): void {
  const named = Array.from(advice.matchAll(/--rules (\S+)/g), (match) => match[1]);
  const buttons = [...rules.options]
    .filter(({ value }) => named.includes(value))
    .map((option) => {
      const choose = (): void => {
        option.selected = true;
        check();
      };
      return button(`Use ${option.text} rules`, { class: "primary" }, fromFinding(choose));
    });
  const words = html("p", {}, "All of this is right under other rules.");
  fill(byId("advice", HTMLElement), words, ...buttons).hidden = buttons.length === 0;
}

function showAnswer(checked: Checked | undefined, fresh: boolean): void {
  const { contents = {}, fixes = [], report } = checked ?? {};
  const errors = report?.errors ?? [];
  const spots = errors.map(spotsIn(contents));
  const placed = spots.filter((spot): spot is Spot => spot !== undefined);
  const sheets = source.contents?.sheets;
  const view = sheets ? grid : editor;
  if (sheets) grid.show(sheets, placed);
  else editor.mark(placed);
  if (fresh) view.open(placed[0]);

  const items = errors.map((finding, i) => ({ finding, spot: spots[i], action: actionFor(finding, fixes[i]) }));
  const item = ({ finding, spot, action }: (typeof items)[number]): Node =>
    findingItem(finding, spot && (() => view.reveal(spot)), action);
  findings.show(items.length, (from, to) => html("ol", {}, ...items.slice(from, to).map(item)), fresh ? 0 : undefined);
  const sure = fixes.flatMap((fix) => (fix?.sure ? fix.edit : []));
  fixAll.hidden = sure.length < 2;
  fixAll.onclick = fromFinding(() => replace(after(sure), false));

  showAdvice(report?.advice);
  results.show(checked, fresh);
  const rulesName = rules.selectedOptions[0]?.text;
  fill(
    byId("print-title", HTMLElement),
    html("b", {}, source.name ?? "Score sheets"),
    html("span", {}, `${rulesName} rules`),
  );
}

function saveCsv(): void {
  const [save, ending] = results.showsBowlers ? (["players_csv", "bowlers"] as const) : (["csv", "games"] as const);
  const name = `${source.name?.replace(/\.\w+$/, "") ?? "tenpin"}-${ending}.csv`;
  const pressed = byId("save", HTMLElement);
  pressed.ariaBusy = "true";
  saver.run({ source, options: chosenOptions(), save }, (answer) => {
    pressed.ariaBusy = "false";
    if ("refusal" in answer) say("refused", "Not saved", answer.refusal);
    if ("file" in answer) download(name, answer.file);
  });
}

function onPress(id: string, run: () => void): void {
  byId(id, HTMLButtonElement).addEventListener("click", run);
}

onOptionChange(check);
encoding.addEventListener("change", () => {
  const { name, file } = source;
  if (file) use({ name, file, ...(encoding.value !== "" && { encoding: encoding.value }) }, true);
});
onFile(
  (file) => replace({ name: file.name, file }, true),
  (problem) => {
    replace(blank, true);
    sayRefusal(problem);
  },
);
// So much text would freeze the box, so it is taken as a file is.
editor.element.addEventListener("paste", (event) => {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  if (text.length <= maxEditedLength) return;
  event.preventDefault();
  replace({ name: "pasted text", file: new Blob([text]) }, true);
});
onPress("save", saveCsv);
onPress("print", () => print());
onPress("save-text", () => download(source.name ?? "games.txt", new Blob([source.contents?.text ?? ""])));
onPress("clear", () => {
  replace(blank, true);
  editor.focus();
});
onPress("undo", () => {
  const last = history.pop();
  if (last === undefined) return;
  rules.value = last.rules;
  use(last.source, last.source.name !== source.name);
  if (history.length === 0) byId("open", HTMLElement).focus();
});
fill(
  byId("examples", HTMLElement),
  html("span", {}, "Examples"),
  ...examples.map((example) =>
    button(example.title, {}, () => {
      if (!isBlank()) history.push({ source, rules: rules.value });
      rules.value = example.rules;
      use(example.source, true);
    }),
  ),
);
showSource();
checker.start();
