// Files out.
import { Checker } from "./checker.js";
import { html } from "./dom.js";
import type { Layout, Saving } from "./job.js";
import { markSaved } from "./session.js";
import type { Work } from "./work.js";

function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

function stemOf({ source }: Work): string {
  return source.name?.replace(/\.\w+$/, "") ?? "tenpin";
}

export function saveText({ source: { name, contents } }: Work): void {
  const { text = "", form: { marked = false, lineEnd = "\n" } = {} } = contents ?? {};
  // A type would have some browsers change the name's ending.
  download(name ?? "games.txt", (marked ? "\uFEFF" : "") + text.replaceAll("\n", lineEnd), "");
  markSaved(contents);
}

export function saveLayout(work: Work, layout: Layout): void {
  download(`${stemOf(work)}.layout.yaml`, layout.text, "application/yaml");
  markSaved(work.settings.choices);
}

/** Each save has a worker of its own, so that none ends another. Gives the reason if it fails. */
export function saveCsv(work: Work, save: Saving): Promise<string | undefined> {
  const checker = new Checker();
  return new Promise((done) => {
    checker.run({ work, save }, (answer) => {
      checker.close();
      if ("csv" in answer) download(`${stemOf(work)}-${save}.csv`, answer.csv, "text/csv");
      // The games hold all that was typed, and the corrections all that was done to a workbook.
      if ("csv" in answer && save === (work.source.contents?.sheets ? "corrections" : "games"))
        markSaved(work.source.contents);
      done("refusal" in answer ? answer.refusal : undefined);
    });
  });
}
