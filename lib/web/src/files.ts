// Files in. None leaves the device.
import { byId } from "./dom.js";
import { ruleSets } from "./rules.js";
import type { Settings, Source } from "./work.js";

/** A file of scores, a layout for it, or both. */
export interface Opened {
  source?: Source;
  layoutFile?: NonNullable<Settings["layoutFile"]>;
  /** Those under which the games were saved. */
  settings?: Pick<Settings, "rules" | "partial"> | undefined;
}

const maxFileBytes = 256 << 20;
const maxLayoutBytes = 1 << 20;
const wanted = "Open a spreadsheet or a text file of scores";

/** By the type that the browser gives a file, or by how the file starts. */
const foreign: [RegExp, string][] = [
  [
    /^image\/|^\x89PNG|^\xFF\xD8\xFF|^GIF8/,
    `is a picture, and tenpin cannot read scores from one. ${wanted}, or type the games.`,
  ],
  [/^(video|audio)\//, `is a recording. ${wanted}.`],
  [/^%PDF-/, `is a PDF, and tenpin cannot read scores from one. ${wanted}, or type the games.`],
  [/^SQLite format/, "is a database. Export its scores as CSV, and open that."],
];

/** Saved games have a column for their rules, and one for their best score if they may be unfinished. */
function savedUnder(start: string): Opened["settings"] {
  const header = /^\W{0,3}file,line,name,card,total,(max,)?.*,occasion,rules,/.exec(start);
  const rules = (Object.keys(ruleSets) as Settings["rules"][]).find((name) => new RegExp(`,\\d*,${name},`).test(start));
  return header && rules ? { rules, partial: header[1] !== undefined } : undefined;
}

/** Gives what a file is, or why it cannot be checked. */
async function identify(file: File): Promise<Opened | string> {
  if (file.size > maxFileBytes) return `${file.name} is larger than the limit of 256 MiB.`;
  // A copy is kept, since the browser refuses to read a file once it has been saved again.
  const whole = await file.arrayBuffer().catch(() => undefined);
  if (whole === undefined) return `${file.name} cannot be read. If it is a folder, open one of the files in it.`;
  const start = String.fromCharCode(...new Uint8Array(whole, 0, Math.min(whole.byteLength, 4096)));
  const kind = foreign.find(([pattern]) => pattern.test(file.type) || pattern.test(start));
  if (kind) return `${file.name} ${kind[1]}`;
  if (file.size <= maxLayoutBytes && /^\W{0,4}tenpin-layout"?\s*:/m.test(start))
    return { layoutFile: { name: file.name, text: new TextDecoder().decode(whole) } };
  return { source: { name: file.name, file, bytes: new Blob([whole]) }, settings: savedUnder(start) };
}

async function identifyAll(files: readonly File[]): Promise<Opened | string> {
  const tooMany = "Open one file at a time, or one with its layout.";
  if (files.length > 2) return tooMany;
  const [first = {}, second = {}] = await Promise.all(files.map(identify));
  if (typeof first === "string") return first;
  if (typeof second === "string") return second;
  return (first.source && second.source) || (first.layoutFile && second.layoutFile) ? tooMany : { ...first, ...second };
}

export function chooseFile(): void {
  byId("file", HTMLInputElement).click();
}

interface Handlers {
  reading: (busy: boolean) => void;
  take: (opened: Opened) => void;
  refuse: (problem: string) => void;
}

/** Reads each file that is chosen, or dropped anywhere on the page. */
export function onFile({ reading, take, refuse }: Handlers): void {
  let latest: readonly File[] = [];
  const open = (files: readonly File[]): void => {
    latest = files;
    reading(true);
    void identifyAll(files).then((opened) => {
      if (latest !== files) return;
      reading(false);
      if (typeof opened === "string") refuse(opened);
      else take(opened);
    });
  };

  const input = byId("file", HTMLInputElement);
  input.addEventListener("change", () => {
    if (input.files?.length) open([...input.files]);
    // Otherwise choosing the same file again, after saving it, would be no change.
    input.value = "";
  });

  const target = byId("drop", HTMLElement);
  for (const type of ["dragenter", "dragover"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      target.hidden = false;
    });
  }
  target.addEventListener("dragleave", () => (target.hidden = true));
  addEventListener("drop", (event) => {
    target.hidden = true;
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    const folder = Array.from(event.dataTransfer.items, (item) => item.webkitGetAsEntry()).find(
      (one) => one?.isDirectory,
    );
    if (folder) refuse(`${folder.name} is a folder. Open one of the files in it.`);
    else open([...event.dataTransfer.files]);
  });
}

/** Whether a file is no longer what it was when it was opened. A browser then refuses to read it. */
export function hasChanged(file: File): Promise<boolean> {
  return file
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => false,
      () => true,
    );
}
