// Keeps work through a reload or Back, in the tab's own storage, and warns before unsaved work is left.
import { blank, isBlank, type Work } from "./work.js";

const key = "tenpin-work-1";

/** The contents and the choices that the user has in a file. */
const saved = new WeakSet();

export function markSaved(part: object | undefined): void {
  if (part) saved.add(part);
}

function unsavedParts({ source, settings }: Work): { contents: boolean; choices: boolean } {
  const { contents, opened } = source;
  return {
    contents: contents !== undefined && contents !== opened && !isBlank(source) && !saved.has(contents),
    choices: settings.choices.length > 0 && !saved.has(settings.choices),
  };
}

interface Stored {
  work: Work;
  unsaved: ReturnType<typeof unsavedParts>;
}

function store(work: Work): void {
  const { name, encoding, contents, opened } = work.source;
  // A file's bytes cannot be stored, and one that is too large to show has nothing else.
  const source =
    contents?.text === undefined && contents?.sheets === undefined
      ? blank.source
      : { name, encoding, contents, opened };
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify({ work: { ...work, source }, unsaved: unsavedParts(work) }));
  } catch {
    // Storage is full or forbidden. The warning has been given all the same.
  }
}

/** What the tab held when it was left. */
export function restore(): Work {
  try {
    const stored = JSON.parse(sessionStorage.getItem(key) ?? "null") as Stored | null;
    if (stored === null) return blank;
    if (!stored.unsaved.contents) markSaved(stored.work.source.contents);
    if (!stored.unsaved.choices) markSaved(stored.work.settings.choices);
    return stored.work;
  } catch {
    return blank;
  }
}

export function guard(now: () => Work, replaced: () => readonly Work[]): void {
  addEventListener("beforeunload", (event) => {
    if ([now(), ...replaced()].some((work) => Object.values(unsavedParts(work)).includes(true))) event.preventDefault();
  });
  addEventListener("pagehide", () => store(now()));
  // A phone may drop a hidden tab with no further word.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) store(now());
  });
}
