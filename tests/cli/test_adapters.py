"""Each adapter around a real scorer, run by the command in its own first lines.

Each scorer prints chatter, refuses a game that has not ten frames, and takes frames, so that every
helper in the adapter runs. Its mistake is a total kept in a byte.
"""
import json
import re
import shutil
import subprocess
import unittest

from support import CommandTest

SCORERS = {
    "python": ("python3", "bowling.py", "from bowling import score; return score(frames(text))", """
def score(frames):
    print("error 1")
    if len(frames) != 10: raise ValueError("ten\\nframes")
    balls = lambda i: sum(frames[i:], [])
    return sum(sum(balls(i)[:3 if sum(frames[i]) >= 10 else 2]) for i in range(10)) % 256
"""),
    "javascript": ("node", "bowling.js", 'return require("./bowling").score(frames(text));', """
const sum = (list) => list.reduce((a, b) => a + b, 0);
exports.score = (frames) => {
  console.log("error 1");
  if (frames.length !== 10) throw new Error("ten\\nframes");
  return sum(frames.map((frame, i) => sum(frames.slice(i).flat().slice(0, sum(frame) >= 10 ? 3 : 2)))) % 256;
};
"""),
    "java": ("javac", "Bowling.java", "return Bowling.score(frames(text));", """
import java.util.Arrays;
class Bowling {
  static int score(int[][] frames) {
    System.out.println("error 1");
    if (frames.length != 10) throw new IllegalArgumentException("ten\\nframes");
    int total = 0;
    for (int i = 0; i < 10; i++)
      total += Arrays.stream(frames, i, 10).flatMapToInt(Arrays::stream).limit(Arrays.stream(frames[i]).sum() >= 10 ? 3 : 2).sum();
    return total % 256;
  }
}
"""),
    "cpp": ("c++", "bowling.hpp", "return score(frames(text));", """
#include <iostream>
#include <vector>
inline int score(std::vector<std::vector<int>> frames) {
  std::cout << "error 1" << std::endl;
  if (frames.size() != 10) throw 1;
  std::vector<int> b;
  int total = 0;
  for (int i = 9; i >= 0; --i) {
    b.insert(b.begin(), frames[i].begin(), frames[i].end());
    total += b.at(0) + b.at(1) + (b[0] + b[1] >= 10 ? b.at(2) : 0);
  }
  return total % 256;
}
"""),
    "rust": ("rustc", "bowling.rs", '#[path = "bowling.rs"] mod bowling; bowling::score(&frames(text))', """
pub fn score(frames: &[Vec<u16>]) -> Option<u16> {
    println!("error 1");
    let worth = |i: usize| frames[i..].concat().iter().take(if frames[i].iter().sum::<u16>() >= 10 { 3 } else { 2 }).sum::<u16>();
    (frames.len() == 10).then(|| (0..10).map(worth).sum::<u16>() % 256)
}
"""),
}


class Adapters(CommandTest):
    def check(self, language):
        tool, scorer_name, edit, scorer = SCORERS[language]
        self.assertTrue(shutil.which(tool), f"{tool} is not installed")
        adapter = self.tenpin("adapter", language).stdout
        adapter, edits = re.subn(r"(?m)^( +).*(#|//) EDIT$", lambda line: line[1] + edit, adapter)
        self.assertEqual(edits, 1)
        self.write(re.search(r"Save as (\S+)", adapter)[1], adapter)
        self.write(scorer_name, scorer)
        command = adapter.splitlines()[1].lstrip("#/ ").replace("judge --", "judge --suite small --illegal --timeout 60 --format json --")
        done = subprocess.run(command, shell=True, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1, done.stderr)
        report = json.loads(done.stdout)
        self.assertEqual(report["flags"], "--protocol lines --notation rolls")
        found = [failure["diagnosis"] for failure in report["failures"]]
        self.assertEqual([name for name in found if not str(name).startswith("accepts-")], ["byte-overflow"])
        self.assertNotIn("accepts-too-few-frames", found)

    def test_python(self):
        self.check("python")

    def test_javascript(self):
        self.check("javascript")

    def test_java(self):
        self.check("java")

    def test_cpp(self):
        self.check("cpp")

    def test_rust(self):
        self.check("rust")

    def test_rust_keeps_the_err_of_a_ball(self):
        adapter = self.tenpin("adapter", "rust").stdout
        struct = re.search(r"// A struct: +(.*)", adapter)[1]
        self.write("adapter.rs", re.sub(r"bowling::score\(.* // EDIT", struct, adapter))
        self.write("bowling.rs", """
pub struct Game(u16);
impl Game {
    pub fn new() -> Game { Game(0) }
    pub fn roll(&mut self, pins: u16) -> Result<(), ()> { if pins > 10 { return Err(()) } self.0 += pins; Ok(()) }
    pub fn score(&self) -> u16 { self.0 }
}""")
        done = subprocess.run("rustc --edition 2021 adapter.rs && ./adapter", shell=True, cwd=self.folder, input="3 4\n3 11\n", capture_output=True, text=True)
        self.assertRegex(done.stdout, "^7\nerror")


unittest.main(verbosity=2)
