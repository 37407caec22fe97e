// A deliberately naive second opinion. It shares no code with the library: it has no state machine,
// recognises a frame by looking it up in a list, and scores a frame by looking ahead.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace oracle {

using Balls = std::vector<int>;

enum class Rules { tenpin, current_frame, no_tap_9, no_tap_8, duckpin, candlepin, five_pin };

/// One way to bowl a frame, and how it is written.
struct Frame {
  std::string marks;
  Balls balls;
};

/// Every way to bowl this frame, numbered from 1.
const std::vector<Frame>& legal_frames(int frame, Rules rules = Rules::tenpin);

/// The worth of the frame that these balls start with; nothing until enough balls follow.
std::optional<int> frame_worth(const Balls& balls, Rules rules = Rules::tenpin);

/// The balls after the first frame, which must be whole. Fill balls count as after it.
Balls after_frame(const Balls& balls, Rules rules = Rules::tenpin);

/// The balls of a strict card; nothing for any other text.
std::optional<Balls> read_card(const std::string& card, Rules rules = Rules::tenpin);

/// Whether these balls are a whole game, or the start of one.
bool can_be_bowled(const Balls& balls, Rules rules = Rules::tenpin);

/// The running totals that legal balls have settled: ten for a whole game.
std::vector<int> running_totals(Balls balls, Rules rules = Rules::tenpin);

/// Whether these pins, left by a rack's first ball, are a split.
bool is_split(const std::vector<int>& pins);

/// A player's total under the doubling rule.
long doubling_total(const std::vector<int>& turns);

/// 1 or 2 for the player with the higher total under the doubling rule, 0 for a tie.
int doubling_winner(const std::vector<int>& player1, const std::vector<int>& player2);

}  // namespace oracle
