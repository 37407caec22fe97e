// How the page presents each rule set. Tests hold each example to its rules.
import type { Rules } from "../../js/src/types.js";

interface RuleSet {
  title: string;
  line: string;
  example: string[];
}

export const ruleSets: Record<Rules, RuleSet> = {
  tenpin: {
    title: "Ten-pin",
    line: "Two balls a frame. A strike adds the next two balls, and a spare the next one.",
    example: ["Ann: X 7/ 9- X -8 8/ -6 X X X81", "Bob: 9/ X 81 X 8- X X 8/ 9- X5/"],
  },
  "current-frame": {
    title: "Current-frame",
    line: "A strike is 30, and a spare is 10 and its own first ball. The tenth has no fill balls.",
    example: ["Ann: X 7/ 9- X -8 8/ -6 X X X", "Bob: 9/ X 81 X 8- X X 8/ 9- 5/"],
  },
  "no-tap-9": {
    title: "No-tap 9",
    line: "As ten-pin, but nine pins with the first ball are a strike.",
    example: ["Ann: X 7/ 9 X -8 8/ -6 9 X 981", "Bob: 9 X 81 X 8- X 9 8/ 72 X5/"],
  },
  "no-tap-8": {
    title: "No-tap 8",
    line: "As ten-pin, but eight or nine pins with the first ball are a strike.",
    example: ["Ann: X 7/ 9 X -8 8 -6 9 X 871", "Bob: 9 X 72 X 8 X 9 6/ 72 X5/"],
  },
  duckpin: {
    title: "Duckpin",
    line: "Three balls a frame. Ten pins in three balls earn no bonus.",
    example: ["Ann: X 7/ 531 8/ X 622 9-- 6/ X 7/8", "Bob: 612 8/ 441 X 721 53- 9/ 8-1 X X62"],
  },
  candlepin: {
    title: "Candlepin",
    line: "Three balls a frame. Ten pins in three balls earn no bonus, and the third is written X.",
    example: ["Ann: X 7/ 531 8/ X 62X 9-- 6/ X 7/8", "Bob: 612 8/ 441 X 72X 53- 9/ 8-1 X X62"],
  },
  "five-pin": {
    title: "Five-pin",
    line: "Three balls a frame at pins worth 2, 3, 5, 3 and 2. A ball is its points, and the best game is 450.",
    example: ["Ann: X 10/ 553 X 13/ 8-5 X X 1032 XX10", "Bob: 13/ X 5/ 1122 X X 103- 12/ X 10/5"],
  },
};
