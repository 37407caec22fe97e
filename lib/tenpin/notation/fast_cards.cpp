// A strict card and its line end fit in 32 bytes. Vector compares find the commas and the line end;
// each frame's marks then index a table that was generated from step() and format_mark(). Anything
// that the rules did not put in a table is a zero there, and the line is left to the reference.
#include <array>
#include <bit>
#include <cstring>
#include <numeric>
#include <string>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/fast_cards.hpp>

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

// By mark, from `-` to `9`. The last place is for any other byte.
using ByMark = std::array<std::uint8_t, 16>;
constexpr std::uint8_t first_mark = '-';
constexpr std::uint8_t no_mark = 15;

std::array<std::uint8_t, 256> every_byte;

struct Tables {
  // A frame is two balls if the second's mark takes fewer pins than the first's leaves.
  alignas(16) ByMark left;
  alignas(16) ByMark taken;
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
    for (int pins = 0; const auto ball = step(state, pins); ++pins) {
      explore(start, ball->next, marks + format_mark(state, pins), points + ball->points);
    }
  }
};

const Tables& tables() {
  // Static storage starts as zeros, and only the pages that are touched cost anything.
  static Tables generated;
  [[maybe_unused]] static const bool filled = [] {
    std::iota(every_byte.begin(), every_byte.end(), 0);
    generated.taken.fill(rack_pins);
    generated.taken['/' - first_mark] = 0;
    for (std::uint8_t pins = 0; pins < rack_pins; ++pins) {
      const auto mark = static_cast<std::size_t>(format_mark({}, pins) - first_mark);
      generated.left[mark] = static_cast<std::uint8_t>(step({}, pins)->next.standing);
      generated.taken[mark] = pins;
    }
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

using Tag = hn::CappedTag<std::uint8_t, 32>;
using Bytes = hn::Vec<Tag>;

HWY_INLINE Bytes load(const char* bytes) {
  return hn::LoadU(Tag(), reinterpret_cast<const std::uint8_t*>(bytes));
}
// From memory, since g++ 12 builds a constant vector anew at each use.
HWY_INLINE Bytes all(std::uint8_t byte) { return hn::Set(Tag(), every_byte[byte]); }

HWY_INLINE std::uint32_t bits_of(hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bits{};
  hn::StoreMaskBits(Tag(), mask, bits.data());
  std::uint32_t word = 0;
  std::memcpy(&word, bits.data(), sizeof word);
  return word;
}

// Bit i is set if byte i of the 32 is `wanted`.
HWY_INLINE std::uint32_t positions(const char* bytes, std::uint8_t wanted) {
  std::uint32_t found = 0;
  for (std::size_t at = 0; at < 32; at += hn::Lanes(Tag()))
    found |= bits_of(hn::Eq(load(bytes + at), all(wanted))) << at;
  return found;
}

// Each byte's entry in a table of marks.
HWY_INLINE Bytes look_up(const ByMark& table, Bytes marks) {
  const Bytes places = hn::Min(hn::Sub(marks, all(first_mark)), all(no_mark));
#if HWY_TARGET == HWY_SCALAR
  return all(table[hn::GetLane(places)]);
#else
  return hn::TableLookupBytes(hn::LoadDup128(Tag(), table.data()), places);
#endif
}

// Bit i is set if bytes i and i + 1 are a spare or an open frame.
HWY_INLINE std::uint32_t two_ball_frames(const Tables& table, const char* bytes) {
  const hn::RebindToSigned<Tag> numbers;
  std::uint32_t found = 0;
  for (std::size_t at = 0; at < 32; at += hn::Lanes(Tag())) {
    const auto left = hn::BitCast(numbers, look_up(table.left, load(bytes + at)));
    const auto taken = hn::BitCast(numbers, look_up(table.taken, load(bytes + at + 1)));
    found |= bits_of(hn::RebindMask(Tag(), hn::Lt(taken, left))) << at;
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
  const std::uint32_t line_feeds = positions(line, '\n');
  return {positions(line, ','), first_of(line_feeds | positions(line, '\r')), first_of(line_feeds)};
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

// Whether the bytes before a line feed are a strict card. With no total to find, frames 1 to 9 need
// no table: each must put a comma just where the next one is.
HWY_INLINE bool is_card(const Tables& table, const char* line, std::size_t size) {
  const std::uint32_t strikes = positions(line, 'X');
  const std::uint32_t pairs = two_ball_frames(table, line);
  const std::uint32_t commas = positions(line, ',') & ((1U << size % 32) - 1);
  if (std::popcount(commas) != game_frames - 1) return false;
  const auto tenth = static_cast<std::size_t>(std::bit_width(commas | 1));
  const std::uint32_t starts = (commas << 1 | 1) ^ (1U << tenth);
  const std::uint32_t ends = (starts & strikes) << 1 | (starts & pairs) << 2;
  const auto third = static_cast<unsigned char>(line[tenth + 2]);
  const std::size_t end = tenth + (third > '\r' ? 3 : 2);
  return ends == commas && table.tenths[third][table.tenth_starts[pair_at(line + tenth)]] != 0 &&
         (size == end || (size == end + 1 && line[end] == '\r'));
}

HWY_INLINE CardRun count_run(const Tables& table, std::string_view text) {
  const char* line = text.data();
  const char* const last = line + text.size() - card_window;
  std::size_t cards = 0;
  const auto run = [&] { return CardRun{cards, static_cast<std::size_t>(line - text.data())}; };
  while (line <= last) {
    // Two line ends at a time, since each look must wait for the one before.
    const char* const start = line;
    std::uint64_t feeds = positions(line, '\n') | std::uint64_t{positions(line + 32, '\n')} << 32;
#pragma GCC unroll 2
    for (int i = 0; i < 2 && line <= last; ++i, ++cards, feeds &= feeds - 1) {
      const char* const feed = start + std::countr_zero(feeds);
      if (!is_card(table, line, static_cast<std::size_t>(feed - line))) return run();
      line = feed + 1;
    }
  }
  return run();
}

CardRun score_run(std::string_view text, std::span<std::uint16_t> totals) {
  if (text.size() < card_window) return {};
  const Tables& table = tables();
  if (totals.empty()) return count_run(table, text);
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

// Highway's own dispatch is in libhwy, which spends milliseconds calibrating a timer as it loads:
// longer than scoring a game should take. So only its headers are used, and the choice is made
// here.
std::vector<CardScorer> card_scorers() {
  std::vector<CardScorer> scorers;
#if HWY_ARCH_X86 && (HWY_TARGETS & HWY_AVX2)
  // Highway compiles this version with each of these, and the compiler may use any.
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
      __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("fma") &&
      __builtin_cpu_supports("popcnt")) {
    scorers.push_back(N_AVX2::score_run);
  }
#endif
#if HWY_ARCH_X86 && (HWY_TARGETS & HWY_SSSE3)
  if (__builtin_cpu_supports("ssse3")) scorers.push_back(N_SSSE3::score_run);
#endif
  scorers.push_back(HWY_STATIC_DISPATCH(score_run));
  return scorers;
}

CardRun score_cards(std::string_view text, std::span<std::uint16_t> totals) {
  // positions() gathers bits in little-endian order.
  if (std::endian::native != std::endian::little) return {};
  static const CardScorer best = card_scorers().front();
  return best(text, totals);
}

}  // namespace tenpin
#endif
