// The fast path for files of strict cards. It has two answers for a line: "a strict card, with this
// total", or "ask the reference parser", from which every diagnostic comes.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tenpin {

/// Lines at the front of a text that are strict cards.
struct CardRun {
  std::size_t cards = 0;
  std::size_t bytes = 0;  ///< With their line ends.

  CardRun& operator+=(const CardRun& next) {
    cards += next.cards;
    bytes += next.bytes;
    return *this;
  }
};

/// A line is only looked at if this many bytes are left from its start: two vectors and a byte.
inline constexpr std::size_t card_window = 65;

/// Scores lines, each ended by LF or CRLF, until one is no strict card or `totals` is full.
[[nodiscard]] CardRun score_cards(std::string_view text, std::span<std::uint16_t> totals);

/// Counts such lines, which is faster. It goes by blocks, so it may stop up to 2 KiB before one
/// that is no strict card.
[[nodiscard]] CardRun count_cards(std::string_view text);

using CardScorer = decltype(&score_cards);
using CardCounter = decltype(&count_cards);

/// The versions of each that this machine can run, best first.
[[nodiscard]] std::vector<CardScorer> card_scorers();
[[nodiscard]] std::vector<CardCounter> card_counters();

}  // namespace tenpin
