// The library words some findings for the command, with its flags. These are the page's words for them.
import type { Finding } from "../../js/src/types.js";
import { sentence } from "./text.js";

interface Words {
  message: string;
  explanation: string;
  help: string;
}

const giveRoles = "Give its column another role, or leave it unchecked.";

const ownWords: Partial<Record<string, Partial<Words>>> = {
  "too-few-frames": { explanation: "A game has ten frames." },
  "no-game": { explanation: "A line or value among the games is no game. Start a note with #." },
  "ambiguous-ten": {
    explanation: "A frame written 10 may be a strike, or one pin and a miss.",
    help: "Write X for a strike, or 1- for one pin.",
  },
  "ambiguous-padding": {
    message: "A 0 after a strike may be a ball, or may only fill the box",
    explanation: "The pin counts make one game if it is a ball, and another if it is not.",
    help: "",
  },
  "wrong-count": { explanation: "A number alone on the first line says how many games follow.", help: "" },
  "wrong-handicap": { explanation: "A handicap is no number, or is not what the bowler's average gives." },
  "other-notation": {
    message: "This game is written in another way",
    explanation: "A strict card has commas between its frames, as in X,7/,9-.",
    help: "",
  },
  "name-prefix": { explanation: "A strict card has no name in front.", help: "" },
  "foul-mark": { explanation: "A foul scores no pins, so a strict card writes it -." },
  "split-mark": { explanation: "A strict card does not mark splits." },
  "extra-field": { help: "" },
  "second-game": { help: "Give each game a place of its own, with its bowler." },
  "unread-balls": {
    explanation: "Text that could be a game stands where none is expected, as in a name or a note.",
    help: giveRoles,
  },
  "unknown-layout": {
    explanation: "It is not clear which parts of this file are the games.",
    help: "",
  },
  "layout-mismatch": {
    explanation: "A column or a key is missing, new or renamed since the layout was made.",
    help: "",
  },
  "blank-field": { explanation: "A name, a total or a game is blank where one is needed.", help: "" },
  "unknown-bowler": { explanation: "The layout lists the bowlers, and this name is not among them." },
};

export function wordsFor({ code, message, explanation, help = "" }: Finding): Words {
  return { message: sentence(message), explanation, help: sentence(help), ...ownWords[code] };
}
