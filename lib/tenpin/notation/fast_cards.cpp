// A strict card and its line end fit in 32 bytes. Vector compares find the commas and the line end;
// each frame's marks then index a table that was generated from step() and next_mark(). Anything
// that the rules did not put in a table is a zero there, and the line is left to the reference.
#include <array>
#include <bit>
#include <cstring>
#include <string>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/fast_cards.hpp>
#include <tenpin/notation/simd.hpp>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tenpin/notation/fast_cards.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include <hwy/highway.h>

#ifndef TENPIN_FAST_CARDS_TABLES
#define TENPIN_FAST_CARDS_TABLES
namespace tenpin {
namespace {

// An entry has a 16-bit lane for each of the four debts that a frame can start with: nothing, a
// spare's, a strike's and a double's. A running sum holds the points so far above the bit offset of
// the next frame's lane. A lane is what its frame adds to that sum, so scoring a frame is a load, a
// shift and an add. No legal frame's entry is zero, since even two misses pay off a debt.
using Entry = std::uint64_t;
constexpr int points_shift = 6;
constexpr Entry offset_mask = (1 << points_shift) - 1;
constexpr Entry sum_mask = 0x7FFF;  // Carries and other lanes pile up above this, unread.

constexpr int lane_offset(const State& state) { return 16 * (state.owed + state.owed_after); }

std::size_t pair_at(const char* bytes) {
  std::uint16_t pair = 0;
  std::memcpy(&pair, bytes, sizeof pair);
  return pair;
}

struct Tables {
  // Frames 1 to 9, by their first two bytes: two marks, or "X,".
  std::array<Entry, 1 << 16> frames;
  // The tenth: its first two marks get a number from 1, which with the next byte gives an entry.
  std::array<std::uint8_t, 1 << 16> tenth_starts;
  std::array<std::array<Entry, 80>, 256> tenths;
  std::uint8_t starts;

  void add(const std::string& marks, int frame, Entry lane) {
    if (frame < game_frames) {
      frames[pair_at((marks + ',').c_str())] |= lane;
      return;
    }
    std::uint8_t& start = tenth_starts[pair_at(marks.c_str())];
    if (start == 0) start = ++starts;
    for (const char next : marks.size() == 3 ? marks.substr(2) : "\r\n") {
      tenths[static_cast<unsigned char>(next)][start] |= lane;
    }
  }

  // Bowls every way to finish the frame that began in `start`.
  void explore(const State& start, const State& state, const std::string& marks, int points) {
    if (state.frame != start.frame) {
      const int change = (points << points_shift) + lane_offset(state) - lane_offset(start);
      const Entry lane = static_cast<Entry>(change) & sum_mask;
      return add(marks, start.frame, lane << lane_offset(start));
    }
    // A mark depends only on its rack.
    Game rack;
    if (!state.fresh_rack) (void)rack.roll(rack_pins - state.standing);
    for (int pins = 0; const auto ball = step(state, pins, {}); ++pins) {
      explore(start, ball->next, marks + next_mark(rack, pins)[0], points + ball->points);
    }
  }
};

const Tables& tables() {
  // Static storage starts as zeros, and only the pages that are touched cost anything.
  static Tables generated;
  [[maybe_unused]] static const bool filled = [] {
    for (const int frame : {game_frames - 1, game_frames}) {
      for (const auto& [owed, owed_after] : {std::pair{0, 0}, {1, 0}, {1, 1}, {2, 1}}) {
        const State start{.frame = frame, .owed = owed, .owed_after = owed_after};
        generated.explore(start, start, "", 0);
      }
    }
    return true;
  }();
  return generated;
}

}  // namespace
}  // namespace tenpin
#endif

HWY_BEFORE_NAMESPACE();
namespace tenpin::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// The places of a byte among a line's first 32, as the bits of a word.
HWY_INLINE std::uint32_t find(const char* line, std::uint8_t wanted) {
  const hn::CappedTag<std::uint8_t, 32> tag;
  std::uint32_t found = 0;
  for (std::size_t at = 0; at < 32; at += hn::Lanes(tag)) {
    const auto bytes = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(line + at));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::Eq(bytes, hn::Set(tag, wanted)), bits.data());
    found |= static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(bits) << at);
  }
  return found;
}

// 32 if no bit is set.
HWY_INLINE std::size_t first_of(std::uint32_t bits) {
  return static_cast<unsigned>(std::countr_zero(bits));
}

struct Separators {
  std::uint32_t commas;
  std::size_t end;  // The first CR or LF.
  std::size_t line_feed;
};

HWY_INLINE Separators separators_of(const char* line) {
  const std::uint32_t line_feeds = find(line, '\n');
  return {find(line, ','), first_of(line_feeds | find(line, '\r')), first_of(line_feeds)};
}

// Returns whether the line is a strict card, and if so sets its total.
HWY_INLINE bool score_line(const Tables& table, const char* line, Separators at,
                           std::uint16_t& total) {
  Entry sum = 0;
  const auto add = [&](Entry entry) {
    sum += entry >> (sum & offset_mask);
    return entry != 0;
  };
  std::uint32_t commas = at.commas;
  if (!add(table.frames[pair_at(line)])) return false;
#pragma GCC unroll 8
  for (int frame = 2; frame < game_frames; ++frame) {
    if (!add(table.frames[pair_at(line + first_of(commas) + 1)])) return false;
    commas &= commas - 1;
  }
  const std::size_t tenth = first_of(commas) + 1;
  const std::uint8_t start = table.tenth_starts[pair_at(line + tenth)];
  if (!add(table.tenths[static_cast<unsigned char>(line[tenth + 2])][start])) return false;
  total = static_cast<std::uint16_t>((sum & sum_mask) >> points_shift);

  // The tables see only the start of each frame, so none may go on past that.
  const std::uint32_t three_marks = ~(at.commas | at.commas >> 1 | at.commas >> 2);
  const bool long_frame = (three_marks & (commas ^ (commas - 1))) != 0;
  return !long_frame && at.end <= tenth + 3 && at.line_feed <= at.end + 1;
}

CardRun score_run(std::string_view text, std::span<std::uint16_t> totals) {
  const Tables& table = tables();
  if (text.size() < card_window) return {};
  const char* line = text.data();
  const char* const last = line + text.size() - card_window;
  std::size_t cards = 0;
  for (Separators at = separators_of(line); cards < totals.size() && line <= last; ++cards) {
    // The next line's are found first, so that the processor has them when they are needed.
    const char* next_line = line + at.line_feed + 1;
    const Separators next = separators_of(next_line);
    if (!score_line(table, line, at, totals[cards])) break;
    line = next_line;
    at = next;
  }
  return {cards, static_cast<std::size_t>(line - text.data())};
}

}  // namespace tenpin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tenpin {

std::vector<CardScorer> card_scorers() { return TENPIN_VERSIONS_OF(score_run); }

CardRun score_cards(std::string_view text, std::span<std::uint16_t> totals) {
  // Bits are gathered in little-endian order.
  if (std::endian::native != std::endian::little) return {};
  static const CardScorer best = card_scorers().front();
  return best(text, totals);
}

}  // namespace tenpin
#endif
