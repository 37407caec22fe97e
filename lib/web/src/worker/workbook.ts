// Changed cells go back to the library as the least OpenDocument workbook that it reads.
import { strToU8, zipSync } from "fflate";
import type { Sheet } from "../contents.js";

function escape(text: string): string {
  // XML has no way to write most control characters.
  return text.replace(/[&<"\n\t]/g, (one) => `&#${one.charCodeAt(0)};`).replace(/[^ -\uFFFD]/g, "\uFFFD");
}

export function workbookBytes(sheets: readonly Sheet[]): Uint8Array {
  const cell = (text = ""): string => `<table-cell><p>${escape(text)}</p></table-cell>`;
  const row = (cells?: string[] | null): string => `<table-row>${Array.from(cells ?? [], cell).join("")}</table-row>`;
  const tables = sheets.map(
    ({ name, rows }) => `<table name="${escape(name)}">${Array.from(rows, row).join("")}</table>`,
  );
  return zipSync({ "content.xml": strToU8(`<spreadsheet>${tables.join("")}</spreadsheet>`) }, { level: 0 });
}
