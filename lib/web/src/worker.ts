// All checking happens here, so that no file can freeze the page.
import { wasm } from "embedded";
import { gunzipSync, strToU8 } from "fflate";
import { Module, type Refusal } from "../../js/src/module.js";
import type { FileOptions, Report } from "../../js/src/types.js";
import type { Contents } from "./contents.js";
import { fixesFor } from "./fixes.js";
import type { Answer, Job } from "./job.js";
import { workbookBytes } from "./workbook.js";

const maxFileBytes = 256 << 20;
const kept = { max_games: 5000, max_errors: 500 };

const module = new Module(new WebAssembly.Module(gunzipSync(strToU8(atob(wasm), true))));

function bytesOf({ text = "", sheets }: Contents): Uint8Array {
  return sheets ? workbookBytes(sheets) : strToU8(text);
}

async function run({ source, options, save }: Job): Promise<Answer> {
  if (source.file && source.file.size > maxFileBytes)
    return { refusal: "the file is larger than the limit of 256 MiB; the command reads text of any size" };
  const bytes = source.file ? new Uint8Array(await source.file.arrayBuffer()) : bytesOf(source.contents ?? {});
  const validate = (input: Uint8Array, more: FileOptions): Report | Refusal => {
    // Text that has been changed here is UTF-8, whatever the file was.
    const encoding = input === bytes ? source.encoding : undefined;
    const all = JSON.stringify({ ...options, ...kept, ...more, encoding });
    return module.call("tenpin_validate", input, source.name, all) as Report | Refusal;
  };

  const report = validate(bytes, save ? { max_games: 0, csv: true, all_columns: true } : {});
  if ("refusal" in report) return report;
  if (save) return { file: new Blob([report[save] ?? ""], { type: "text/csv" }) };

  const contents: Contents = source.contents ?? module.call("page_contents", bytes, source.encoding ?? null);
  const fixes = fixesFor(contents, report.errors, (changed) => {
    const again = validate(bytesOf(changed), { max_games: 0 });
    return "refusal" in again ? undefined : again.errors;
  });

  // A game may have thousands of findings, which the page would be slow to receive.
  for (const game of report.games) game.errors.splice(10);

  // A sheet fills in as its game is typed.
  const typed = contents.text !== undefined && report.games.length <= 200 && report.games.some((game) => !game.card);
  const partial = typed ? validate(bytes, { partial: true }) : report;
  const others = "refusal" in partial || !typed ? [] : partial.games;
  const begun = report.games.map((game, i) => {
    const other = others[i];
    return game.card === null && other?.card && other.line === game.line && other.standing > 0 ? other : undefined;
  });
  return { contents, report, fixes, begun };
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).then(postMessage, (error: unknown) => {
    postMessage({ refusal: `the file could not be read: ${error instanceof Error ? error.message : "no reason"}` });
  });
});
