#include <array>
#include <tenpin/programs/adapters.hpp>

namespace tenpin {
namespace {

constexpr std::string_view python =
    R"adapter(# Save as adapter.py beside your scorer, change the line marked EDIT, and run:
#   tenpin judge -- python3 adapter.py
import os
import sys


def answer(text):
    # A function:  from bowling import score; return score(rolls(text))
    #              It can take text, rolls(text) or frames(text).
    from bowling import Game; return play(Game(), text)  # EDIT


def rolls(text):
    return [int(pins) for pins in text.split()]


def frames(text):
    result, left = [], rolls(text)
    while left:
        size = len(left) if len(result) == 9 else 1 if left[0] == 10 else 2
        result.append(left[:size])
        left = left[size:]
    return result


def play(game, text):
    for pins in rolls(text):
        game.roll(pins)
    return game.score() if callable(game.score) else game.score


answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)  # Whatever the scorer prints goes to stderr.
for line in sys.stdin:
    try:
        result = answer(line.strip())
    except (ImportError, SyntaxError):
        raise
    except Exception as error:
        result = f"error: {error!r}"
    print(*str(result).split(), file=answers, flush=True)
)adapter";

constexpr std::string_view javascript =
    R"adapter(// Save as adapter.cjs beside your scorer, change the line marked EDIT, and run:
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
)adapter";

constexpr std::string_view java =
    R"adapter(// Save as Adapter.java beside your scorer, change the line marked EDIT, and run:
//   javac *.java && tenpin judge -- java -cp . Adapter
import java.util.*;

public class Adapter {
  static Object answer(String text) throws Exception {
    // A function:  return Bowling.score(rolls(text));
    //              It can take text, rolls(text) or frames(text).
    Game game = new Game(); for (int pins : rolls(text)) game.roll(pins); return game.score(); // EDIT
  }

  static int[] rolls(String text) {
    return Arrays.stream(text.split(" ")).mapToInt(Integer::parseInt).toArray();
  }

  static int[][] frames(String text) {
    int[] rolls = rolls(text);
    List<int[]> result = new ArrayList<>();
    for (int at = 0, end; at < rolls.length; at = end) {
      end = result.size() == 9 ? rolls.length : Math.min(rolls.length, at + (rolls[at] == 10 ? 1 : 2));
      result.add(Arrays.copyOfRange(rolls, at, end));
    }
    return result.toArray(new int[0][]);
  }

  public static void main(String[] arguments) {
    java.io.PrintStream answers = System.out;
    System.setOut(System.err); // For the scorer's own printing.
    for (Scanner lines = new Scanner(System.in); lines.hasNextLine(); ) {
      Object result;
      try {
        result = answer(lines.nextLine().trim());
      } catch (Exception | AssertionError error) {
        result = "error: " + error;
      }
      answers.println(String.valueOf(result).replaceAll("\\s+", " "));
    }
  }
}
)adapter";

constexpr std::string_view cpp =
    R"adapter(// Save as adapter.cpp beside your scorer, change the line marked EDIT, and run:
//   c++ -std=c++17 -include bowling.hpp adapter.cpp -o adapter && tenpin judge -- ./adapter
// Add your own .cpp files to that command, less the one with main().
#include <unistd.h>

#include <cstdio>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace adapter {

std::vector<int> rolls(const std::string& text) {
  std::istringstream words(text);
  std::vector<int> result;
  for (int pins = 0; words >> pins;) result.push_back(pins);
  if (text.find_first_not_of("0123456789 ") != text.npos) throw std::invalid_argument("not pin counts");
  return result;
}

std::vector<std::vector<int>> frames(const std::string& text) {
  std::vector<std::vector<int>> result(1);
  for (const int pins : rolls(text)) {
    const std::vector<int>& last = result.back();
    if (result.size() < 10 && (last.size() == 2 || last == std::vector<int>{10})) result.emplace_back();
    result.back().push_back(pins);
  }
  return result;
}

long answer(const std::string& text) {
  // A function:  return score(rolls(text));
  //              It can take text, rolls(text) or frames(text).
  Game game; for (int pins : rolls(text)) game.roll(pins); return game.score();  // EDIT
}

}  // namespace adapter

int main() {
  std::FILE* answers = fdopen(dup(1), "w");
  dup2(2, 1);  // Whatever the scorer prints goes to stderr.
  for (std::string line; std::getline(std::cin, line); std::fflush(answers)) {
    try {
      std::fprintf(answers, "%ld\n", adapter::answer(line));
    } catch (...) {
      std::fputs("error: exception\n", answers);
    }
  }
}
)adapter";

constexpr std::string_view rust =
    R"adapter(// Save as adapter.rs beside your scorer, change the line marked EDIT, and run:
//   rustc -O --edition 2021 adapter.rs && tenpin judge -- ./adapter
#![allow(dead_code)]
use std::io::Write;
use std::os::unix::io::FromRawFd;

// A panic, None or Err is a rejection.
fn answer(text: &str) -> impl std::fmt::Debug {
    // A struct:  let mut game = bowling::Game::new(); for pins in rolls(text) { check(game.roll(pins)); } game.score()
    // A function can take text, &rolls(text) or &frames(text).
    #[path = "bowling.rs"] mod bowling; bowling::score(&rolls(text)) // EDIT
}

// An Err from one ball rejects the game.
fn check(result: impl std::fmt::Debug) {
    let text = format!("{:?}", result);
    assert!(!text.starts_with("Err"), "{}", text);
}

fn rolls<T: std::str::FromStr>(text: &str) -> Vec<T> {
    text.split(' ').map(|pins| pins.parse().ok().expect("not pin counts")).collect()
}

fn frames<T: std::str::FromStr>(text: &str) -> Vec<Vec<T>> {
    let mut left: Vec<&str> = text.split(' ').collect();
    let mut result = Vec::new();
    while !left.is_empty() {
        let size = if result.len() == 9 { left.len() } else if left[0] == "10" { 1 } else { 2 };
        result.push(rolls(&left.drain(..size.min(left.len())).collect::<Vec<_>>().join(" ")));
    }
    result
}

extern "C" {
    fn dup(from: i32) -> i32;
    fn dup2(from: i32, to: i32) -> i32;
}

fn main() {
    let mut answers = unsafe { std::fs::File::from_raw_fd(dup(1)) };
    unsafe { dup2(2, 1) }; // Whatever the scorer prints goes to stderr.
    for line in std::io::stdin().lines() {
        let line = line.unwrap();
        let result = std::panic::catch_unwind(|| format!("{:?}", answer(line.trim())));
        let result = result.unwrap_or("Err(panic)".to_string());
        let rejected = result.starts_with("Err") || result.contains("None");
        let text = format!("{}{}\n", if rejected { "error: " } else { "" }, result);
        answers.write_all(text.as_bytes()).unwrap();
    }
}
)adapter";

constexpr auto table = std::to_array<Adapter>(
    {{"python", python}, {"javascript", javascript}, {"java", java}, {"cpp", cpp}, {"rust", rust}});

}  // namespace

std::span<const Adapter> adapters() { return table; }

}  // namespace tenpin
