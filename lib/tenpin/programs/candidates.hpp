// The ways to call the code of a file, and their answers.
#pragma once

#include <tenpin/programs/discover.hpp>

namespace tenpin {

/// One line of a driver's list, with one way to write a game for it.
struct Candidate {
  std::size_t number;
  std::string name;  ///< Of its function or class.
  std::string call;  ///< As in "Game.roll and score".
  std::string how;
  bool exported;
  Spelling spelling;
  std::string (*reword)(const std::string&) = nullptr;  ///< Changes each game's text, if it is set.
  std::vector<Answer> answers{};  ///< To the cases last asked, up to any that it died of.
  int right = 0;
  bool hangs = false;
  bool leaks = false;  ///< It is right on a game with bonuses, but only as the first of a run.
};

/// `driver.command` is a driver. Throws CannotStart if it cannot load the source.
[[nodiscard]] std::vector<Candidate> list_candidates(const Program& driver,
                                                     const Unknowns& unknown);

/// Asks each about these cases, in as few runs as crashes and hangs allow.
void ask_candidates(const Program& driver, std::span<Candidate> all,
                    const std::vector<Case>& cases);

}  // namespace tenpin
