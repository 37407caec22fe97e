// A rack from above, with the pins of a leave standing.
import { svg } from "../dom.js";

/** Where each pin stands, in order of their numbers: across, and back from the front. */
// prettier-ignore
const triangle = [[3, 0], [2, 1], [4, 1], [1, 2], [3, 2], [5, 2], [0, 3], [2, 3], [4, 3], [6, 3]] as const;

export function pinsName(pins: readonly number[]): string {
  return pins.join("-");
}

export function rack({ pins, split }: { pins: readonly number[]; split: boolean }): Node {
  const dots = triangle.map(([across, back], i) => {
    const standing = pins.includes(i + 1);
    return svg("circle", {
      class: standing && "standing",
      cx: 3 + 3 * across,
      cy: 18.6 - 5.2 * back,
      r: standing ? 2.6 : 1.2,
    });
  });
  return svg(
    "svg",
    { class: split ? "rack wide-open" : "rack", viewBox: "0 0 24 21.6", "aria-hidden": "true" },
    ...dots,
  );
}
