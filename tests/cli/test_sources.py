"""`judge --source` on scorers as people write them, alone and as a class."""
import csv
import io
import json
import os
import sys
import unittest
import xml.etree.ElementTree

from support import CommandTest

# Each holds a scorer that is right when EXTRA is 0. Otherwise a spare in frame 7 is worth one more.
PYTHON = {
    "kata.py": """
import unittest
class Game:
    def __init__(self, name): self._rolls = []
    def roll(self, pins): print("rolled", pins); self._rolls.append(pins)
    def is_strike(self, i): return self._rolls[i] == 10
    @property
    def score(self):
        total = i = 0
        for frame in range(10):
            two = sum(self._rolls[i:i + 2])
            total += sum(self._rolls[i:i + 3]) if two >= 10 else two
            total += EXTRA if frame == 6 and two == 10 and not self.is_strike(i) else 0
            i += 1 if self.is_strike(i) else 2
        return total
class GameTest(unittest.TestCase):
    def test_gutter(self): pass
if __name__ == "__main__": unittest.main()
""",
    "marks.py": """
def pins(marks, i): return {"X": 10, "-": 0}.get(marks[i]) if marks[i] in "X-" else (
    10 - pins(marks, i - 1) if marks[i] == "/" else int(marks[i]))
def bowling(line):
    frames = line.split(" ")
    total = 0
    for n in range(10):
        rest = "".join(frames[n:])
        total += sum(pins(rest, i) for i in range(3 if rest[0] == "X" or rest[1] == "/" else 2))
    return total + (EXTRA if "/" in frames[6] else 0)
print(bowling(input("Game? ")))
""",
    "frames.py": """
class Card:
    def __init__(self, frames):
        self.frames, self.total = frames, 0
    def calculate(self):
        for n, frame in enumerate(self.frames):
            rest = [p for f in self.frames[n:] for p in (f[:1] if f == [10, 0] else f)]
            self.total += sum(rest[:3]) if frame[0] + frame[1] >= 10 else sum(frame)
        self.total += EXTRA if sum(self.frames[6]) == 10 > self.frames[6][0] else 0
""",
    "script.py": """
import sys
for line in sys.stdin:
    b, total = [int(word) for word in line.split(",")], 0
    for frame in range(10):
        total += sum(b[:3] if b[0] + b[1] >= 10 else b[:2]) + (EXTRA if frame == 6 and b[0] < b[0] + b[1] == 10 else 0)
        b = b[1 if b[0] == 10 else 2:]
    print(total)
""",
}
# The body of a function of `b`, in the syntax that three of the languages share.
LOOP = """
  INT total = 0;
  for (INT frame = 0, i = 0; frame < 10; ++frame, i += b[i] == 10 ? 1 : 2) {
    total += b[i] + b[i + 1] + (b[i] + b[i + 1] >= 10 ? b[i + 2] : 0);
    if (frame == 6 && b[i] < 10 && b[i] + b[i + 1] == 10) total += EXTRA;
  }
  return total;
"""
JS, C = LOOP.replace("INT", "let"), LOOP.replace("INT", "int")
JAVASCRIPT = {
    "common.js": "function Game() { this.b = []; }\nGame.prototype.roll = function (p) { this.b.push(p); };\n"
                 "Game.prototype.score = function () { const b = this.b; console.log(1);" + JS + "};\n"
                 "module.exports = Game;",
    "module.js": "export default class Bowling { #b = [];\n roll(p) { this.#b.push(p); }\n"
                 "get total() { const b = this.#b;" + JS + "} }",
    "plain.js": "const bowlingScore = (frames) => { const b = frames.flat();" + JS + "};\n"
                "console.log(bowlingScore([[1, 2]]));",
    "factory.mjs": "export const newGame = () => { const b = []; return { roll: (p) => b.push(p), score() {"
                   + JS + "} }; };",
}
RUST = """
  let (mut total, mut i) = (0, 0);
  for frame in 0..10 {
    let two = *b.get(i)? + *b.get(i + 1)?;
    total += two + if two >= 10 { *b.get(i + 2)? } else { 0 };
    if frame == 6 && two == 10 && b[i] < 10 { total += EXTRA; }
    i += if b[i] == 10 { 1 } else { 2 };
  }
  Some(total)
"""
EXERCISM = """//! Bowling.
pub enum Error { TooManyPins }
#[derive(Default)]
pub struct BowlingGame { rolls: Vec<u16> }
impl BowlingGame {
  pub fn new() -> Self { Self::default() }
  pub fn roll(&mut self, pins: u16) -> Result<(), Error> {
    if pins > 10 { return Err(Error::TooManyPins); }
    self.rolls.push(pins);
    Ok(())
  }
  pub fn score(&self) -> Option<u16> { let b = &self.rolls;""" + RUST + "} }"
COMPILED = {
    "unguarded.hpp": "#include <vector>\nnamespace kata { class Game { std::vector<int> b;\n public:\n"
                     "void roll(int p) { b.push_back(p); }\nint score() const {" + C + "} }; }",
    "own_main.cpp": "#include <iostream>\n#include <vector>\nusing namespace std;\n"
                    "int total(const vector<int>& b) {" + C + "}\nint main() { cout << total(vector<int>(20)); }",
    "alice.java": "package kata;\npublic class Game { private int[] b = new int[21]; private int n;\n"
                  "public void roll(int p) { b[n++] = p; }\npublic int score() {" + C + "} }",
    "exercism.rs": EXERCISM,
    "slice.rs": "fn score(b: &[u32]) -> Option<u32> {" + RUST + '}\nfn main() { println!("{:?}", score(&[])); }',
}
SEVENTH = "a spare in frame 7"
# A version manager's stand-in for python3 takes longer to start than Python does.
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]


class SourceTest(CommandTest):
    def source(self, name, text, extra=1):
        (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        self.write(name, text.replace("EXTRA", str(extra)))
        return name

    def judge(self, *flags, status=1):
        return self.json_lines("judge", "--suite", "small", *flags, status=status)

    def refusal(self, source):
        [message] = self.tenpin("judge", "--source", source, status=2).stderr.splitlines()
        return message


class Languages(SourceTest):
    def check(self, scorers, wrong):
        names = [self.source(name, text, int(name == wrong)) for name, text in scorers.items()]
        found = {row["source"]: [(cause["when"], cause["verdict"]) for cause in row["failures"]]
                 for row in self.judge("--source", *names)}
        self.assertEqual(found, {name: [(SEVENTH, "wrong")] if name == wrong else [] for name in names})

    def test_python(self):
        self.check(PYTHON, "kata.py")

    def test_javascript(self):
        self.check(JAVASCRIPT, "module.js")

    def test_compiled(self):
        self.need("javac")
        self.check(COMPILED, "unguarded.hpp")

    def test_a_rust_err_from_one_ball_is_a_rejection(self):
        self.need("rustc")
        self.judge("--source", self.source("lib.rs", EXERCISM), "--only", "11 0" + " 0" * 19, status=0)

    def test_state_that_a_class_shares_is_a_leak(self):
        shared = PYTHON["kata.py"].replace("def __init__(self, name): self._rolls = []", "_rolls = []")
        [report] = self.judge("--source", self.source("shared.py", shared, 0))
        self.assertEqual([cause["diagnosis"] for cause in report["failures"]], ["state-leak"])

    def test_a_name_settles_a_doubt(self):
        self.need("rustc")
        self.write("two.rs", "".join(f"fn {name}(b: Vec<i32>) -> Option<i32> {{{RUST.replace('EXTRA', extra)}}}"
                                     for name, extra in [("score", "0"), ("tally", "1")]))
        self.assertIn("both score and tally", self.refusal("two.rs"))
        self.judge("--source", "two.rs:score", status=0)
        [report] = self.judge("--source", "two.rs:tally")
        self.assertIn("--source two.rs:tally", report["failures"][0]["command"])

    def test_what_cannot_start_is_one_message(self):
        for name, text, part in [("a.py", "def score(:", "line 1"), ("b.js", "\nfunction score( {", "SyntaxError"),
                                 ("c.rs", "\nfn score() -> u8 { x }", "c.rs:2"), ("d.pl", "", "no Python"),
                                 ("e.java", "public class G {\n int score() { return x; } }", "e.java:2"),
                                 ("f.cpp", "\nint score(int* b) { return x; }", "f.cpp:2"),
                                 ("g.py", "def greet(name): return 'Hi'", "plainly the scorer")]:
            with self.subTest(name):
                self.need({"c.rs": "rustc", "e.java": "javac"}.get(name))
                self.assertIn(part, self.refusal(self.source(name, text)))
        self.assertIn("nothing in it is named 'tally'", self.refusal("f.cpp:tally"))
        self.assertIn("no such file", self.refusal("missing.py"))


class Class(SourceTest):
    def test_each_submission_is_a_row_in_every_format(self):
        self.source("class/ann.py", PYTHON["frames.py"], 0)
        self.source("class/bob/src/kata.py", PYTHON["kata.py"])
        self.source("class/bob/tests/bowling.py", "score(" * 99)
        self.source("class/cy.py", "def score(:")
        self.source("class/README.md", "")
        self.write("class/di", '#!/bin/sh\nexec tenpin score\n').chmod(0o755)
        verdicts = [("class/ann.py", "pass"), ("class/bob", "wrong"), ("class/cy.py", "unreadable"),
                    ("class/di", "unreadable")]

        def table(form):
            return self.tenpin("judge", "--suite", "small", "--source", "class", "--format", form, status=1)

        rows = [json.loads(line) for line in table("json").stdout.splitlines()]
        self.assertEqual([(row["source"], row["verdict"]) for row in rows], verdicts)
        self.assertEqual(rows[2]["failures"][0]["diagnosis"], "cannot-start")
        cells = list(csv.DictReader(io.StringIO(table("csv").stdout.lstrip("\ufeff"))))
        self.assertEqual([(row["source"], row["verdict"]) for row in cells], verdicts)
        self.assertEqual((cells[1]["card"], cells[1]["expected"]), ("'--,--,--,--,--,--,-/,--,--,--", "10"))
        tests = xml.etree.ElementTree.fromstring(table("junit").stdout).findall("*/testcase")
        self.assertEqual([(test.get("name"), len(test)) for test in tests],
                         [(name, int(verdict != "pass")) for name, verdict in verdicts])
        text = table("text")
        self.assertIn(SEVENTH, " ".join(text.stdout.split()))
        self.assertLessEqual(max(map(len, text.stdout.splitlines())), 80)
        self.assertRegex(text.stdout, r"class/bob +wrong +ok +no +ok +ok +ok\n  class/bob/src/kata.py: Game.roll and")
        self.assertTrue(text.stdout.endswith("\n4 submissions: 1 pass, 2 unreadable, 1 wrong\n"))
        self.assertEqual([(row["file"], row["spare"]) for row in cells[:2]],
                         [("class/ann.py", "ok"), ("class/bob/src/kata.py", "no")])
        self.assertEqual([stage for stage, right in rows[1]["stages"].items() if not right], ["spare"])
        self.assertNotIn("368", text.stdout)
        self.assertIn("not judged: README.md", text.stderr)


unittest.main()
