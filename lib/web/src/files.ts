// Files in and out. Neither leaves the device.
import { byId, html } from "./dom.js";

/** Calls `take` with each file that is chosen, or dropped anywhere on the page. */
export function onFile(take: (file: File) => void, refuse: (problem: string) => void): void {
  const input = byId("file", HTMLInputElement);
  byId("open", HTMLButtonElement).addEventListener("click", () => input.click());
  input.addEventListener("change", () => {
    const file = input.files?.[0];
    if (file) take(file);
    // Otherwise choosing the same file again, after saving it, would be no change.
    input.value = "";
  });

  const target = byId("drop", HTMLElement);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    target.hidden = false;
  });
  target.addEventListener("dragleave", () => (target.hidden = true));
  addEventListener("drop", (event) => {
    target.hidden = true;
    const [file, another] = event.dataTransfer?.files ?? [];
    if (file === undefined) return;
    event.preventDefault();
    if (another) refuse("drop one file at a time");
    else take(file);
  });
}

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
