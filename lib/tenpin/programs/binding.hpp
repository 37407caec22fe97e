// Finds which function or class in a source is the scorer, and what it takes, by trying each.
#pragma once

#include <tenpin/programs/discover.hpp>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/names.hpp>

namespace tenpin {

/// The file loads, and nothing in it is plainly the scorer. The message says what was tried.
struct NoScorer : CannotStart {
  using CannotStart::CannotStart;
};

/// How sure it is that some code is the scorer.
enum class Claim {
  only_entry,  ///< Nothing else could be, or the user named it.
  proven,      ///< It is right on games with bonuses.
  flawless,    ///< It is right on every game that was tried.
};

struct Binding {
  Program program;
  Claim claim;
  bool exported;
  std::string text;  ///< As in "Game.roll and score, given a ball at a time".
};

/// `given.command` is a driver, as languages/language.hpp describes. `name` may be empty. Throws
/// CannotStart if the source cannot be loaded, and std::runtime_error if two scorers disagree.
[[nodiscard]] Binding find_binding(const Program& given, const Unknowns& unknown,
                                   const std::string& name, const Listing& code);

}  // namespace tenpin
