// Something to start from. The bowlers are made up.
import type { Rules } from "../../js/src/types.js";
import type { Contents } from "./contents.js";
import { ruleSets } from "./rules.js";
import { blank, type Work } from "./work.js";

const night = `Maya: X 9/ X X 7/ 81 X X X XXX
Tom: 9/ X 81 X 8- X X 8/ 9- X5/
Priya: X X 8/ 9/ 9- 9/ 9- 9/ X 9-
Maya: 8/ 9/ 9- 7/ X X 9/ 9/ X 9/9
Tom: 9- 9/ X 6/ X 9/ (7)2 81 7/ 81
Priya: 8/ 9/ X X X 9/ X X 8/ 9-
Maya: X X X 9/ 9- X X X X 8-
Tom: 9/ X 9/ X F7 (6)/ 81 X X X7/
Priya: X 9/ X X X X X X 63 9/9
`;

const mistakes = `Maya: X,9/,X,X,7/,81,X,X,X,XXX 234
Tom: 9/,X,81,X,8-X,X,8/,9-,X5/ 170
Priya: X,X,8/,9/,9-,9/,9-,9/,X,9- 177
Luis: 66,8/,9/,41,X,9/,X,71,7-,8/7 146
`;

const heading = "Bowler,Game,1,2,3,4,5,6,7,8,9,10,Total";
const weeks = [
  `Maya,1,X,9/,X,X,7/,81,X,X,X,XXX,234
Maya,2,8/,9/,9-,7/,X,X,9/,9/,X,9/9,194
Maya,3,X,X,X,9/,9-,X,X,X,X,8-,221
Luis,1,X,X,9-,8/,X,62,54,8-,9-,XX9,158
Luis,2,6/,8/,9/,41,X,9/,X,71,7-,8/7,146
Luis,3,9/,62,81,8/,9-,X,X,9-,X,8/9,157`,
  `Maya,1,81,X,53,8/,9/,9/,X,X,81,X7/,169
Maya,2,X,X,8-,9-,88,8/,72,8/,9/,X9/,166
Maya,3,X,9/,X,X,9/,9/,9/,9-,X,8/9,194
Luis,1,X,7-,7-,8-,81,71,X,72,X,8/X,124
Luis,2,X,62,81,9/,62,3/,8/,9/,X,9-,144
Luis,3,9-,X,X,81,8-,X,-/,72,X,X9-,167`,
  `Maya,1,9/,X,9-,7/,X,X,9/,9-,X,81,173
Maya,2,8/,X,9-,71,9/,9/,9/,7/,7/,9-,156
Maya,3,2/,9-,X,9/,9/,9/,9/,9/,9/,9/8,180
Luis,1,7/,X,8/,X,72,9-,X,X,9/,9/8,183
Luis,2,9-,X,X,X,9/,X,7-,32,9/,9/8,174
Luis,3,X,9-,X,8/,X,81,9/,7/,8/,XX9,180`,
];
const sheets = weeks.map((week, i) => ({
  name: `Week ${i + 1}`,
  rows: [heading, ...week.split("\n")].map((row) => row.split(",")),
}));

function example(name: string | null, contents: Contents, rules: Rules = "tenpin"): Work {
  return { source: { name, contents, opened: contents }, settings: { ...blank.settings, rules } };
}

export const examples: Record<string, Work> = {
  "League night": example(null, { text: night }),
  Mistakes: example(null, { text: mistakes }),
  Workbook: example("season.xlsx", { sheets }),
};

export function exampleUnder(rules: Rules): Work {
  return example(null, { text: `${ruleSets[rules].example.join("\n")}\n` }, rules);
}
