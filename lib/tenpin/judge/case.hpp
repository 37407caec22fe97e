// One question for a scorer: its right answer, its text, and simpler questions like it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <tenpin/notation/notation.hpp>
#include <tuple>
#include <variant>
#include <vector>

namespace tenpin {

using Balls = std::vector<int>;

/// A game with one rule fault: a card, or pin counts where no card shows that fault.
struct Illegal {
  std::string text;
  Notation notation = Notation::card;
  Rules rules{};
};

/// A match under the doubling rule.
struct Duel {
  Balls player1;
  Balls player2;
};

using Case = std::variant<Game, Illegal, Duel>;

/// A way to write a Duel's two lists.
struct ListStyle {
  std::string_view name;
  std::string_view pattern;
  std::string_view between;
};

inline constexpr std::array<ListStyle, 4> list_styles{{
    {"lines", "[{}]\n[{}]", ","},
    {"pair", "[{}] [{}]", ","},
    {"spaces", "{}\n{}", " "},
    {"named", "player1 = [{}], player2 = [{}]", ","},
}};

/// Where the tenth's fill balls stand, in a notation that parts its frames.
enum class Fill {
  tenth,         ///< `X45`, `5/5`
  after_strike,  ///< `X 45`, `5/5`
  frames,        ///< `X 45`, `5/ 5`
  box,           ///< In padded pin counts, an open tenth has a third box of 0.
};

/// In the order of the enumeration.
inline constexpr std::array<std::string_view, 4> fill_names{"tenth", "after-strike", "frames",
                                                            "box"};

/// How cases are written for a scorer.
struct Spelling {
  WriteOptions game{};
  ListStyle lists = list_styles[0];
  char separator = ' ';  ///< In place of the spaces between pin counts, marks or frames.
  bool framed = false;   ///< Whether `|` stands between the frames of pin counts.
  Fill fill = Fill::tenth;
  char strike = 'X';
};

/// Whether every game under these rules can be written so, and what to say if not.
[[nodiscard]] bool can_spell(const Rules& rules, const Spelling& spelling);
inline constexpr const char* cannot_spell =
    "the compact notation with 0 for a miss cannot write a third ball of 10 pins";

/// A Duel has the default ones.
[[nodiscard]] Rules rules_of(const Case& question);

/// The game after one more frame, of as many of these balls as it takes, where those
/// are legal. Any more that it needs
/// are the least that can fall, not misses, so that a wrong bonus shows in the total.
[[nodiscard]] Game after_frame(Game game, std::span<const int> balls);

/// The marks of a frame of a card. In five-pin a ball may have two digits.
[[nodiscard]] std::vector<std::string_view> marks_of(std::string_view frame, const Rules& rules);

/// One ball, as the rules see it.
struct Delivery {
  State before;
  int pins;
  int count;  ///< A no-tap strike counts as more than its pins.
  Clearance made;
};

[[nodiscard]] std::vector<Delivery> deliveries(const Game& game);

/// The settled total or the winner; nothing if the case must be rejected.
[[nodiscard]] std::optional<int> right_answer(const Case& question);

/// The running totals that are settled: ten for a finished game.
[[nodiscard]] std::vector<int> settled_totals(const Game& game);

[[nodiscard]] std::string write_case(const Case& question, const Spelling& spelling);

/// How reports name a case: a card, or two lists on a line.
[[nodiscard]] std::string case_card(const Case& question);
/// The inverse of case_card(); nothing for a text that is neither right nor a rule fault.
/// An unfinished card is a game if `partial` is set, and else illegal.
[[nodiscard]] std::optional<Case> parse_case(std::string_view card, bool partial = false,
                                             const Rules& rules = {});

/// Lower is simpler: fewer frames or turns that hold anything, then fewer pins, then fewer balls
/// in an unfinished game.
[[nodiscard]] std::tuple<int, int, int> complexity(const Case& question);

/// The simpler cases that one small change leads to, simplest first.
[[nodiscard]] std::vector<Case> simpler_cases(const Case& question);

}  // namespace tenpin
