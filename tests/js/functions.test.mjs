// Each function of the package. The totals are worked from the rules.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { command, install, thrown } from "./support.mjs";

const { cases, judge, play, readGame, score, TenpinError, validate } = install().tenpin;
const small = { suite: "small" };
const codes = (call) => thrown(call).findings.map((finding) => finding.code);

function total(balls) {
  let sum = 0;
  for (let frame = 0, i = 0; frame < 10; frame++) {
    const [first, second, third] = balls.slice(i);
    sum += first + second + (first + second >= 10 ? third : 0);
    i += first === 10 ? 1 : 2;
  }
  return sum;
}

test("score takes text or balls, under each rule set", () => {
  assert.equal(score("5/5/5/5/5/5/5/5/5/5/5"), 150);
  assert.equal(score(Array(20).fill(4)), 80);
  assert.equal(score("X,5/,9-,--,X,5/,9-,--,--,X", { rules: "current-frame" }), 138);
  assert.equal(score(Array(12).fill(9), { rules: "no-tap-9" }), 300);
  assert.equal(score(Array(12).fill(8), { rules: "no-tap-8" }), 300);
  for (const rules of ["duckpin", "candlepin"])
    assert.equal(score([3, 3, 4, 2, 1, ...Array(25).fill(0)], { rules }), 13);
});

test("an illegal game throws its findings", () => {
  const error = thrown(() => score("X,13,56,81,5/,X,18,33,X,X36"));
  assert.ok(error instanceof TenpinError && error instanceof Error);
  assert.deepEqual(
    error.findings.map(({ code, column }) => [code, column]),
    [["too-many-pins", 7]],
  );
  assert.match(error.message, /frame 3 knocks down 11 pins/);
  assert.deepEqual(
    codes(() => score("x,X,X,X,X,X,X,X,X,XXX", { strict: true })),
    ["lower-case"],
  );
});

test("nothing but whole pin counts is taken for a ball", () => {
  const rest = Array(19).fill(0);
  for (const ball of [-1, 11, 2.5, NaN, Infinity, 1e21]) assert.throws(() => score([ball, ...rest]), TenpinError);
  assert.throws(() => score(Array(10).fill(81)), TenpinError);
  const sparse = Array(21).fill(0);
  delete sparse[3];
  for (const game of [undefined, null, 300, ["1 2", ...rest], [null, ...rest], sparse])
    assert.throws(() => score(game), TypeError);
});

test("text after a NUL is not passed over", () => {
  assert.throws(() => score("XXXXXXXXXXXX\0X"), TenpinError);
});

test("a bad option is refused by name", () => {
  assert.throws(() => score("X", { parital: true }), { name: "TenpinError", message: /parital/, findings: [] });
  assert.throws(() => score("X", { rules: "nine-pin" }), { message: /nine-pin/ });
  for (const seed of [NaN, -1, 0.5, undefined]) assert.throws(() => play(seed), { message: /seed/ });
});

test("validate takes text, a view of bytes or a buffer", () => {
  const text = "Zoë: X,X,X,X,X,X,X,X,X,XXX\n";
  const bytes = new TextEncoder().encode(text);
  for (const contents of [text, bytes, bytes.buffer, Buffer.from(`??${text}`).subarray(2)]) {
    assert.deepEqual(
      validate(contents, { lenient: true }).games.map((game) => [game.name, game.total]),
      [["Zoë", 300]],
    );
  }
  assert.deepEqual(
    codes(() => validate(text)),
    ["name-prefix"],
  );
  assert.deepEqual(
    codes(() => validate(new Uint8Array())),
    ["empty-input"],
  );
  assert.throws(() => validate({}), TypeError);
});

test("a faulty file's error has the whole report, and a refusal has none", () => {
  const { report, message } = thrown(() =>
    validate("X,X,X,X,X,X,X,X,X,XXX\nX,X,X,X,X,X,X,X,X,XX\n", { name: "a.txt" }),
  );
  assert.deepEqual(
    report.games.map((game) => game.total),
    [300, null],
  );
  assert.match(message, /^a\.txt:2:/);
  assert.throws(() => validate(new Uint8Array(100)), { message: /binary/, report: undefined });
});

test("results are right after the module's memory has grown", () => {
  const { game_count, games } = validate("X,X,X,X,X,X,X,X,X,XXX\n".repeat(1_000_000), { max_games: 1 });
  assert.deepEqual([game_count, games.length, score(Array(20).fill(1))], [1_000_000, 1, 20]);
});

test("a seed gives the command's game", () => {
  for (const [seed, rules] of [
    [1, "tenpin"],
    [2 ** 40, "tenpin"],
    [3, "duckpin"],
    [4, "no-tap-9"],
  ]) {
    const flags = ["--seed", String(seed), "--rules", rules, "--format", "card"];
    assert.equal(`${play(seed, { rules }).card}\n`, execFileSync(command, ["play", ...flags], { encoding: "utf8" }));
  }
  const game = play(5, { average: 200 });
  assert.equal(game.total, total(game.balls));
});

test("cases are the command's", () => {
  const lines = execFileSync(command, ["cases", "--suite", "small", "--illegal", "--random", "50"], {
    encoding: "utf8",
  });
  assert.deepEqual(cases({ ...small, illegal: true, random: 50 }), lines.trim().split("\n").map(JSON.parse));
});

test("the judge passes a right function and a right class", () => {
  assert.equal(judge(total).verdict, "pass");
  class Game {
    balls = [];
    roll(pins) {
      this.balls.push(pins);
    }
    score() {
      return total(this.balls);
    }
  }
  class WithGetter extends Game {
    get score() {
      return super.score();
    }
  }
  for (const scorer of [Game, WithGetter]) assert.equal(judge(scorer, small).games, cases(small).length);
});

test("a scorer may call the package, and rejects a game by throwing", () => {
  const strictly = (card) => readGame(card, { strict: true }).total;
  assert.equal(judge(strictly, { ...small, notation: "card", illegal: true }).verdict, "pass");
  assert.equal(thrown(() => judge(total, { ...small, illegal: true })).judgement.verdict, "wrong");
});

test("a wrong scorer throws the report", () => {
  const error = thrown(() => judge((balls) => total(balls) + (balls[0] === 10), small));
  assert.ok(error instanceof TenpinError);
  const [failure] = error.judgement.failures;
  assert.deepEqual([failure.card, failure.expected, failure.actual], ["X,--,--,--,--,--,--,--,--,--", 10, 11]);
  assert.match(error.message, /X,--,--,--,--,--,--,--,--,--/);
});

test("what cannot be a scorer is a TypeError, and no verdict", () => {
  for (const scorer of [undefined, async (balls) => total(balls), class {}])
    assert.throws(() => judge(scorer, small), TypeError);
  assert.equal(judge(total, small).verdict, "pass");
});

test("a printed layout can be pinned", () => {
  const { layout } = validate("Name;Card;Total\nAnn;XXXXXXXXXXXX;300", { print_layout: true });
  assert.equal(validate("Total;Name;Card\n300;Bo;XXXXXXXXXXXX", { layout }).players[0].name, "Bo");
  assert.deepEqual(
    codes(() => validate("Name;Card\nAnn;XXXXXXXXXXXX", { layout })),
    ["layout-mismatch"],
  );
});

test("five-pin scores to 450, and leaves are given for a game and summed up for its bowler", () => {
  assert.equal(score(Array(12).fill(15), { rules: "five-pin" }), 450);
  const { games, players } = validate("Ann: 8/ (7-10),X,X,X,X,X,X,X,X,XXX", { lenient: true, leaves: true });
  assert.deepEqual(games[0].leaves, [{ frame: 1, ball: 1, pins: [7, 10], split: true }]);
  assert.deepEqual(players[0].leaves, {
    each: [{ pins: [7, 10], split: true, count: 1, converted: 1 }],
    single_pins: { count: 0, converted: 0 },
    splits: { count: 1, converted: 1 },
  });
});
