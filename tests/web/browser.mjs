// Headless Chromium, from the PATH or $CHROMIUM, with the packaged page open from disk.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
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
  page.setDefaultTimeout(60_000);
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

/** Gives a function that declares a test with a page of its own. All share one browser. */
export async function pageTests() {
  const browser = await launch();
  after(() => browser.close());
  return (name, use, options = {}) => test(name, () => withPage(browser, options, use));
}

export const phone = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };

export const texts = (page, selector) => page.locator(selector).allTextContents();
export const press = (page, name) => page.getByRole("button", { name, exact: true }).first().click();
export const totals = async (page) => (await texts(page, "#games .total b")).map((text) => Number(text.slice(6)));

/** Waits until the latest change has been checked, and gives the verdict. */
export async function verdict(page) {
  await page.waitForFunction(() => document.getElementById("output").ariaBusy === "false");
  return page.textContent("#verdict");
}

export async function expectVerdict(page, pattern) {
  assert.match(await verdict(page), pattern);
}

export async function enter(page, text) {
  await page.fill("#text", text);
  return verdict(page);
}

export async function open(page, name, bytes) {
  await drop(page, name, bytes);
  return verdict(page);
}

/** Presses a button, and gives the name and the text of the file that it saves. */
export async function saved(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return [download.suggestedFilename(), readFileSync(await download.path(), "utf8")];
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
