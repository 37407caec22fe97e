// The menus of a layout, in plain words. Their values are those of a layout file.
import { html } from "../dom.js";
import type { Field } from "../job.js";

const groups: Record<string, Record<string, string>> = {
  "Who and when": {
    player: "Bowler",
    "first name": "First name",
    "last name": "Last name",
    "player id": "Bowler's number",
    team: "Team",
    date: "Date",
    week: "Week",
    event: "Event or season",
    "game number": "Game number",
    "frame number": "Frame number",
    "ball number": "Ball number",
    present: "Present",
    absent: "Absent",
    label: "Other label",
  },
  Balls: {
    marks: "Frame",
    pins: "Ball",
    fill: "Fill ball",
    card: "Whole game",
    game: "Game or its total",
    leave: "Leave",
    split: "Split",
    "pins standing": "Ball, as its leave",
  },
  Figures: {
    total: "Total",
    "total with handicap": "Total with handicap",
    "total with handicap for each game": "Total with each handicap",
    "total with or without handicap": "Total, handicap or not",
    series: "Series",
    "series with handicap": "Series with handicap",
    "series with handicap for each game": "Series with each handicap",
    "series with or without handicap": "Series, handicap or not",
    handicap: "Handicap",
    "handicap for each game": "Handicap for all games",
    average: "Average",
    pinfall: "Pins without bonuses",
    "running total": "Running total",
    "frame score": "Frame's score",
    "frame pins": "Frame's pins",
  },
};

export function isChecked({ role }: Field, handicap = true): boolean {
  return !["ignore", "other", "note"].includes(role) && (handicap || role !== "average");
}

/** Such as `Frame 3`, or `Ball 2, frame 10`. */
function numbered(label: string, { role, game, frame, ball }: Field): string {
  if (role === "game" && game > 0) return `Game ${game}`;
  const numbers = Object.entries({ ball, frame, game }).filter(([, number]) => number > 0);
  const own = numbers.find(([word]) => word === { marks: "frame", pins: "ball" }[role]);
  const others = numbers.filter((one) => one !== own).map(([word, number]) => `${word} ${number}`);
  return [own ? `${label} ${own[1]}` : label, ...others].join(", ");
}

export function roleOptions(field: Field): Node[] {
  const option = ([value, label]: [string, string]): Node =>
    value === field.role
      ? html("option", { value, selected: true }, numbered(label, field))
      : html("option", { value }, label);
  return [
    html("option", { value: "ignore" }, "Not checked"),
    ...Object.entries(groups).map(([label, roles]) =>
      html("optgroup", { label }, ...Object.entries(roles).map(option)),
    ),
  ];
}

/** What one game takes up. A table that has a game a column has other headings, and so no choice. */
export const extents: Record<string, string> = {
  row: "one row",
  "two rows": "two rows, balls first",
  "two rows, totals first": "two rows, totals first",
  "a row a frame": "a row for each frame",
  "a row a ball": "a row for each ball",
};
