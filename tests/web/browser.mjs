// Headless Chromium, from the PATH or $CHROMIUM, with the packaged page open from disk.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { packaged, tool } from "../js/support.mjs";

export const address = pathToFileURL(packaged(".html")).href;

export function launch() {
  return tool("playwright-core").chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-first-run",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });
}

/** Gives a new page to `use`, and fails if the page asks for any other address or logs an error. */
export async function withPage(browser, options, use) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, offline: true, ...options });
  const troubles = [];
  context.on("request", (request) => {
    if (request.url() !== address && !/^(blob|data):/.test(request.url())) troubles.push(request.url());
  });
  const page = await context.newPage();
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  try {
    await page.goto(address);
    await use(page);
    assert.deepEqual(troubles, []);
  } finally {
    await context.close();
  }
}

/** Waits for the verdict, and gives its text. */
export async function verdict(page, text = "") {
  const settled = page.locator("#verdict:not([data-state=busy], [data-state=idle])", { hasText: text });
  return settled.textContent();
}

/** Drops a file on the page, as from a file manager. */
export async function drop(page, name, bytes) {
  await page.evaluate(
    ([name, base64]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      for (const type of ["dragover", "drop"])
        document.body.dispatchEvent(new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
}
