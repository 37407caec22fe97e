// All checking happens here, so that no file can freeze the page.
import type { Game, Report } from "../../../js/src/types.js";
import { type Contents, spotsIn } from "../contents.js";
import { correctionsOf } from "../corrections.js";
import type { Answer, Job, Saving } from "../job.js";
import type { Work } from "../work.js";
import { fixesFor } from "./fixes.js";
import { formulasIn } from "./formulas.js";
import { contentsOf, csvOf, type Input, readGame, RefusalError, unlessRefused, validate } from "./library.js";
import { namesUnderEach } from "./names.js";
import { holding, inputOf, read } from "./reading.js";

const kept = { max_games: 5000, max_errors: 500 };
const mostBegun = 200;
const noGame = "these roles make no game yet; a game needs one column for all of it, or one for each frame or ball";

/** A faulty line keeps its sheet as far as its first fault. */
function begunGames({ games, rules, format }: Report, contents: Contents): (Game | undefined)[] {
  const spotOf = spotsIn(format === "lines" || format === "contest" ? contents : {});
  return games.slice(0, mostBegun).map(({ card, errors: [fault] }) => {
    const spot = card === null && fault?.frame !== undefined ? spotOf(fault) : undefined;
    return spot && readGame(spot.text.slice(0, spot.at), { rules, typing: true });
  });
}

function check(work: Work, given: Input, contents: Contents): Answer {
  const shown = contents.text !== undefined || contents.sheets !== undefined;
  const { input, report, layout, stale } = read(work, given, { ...kept, places: shown, leaves: true });
  if (report === undefined) return { refusal: noGame, contents, layout };

  const formulaAt = formulasIn(work.source.opened ?? contents, contents);
  const fixes = fixesFor(contents, report.errors, (changed) =>
    unlessRefused(() =>
      validate(holding(input, changed), { max_games: 0, max_errors: 10 * kept.max_errors }),
    )?.errors.filter((finding) => formulaAt(finding) === undefined),
  );
  // A game may have thousands of findings, which the page would be slow to receive.
  for (const game of report.games) game.errors.splice(10);
  const names = work.source.bytes && work.source.encoding ? namesUnderEach(given) : undefined;
  return { contents, layout, names, report, fixes, stale, begun: begunGames(report, contents) };
}

function save(work: Work, given: Input, saving: Saving): Answer {
  const wanted = saving === "corrections" ? {} : { max_errors: 1, csv: true, all_columns: true };
  const { report, stale } = read(work, given, { max_games: 0, ...wanted });
  if (report === undefined) return { refusal: noGame };
  if (saving !== "corrections") return { csv: report[saving === "games" ? "csv" : "players_csv"] ?? "" };
  const columns = ["kind", "sheet", "place", "bowler", "was", "now", "note"] as const;
  const rows = correctionsOf(work.source, { report, stale }).map((one) => columns.map((column) => one[column] ?? ""));
  return { csv: csvOf([columns, ...rows]) };
}

async function run({ work, save: saving }: Job): Promise<Answer> {
  const input = await inputOf(work);
  if (saving) return save(work, input, saving);
  const { undecodable, ...contents }: ReturnType<typeof contentsOf> = work.source.contents ?? contentsOf(input);
  try {
    return check(work, input, contents);
  } catch (error) {
    if (!(error instanceof RefusalError) || !undecodable) throw error;
    return { refusal: error.message, names: namesUnderEach(input) };
  }
}

addEventListener("message", ({ data }: MessageEvent<Job>) => {
  run(data).then(postMessage, (error: unknown) => {
    const reason = error instanceof Error ? error.message : "no reason";
    postMessage({ refusal: error instanceof RefusalError ? reason : `the file could not be read: ${reason}` });
  });
});
