// Save as adapter.cjs beside your scorer, change the line marked EDIT, and run:
//   tenpin judge -- node adapter.cjs
function answer(text) {
  // A function:  return require("./bowling").score(rolls(text));
  //              It can take text, rolls(text) or frames(text).
  return play(new (require("./bowling").Game)(), text); // EDIT
}

function rolls(text) {
  if (!/^[\d ]+$/.test(text)) throw new Error("not pin counts");
  return text.split(" ").map(Number);
}

function frames(text) {
  const result = [];
  for (const left = rolls(text); left.length > 0; ) {
    result.push(left.splice(0, result.length === 9 ? left.length : left[0] === 10 ? 1 : 2));
  }
  return result;
}

function play(game, text) {
  for (const pins of rolls(text)) game.roll(pins);
  return typeof game.score === "function" ? game.score() : game.score;
}

const print = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr); // For the scorer's own printing.
require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
  let result;
  try {
    result = answer(line.trim());
  } catch (error) {
    if (error?.code === "MODULE_NOT_FOUND") throw error;
    result = `error: ${error}`;
  }
  print(String(result).replace(/\s+/g, " ") + "\n");
});
