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
};

/// A line is only looked at if this many bytes are left from its start: two vectors and a byte.
inline constexpr std::size_t card_window = 65;

/// Scores lines, each ended by LF or CRLF, until one is no strict card or `totals` is full.
/// With no room for any total, it only counts the cards, which is faster.
[[nodiscard]] CardRun score_cards(std::string_view text, std::span<std::uint16_t> totals);

using CardScorer = decltype(&score_cards);

/// The versions of score_cards() that this machine can run, best first.
[[nodiscard]] std::vector<CardScorer> card_scorers();

}  // namespace tenpin
