// The ways to write a game for a scorer, and the few games that show which of them it reads.
#pragma once

#include <tenpin/programs/protocol.hpp>

namespace tenpin {

/// What the user has left open.
struct Unknowns {
  bool protocol = true;
  bool notation = true;  ///< Or the style of lists.
  bool zero = true;
  bool variant = true;  ///< How fill balls and strikes are written, if the notation is open too.
};

/// The ways to write a case that the user has left open, likeliest first.
[[nodiscard]] std::vector<Spelling> spellings(const Program& given, const Unknowns& unknown);
/// Those that differ from one only in its fill balls or its strikes.
[[nodiscard]] std::vector<Spelling> variants(const Spelling& spelling, const Unknowns& unknown);

inline constexpr int easy_count = 6;
/// Games that tell notations apart. With `fill_balls`, each has a spare in the tenth.
[[nodiscard]] std::vector<Case> easy_cases(const Program& program, bool fill_balls = false);
/// Games that tell variants apart.
[[nodiscard]] std::vector<Case> tenth_cases(const Rules& rules);
/// Open frames with misses. A scorer that gets them right reads that mark for a miss.
[[nodiscard]] std::vector<Case> miss_cases(const Rules& rules);

/// The easy games, and others that a scorer with a fault or two still gets right. The last has
/// every kind of bonus.
[[nodiscard]] std::vector<Case> probes(const Program& program);
/// Whether these answers to the probes have bonuses right that no helper would. Games with an empty
/// tenth count only if the code is `likely` to be the scorer on other grounds.
[[nodiscard]] bool shows_a_scorer(std::span<const Case> probes, std::span<const Answer> answers,
                                  bool likely);
/// Whether more of them are right for games with a strike or a spare than chance would make so.
[[nodiscard]] bool reads_marks(std::span<const Case> probes, std::span<const Answer> answers);

}  // namespace tenpin
