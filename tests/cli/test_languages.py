"""Right and wrong scorers in every language, as a function on a list, as `roll` and `score`, and on text."""
import os
import sys
import unittest

from support import CommandTest

# BODY scores the list `b`, and does PLANT at a spare in frame 7. MARKS makes `b` from the text `s`.
BRACES = """
  INT total = 0;
  for (INT f = 0, i = 0; f < 10; ++f, i += b[i] == 10 ? 1 : 2) {
    total += b[i] + b[i + 1] + (b[i] + b[i + 1] >= 10 ? b[i + 2] : 0);
    if (f == 6 && b[i] < 10 && b[i] + b[i + 1] == 10) { PLANT; }
  }
  return total;
"""
C, JS = BRACES.replace("INT", "int"), BRACES.replace("INT", "let")
C_MARKS = "b[n] = c == 'X' ? 10 : c == '/' ? 10 - b[n - 1] : c == '-' ? 0 : c - '0'; ++n;"
JS_MARKS = "for (const c of s) b.push(c == 'X' ? 10 : c == '/' ? 10 - b[b.length - 1] : c == '-' ? 0 : +c);"
# For each extension: its tool, BODY, a statement that throws, and the three shapes.
LANGUAGES = {
    "py": ("python3", """
        total = 0
        for f in range(10):
            total += sum(b[:3] if sum(b[:2]) >= 10 else b[:2])
            if f == 6 and b[0] < 10 and b[0] + b[1] == 10: PLANT
            b = b[1:] if b[0] == 10 else b[2:]
        return total
""", "raise ValueError('no')", [
        "def score(b):BODY",
        "class Game:\n    def __init__(self): self.b = []\n    def roll(self, pins): self.b.append(pins)\n"
        "    def score(self):\n        b = self.b BODY",
        "def score(s):\n        b = []\n"
        "        for c in s: b.append(10 if c == 'X' else 10 - b[-1] if c == '/' else 0 if c == '-' else int(c))BODY"]),
    "js": ("node", JS, "throw new Error('no')", [
        "exports.score = (b) => {BODY};",
        "export class Game { b = []; roll(pins) { this.b.push(pins); } score() { const b = this.b;BODY} }",
        "function score(s) { const b = [];" + JS_MARKS + "BODY}"]),
    "ts": ("tsc", JS, "throw new Error('no')", [
        "interface Unused {\n  pins: number;\n}\nexport const score = (b: number[]): number => {BODY};",
        "type Pins = number;\nexport default class Game { private b: Pins[] = [];\n"
        "roll(pins: Pins): void { this.b.push(pins); } get score(): number { const b = this.b;BODY} }",
        "function score(s: string): number { const b: number[] = [];" + JS_MARKS + "BODY}"]),
    "rb": ("ruby", """
  total = 0
  10.times do |f|
    total += b.first(b.first(2).sum >= 10 ? 3 : 2).sum
    if f == 6 && b[0] < 10 && b[0] + b[1] == 10 then PLANT end
    b = b.drop(b[0] == 10 ? 1 : 2)
  end
  total
""", "raise 'no'", [
        "def score(b)BODYend",
        "class Game\n  def roll(pins) = (@b ||= []) << pins\n  def score\n  b = @b BODYend\nend",
        "module Bowling\n  def self.score(s)\n  b = []\n"
        "  s.each_char { |c| b << (c == 'X' ? 10 : c == '/' ? 10 - b.last : c.to_i) }BODYend\nend"]),
    "cpp": ("c++", C, "std::vector<int>().at(0)", [
        "#include <vector>\nint score(const std::vector<int>& b) {BODY}",
        "#include <vector>\nclass Game { std::vector<int> b;\n public:\n void roll(int pins) { b.push_back(pins); }\n"
        " int score() const {BODY} };",
        "#include <string>\nint score(std::string s) { int b[99] = {}, n = 0;\n"
        "for (char c : s) {" + C_MARKS + "}BODY}"]),
    "java": ("javac", C, "throw new IllegalStateException()", [
        "public class Bowling { public static int score(int[] b) {BODY} }",
        "public class Game { int[] b = new int[21]; int n;\n public void roll(int pins) { b[n++] = pins; }\n"
        " public int score() {BODY} }",
        "class Line { int score(String s) { int[] b = new int[99]; int n = 0; for (char c : s.toCharArray()) {"
        + C_MARKS + "}BODY} }"]),
    "cs": ("dotnet", C, "throw new InvalidOperationException()", [
        "namespace Kata;\npublic static class Bowling { public static int Score(IReadOnlyList<int> b) {BODY} }",
        "public class Game { readonly List<int> b = new();\n public void Roll(int pins) => b.Add(pins);\n"
        " public int Score { get {BODY} } }",
        'Console.WriteLine("Hello");\nclass Line { public int Score(string s) { var b = new int[99]; int n = 0;\n'
        "foreach (char c in s) {" + C_MARKS + "}BODY} }"]),
    "kt": ("kotlinc", """
  var total = 0
  var i = 0
  for (f in 0..9) {
    total += b[i] + b[i + 1] + if (b[i] + b[i + 1] >= 10) b[i + 2] else 0
    if (f == 6 && b[i] < 10 && b[i] + b[i + 1] == 10) { PLANT }
    i += if (b[i] == 10) 1 else 2
  }
  return total
""", "throw IllegalStateException()", [
        "fun score(b: List<Int>): Int {BODY}",
        "package kata\nclass Game { private val b = mutableListOf<Int>()\n fun roll(pins: Int) { b.add(pins) }\n"
        " fun score(): Int {BODY} }",
        "object Bowling { fun score(s: String): Int { val b = mutableListOf<Int>()\n"
        "for (c in s) b.add(when (c) { 'X' -> 10; '/' -> 10 - b.last(); '-' -> 0; else -> c - '0' })BODY} }"]),
    "rs": ("rustc", """
  let (mut total, mut i) = (0, 0);
  for f in 0..10 {
    total += b[i] + b[i + 1] + if b[i] + b[i + 1] >= 10 { b[i + 2] } else { 0 };
    if f == 6 && b[i] < 10 && b[i] + b[i + 1] == 10 { PLANT; }
    i += if b[i] == 10 { 1 } else { 2 };
  }
  total
""", 'panic!("no")', [
        "pub fn score(b: &[u32]) -> u32 {BODY}",
        "#[derive(Default)]\npub struct Game { b: Vec<u32> }\n"
        "impl Game { pub fn roll(&mut self, pins: u32) { self.b.push(pins) }\n"
        "pub fn score(&self) -> u32 { let b = &self.b;BODY} }",
        "fn score(s: &str) -> u32 { let mut b: Vec<u32> = vec![];\nfor c in s.chars() {\n"
        "b.push(match c { 'X' => 10, '/' => 10 - b[b.len() - 1], '-' => 0, _ => c.to_digit(10).unwrap() }) }BODY}"]),
}
os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]


class Languages(CommandTest):
    def check(self, extension):
        tool, body, throws, shapes = LANGUAGES[extension]
        self.need(tool)
        expected = {}
        for shape, text in zip(["list", "rolls", "text"], shapes, strict=True):
            for kind, plant in [("right", "total += 0"), ("wrong", throws if shape == "rolls" else "total += 1")]:
                name = f"{kind}_{shape}.{extension}"
                self.write(name, text.replace("BODY", body).replace("PLANT", plant))
                expected[name] = (name, ["a spare in frame 7"] * (kind == "wrong"))
        rows = {row["source"]: row
                for row in self.json_lines("judge", "--suite", "small", "--source", *expected, status=1)}
        self.assertEqual({name: (row["file"], [cause["when"] or cause["message"] for cause in row["failures"]])
                          for name, row in rows.items()}, expected)
        thrower = f"wrong_rolls.{extension}"
        line = (self.folder / thrower).read_text().split(throws)[0].count("\n") + 1
        self.assertIn(f"error at {thrower}:{line}:", rows[thrower]["failures"][0]["actual"])


for one in LANGUAGES:
    setattr(Languages, f"test_{one}", lambda self, extension=one: self.check(extension))

unittest.main()
