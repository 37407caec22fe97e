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
    "ruby": ("ruby", "bowling.rb", 'require_relative "bowling"; score(frames(text))', """
def score(frames)
  puts "error 1"
  raise "ten\\nframes" if frames.size != 10
  (0..9).sum { |i| frames[i..].flatten.first(frames[i].sum >= 10 ? 3 : 2).sum } % 256
end
"""),
    "php": ("php", "bowling.php", 'require_once "bowling.php"; return score(frames($text));', """<?php
function score($frames) {
  echo "error 1\\n";
  if (count($frames) != 10) throw new Exception("ten\\nframes");
  $total = 0;
  foreach ($frames as $i => $frame)
    $total += array_sum(array_slice(array_merge(...array_slice($frames, $i)), 0, array_sum($frame) >= 10 ? 3 : 2));
  return $total % 256;
}
"""),
    "go": ("go", "bowling.go", "return results(scorer.Score(frames(text)))", """package bowling
import ("errors"; "fmt")
func Score(frames [][]int) (uint8, error) {
  fmt.Println("error 1")
  if len(frames) != 10 { return 0, errors.New("ten\\nframes") }
  var b []int
  total := 0
  for i := 9; i >= 0; i-- {
    b = append(frames[i], b...)
    total += b[0] + b[1]
    if b[0]+b[1] >= 10 { total += b[2] }
  }
  return uint8(total), nil
}
"""),
    "csharp": ("dotnet", "Bowling.cs", "return Bowling.Score(Frames(text));", """
using System.Linq;
static class Bowling {
  public static int Score(int[][] frames) {
    System.Console.WriteLine("error 1");
    if (frames.Length != 10) throw new System.Exception("ten\\nframes");
    return frames.Select((frame, i) => frames.Skip(i).SelectMany(f => f).Take(frame.Sum() >= 10 ? 3 : 2).Sum()).Sum() % 256;
  }
}
"""),
}


class Adapters(CommandTest):
    def check(self, language):
        tool, scorer_name, edit, scorer = SCORERS[language]
        self.need(tool)
        self.assertTrue(shutil.which(tool), f"{tool} is not installed")
        adapter = self.tenpin("adapter", language).stdout
        adapter, edits = re.subn(r"(?m)^([ \t]+).*(#|//) EDIT$", lambda line: line[1] + edit, adapter)
        self.assertEqual(edits, 1)
        saved = self.folder / re.search(r"Save as (\S+)", adapter)[1]
        saved.parent.mkdir(exist_ok=True)
        saved.write_text(adapter)
        self.write(scorer_name, scorer)
        command = re.search(r"(?m)^[#/\s]+(.*tenpin judge.*)", adapter)[1].replace("judge --", "judge --suite small --illegal --timeout 60 --format json --")
        done = subprocess.run(command, shell=True, cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(done.returncode, 1, done.stderr)
        report = json.loads(done.stdout.splitlines()[-1])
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

    def test_ruby(self):
        self.check("ruby")

    def test_php(self):
        self.check("php")

    def test_go(self):
        self.write("go.mod", "module bowling\n\ngo 1.18\n")
        self.check("go")

    def test_csharp(self):
        # The SDK's own framework, and no source of packages, so that nothing is fetched.
        self.write("kata.csproj", '<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType>'
                   "<TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>"
                   "<UseAppHost>false</UseAppHost><UseSharedCompilation>false</UseSharedCompilation>"
                   "<TreatWarningsAsErrors>true</TreatWarningsAsErrors></PropertyGroup></Project>")
        self.write("nuget.config", "<configuration><packageSources><clear/></packageSources></configuration>")
        self.check("csharp")

    def test_rust_keeps_the_err_of_a_ball(self):
        self.need("rustc")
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
