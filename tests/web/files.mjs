// Games whose totals were worked out from the rules, and files made of them.
import { tool } from "../js/support.mjs";

const { strToU8, zipSync } = tool("fflate");

/** Its running totals are 14, 18, 37, 46, 66, 85, 94, 100, 123 and 142. */
export const game = "X,13,X,81,5/,X,18,33,X,X36";
/** Nine pins in each frame: 90. */
export const nines = "9-,9-,9-,9-,9-,9-,9-,9-,9-,9-";
/** Fifteen in each frame: 150. */
export const fives = "5/,5/,5/,5/,5/,5/,5/,5/,5/,5/5";
export const frames = "1,2,3,4,5,6,7,8,9,10";

/** An xlsx file. Each sheet is lines of cells between commas, and `=SUM(A1:A2):304` is a formula with its value. */
export function workbook(sheets) {
  const cell = (text) => {
    const [, formula, value] = /^=(.*):(\d+)$/.exec(text) ?? [];
    return formula ? `<c><f>${formula}</f><v>${value}</v></c>` : `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  };
  const rows = (lines) => lines.map((line) => `<row>${line.split(",").map(cell).join("")}</row>`).join("");
  const each = (write) => Object.keys(sheets).map(write).join("");
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (id, type, target) => `<Relationship Id="${id}" Type="${office}/${type}" Target="${target}"/>`;
  const parts = {
    "_rels/.rels": `<Relationships>${link("book", "officeDocument", "xl/workbook.xml")}</Relationships>`,
    "xl/workbook.xml": `<workbook xmlns:r="${office}"><sheets>${each((name, i) => `<sheet name="${name}" r:id="s${i}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, i) => link(`s${i}`, "worksheet", `s${i}.xml`))}</Relationships>`,
  };
  Object.values(sheets).forEach(
    (lines, i) => (parts[`xl/s${i}.xml`] = `<worksheet><sheetData>${rows(lines)}</sheetData></worksheet>`),
  );
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}
