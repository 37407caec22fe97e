// Judges a scorer in this process. Include <tenpin/judge.hpp> to print the result as well.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tenpin/notation/notation.hpp>
#include <vector>

namespace tenpin {

/// What the judge concludes. Where several apply, the last of them in this list is given.
enum class Verdict { pass, unreadable, wrong, output_limit, timeout, crash };

/// The name that reports use, such as `output-limit`.
[[nodiscard]] std::string_view name_of(Verdict verdict);

/// Which games to ask about.
struct JudgeOptions {
  WriteOptions write{};    ///< How games are written for a scorer that takes text.
  bool illegal = false;    ///< Also send impossible and unfinished games, to be rejected.
  bool small = false;      ///< Use the suite of at most 500 games.
  std::uint64_t seed = 1;  ///< For the random games.
  std::optional<std::uint64_t>
      random{};          ///< How many; by default 2000, or none in the small suite.
  bool partial = false;  ///< Also send unfinished games, whose answer is the settled total.
  Rules rules{};  ///< One of `rule_sets`; for any other, judge() throws std::invalid_argument.
};

/// A ball that the scorer counts too often or too seldom.
struct Miscount {
  int frame = 0;    ///< From 1.
  int ball = 0;     ///< Its place in the frame, from 1.
  int counted = 0;  ///< How many times the scorer counts it.
  int right = 0;    ///< How many times the rules do.
};

/// One game that failed.
struct FailedGame {
  std::string card{};             ///< The game.
  std::optional<int> expected{};  ///< Absent if the game must be rejected.
  std::string actual{};           ///< The numbers given, or a word such as `rejection` or `crash`.
};

/// The failures that have one cause, and the smallest game that shows it.
struct Cause {
  Verdict verdict = Verdict::wrong;  ///< What this cause alone would earn.
  std::string summary{};             ///< What goes wrong, in a sentence.
  std::string diagnosis{};           ///< The name of a known mistake that explains it, or empty.
  std::size_t games = 0;             ///< How many of the suite's games fail so.
  std::string card{};                ///< The smallest failing game.
  std::string previous_card{};       ///< The game that must come before it, if state leaks.
  std::string sent{};                ///< The text that the scorer was given.
  std::optional<int> expected{};     ///< Absent if the game must be rejected.
  std::string actual{};              ///< The answer, or what came in its place.
  std::optional<double> number{};    ///< The answer, if it is a number.
  std::string command{};             ///< For a program: a shell command that reproduces it.
  std::string error_output{};        ///< For a program: the end of its standard error.
  std::string when{};                ///< What its games have in common; empty if nothing was found.
  std::vector<Miscount> miscounts{};  ///< In `card`, as found by changing one ball at a time.
  std::string miscounted{};           ///< The same in words, with any error that they leave over.
  int frame = 0;                    ///< If `expected` and `number` are a running total, its frame.
  std::vector<FailedGame> asked{};  ///< If the games were chosen by hand, those that fail so.
};

/// The results of one part of the suite.
struct PartResult {
  std::string name;         ///< Short and stable.
  std::string coverage;     ///< What the part covers.
  std::size_t passed = 0;   ///< Games answered rightly.
  std::size_t failed = 0;   ///< Games that were not.
  std::size_t skipped = 0;  ///< Games not run, after too many crashes or timeouts.
};

/// All that the judge found.
struct Judgement {
  Verdict verdict = Verdict::pass;   ///< `pass` only if games ran and all passed.
  std::size_t games = 0;             ///< How many ran.
  std::vector<PartResult> parts{};   ///< In the order in which they ran.
  std::vector<Cause> causes{};       ///< Empty on a pass.
  std::string flags{};               ///< For a program: how it was spoken to.
  std::vector<std::string> notes{};  ///< Anything else worth knowing.
  std::string judged{};              ///< For a source file: what in it was called, and how.
  Rules rules{};                     ///< What the games were bowled under.
  std::string file{};                ///< For a source: the file that holds what was called.
  /// In a class: whether it is right on open frames, spares, strikes, doubles and the tenth.
  std::vector<bool> stages{};
};

/// Judges a function of a game's text. To reject a game, it throws.
[[nodiscard]] Judgement judge(const std::function<int(const std::string&)>& scorer,
                              const JudgeOptions& options = {});

/// Judges a function of a game's pin counts. To reject a game, it throws.
[[nodiscard]] Judgement judge(const std::function<int(const std::vector<int>&)>& scorer,
                              const JudgeOptions& options = {});

/// For `EXPECT_PRED1(tenpin::passed, tenpin::judge(my_scorer))`, which prints the report on
/// failure.
[[nodiscard]] bool passed(const Judgement& judgement);

}  // namespace tenpin
