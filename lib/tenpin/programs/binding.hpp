// Finds which function or class in a source is the scorer, and what it takes, by trying each.
#pragma once

#include <tenpin/programs/discover.hpp>

namespace tenpin {

struct Binding {
  Program program;
  int right = 0;        ///< Of the easy cases.
  std::string text{};   ///< As in "Game.roll and score, given a ball at a time".
  std::string doubt{};  ///< Set if another name fits as well, and scores differently.
};

/// `given.command` is a driver, as languages/language.hpp describes. `name` may be empty. Throws
/// CannotStart if the source cannot be loaded or nothing in it takes a game.
[[nodiscard]] Binding find_binding(const Program& given, const Unknowns& unknown,
                                   const std::string& name, Seconds load_limit);

}  // namespace tenpin
