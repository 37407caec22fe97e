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

// A view of so many bytes, in which a set of places is the bits of a word.
template <class Bits>
struct Window {
  static constexpr std::size_t size = 8 * sizeof(Bits);
  using Tag = hn::CappedTag<std::uint8_t, size>;
  using Bytes = hn::Vec<Tag>;

  const char* start;

  [[nodiscard]] HWY_INLINE Bytes load(std::size_t at) const {
    return hn::LoadU(Tag(), reinterpret_cast<const std::uint8_t*>(start + at));
  }
  // From memory, since g++ 12 builds a constant vector anew at each use.
  HWY_INLINE static Bytes all(std::uint8_t byte) { return hn::Set(Tag(), every_byte[byte]); }

  HWY_INLINE static Bits bits_of(hn::Mask<Tag> mask) {
    std::array<std::uint8_t, 8> bytes{};
    hn::StoreMaskBits(Tag(), mask, bytes.data());
    Bits bits = 0;
    std::memcpy(&bits, bytes.data(), sizeof bits);
    return bits;
  }

  // Each byte's entry in a table of marks.
  HWY_INLINE static auto look_up(const ByMark& table, Bytes marks) {
    const Bytes places = hn::Min(hn::Sub(marks, all(first_mark)), all(no_mark));
#if HWY_TARGET == HWY_SCALAR
    const Bytes entries = all(table[hn::GetLane(places)]);
#else
    const Bytes entries = hn::TableLookupBytes(hn::LoadDup128(Tag(), table.data()), places);
#endif
    return hn::BitCast(hn::RebindToSigned<Tag>(), entries);
  }

  [[nodiscard]] HWY_INLINE Bits find(std::uint8_t wanted) const {
    Bits found = 0;
    for (std::size_t at = 0; at < size; at += hn::Lanes(Tag()))
      found |= bits_of(hn::Eq(load(at), all(wanted))) << at;
    return found;
  }

  // Where a first ball leaves pins standing, and where it starts a spare or an open frame.
  [[nodiscard]] HWY_INLINE std::array<Bits, 2> find_frames(const Tables& table) const {
    std::array<Bits, 2> found{};
    for (std::size_t at = 0; at < size; at += hn::Lanes(Tag())) {
      const auto left = look_up(table.left, load(at));
      const auto none = hn::Zero(hn::RebindToSigned<Tag>());
      found[0] |= bits_of(hn::RebindMask(Tag(), hn::Lt(none, left))) << at;
      found[1] |= bits_of(hn::RebindMask(Tag(), hn::Lt(look_up(table.taken, load(at + 1)), left)))
                  << at;
    }
    return found;
  }
};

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
  const Window<std::uint32_t> window{line};
  const std::uint32_t line_feeds = window.find('\n');
  return {window.find(','), first_of(line_feeds | window.find('\r')), first_of(line_feeds)};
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

// The bytes of the first two lines, if both are strict cards, or else 0. With no total to find,
// all of their frames are checked at once: each separator must stand where a frame would end.
HWY_INLINE std::size_t two_cards(const Tables& table, const char* line) {
  using Bits = std::uint64_t;
  const Window<Bits> window{line};
  const Bits feeds = window.find('\n');
  const Bits later_feeds = feeds & (feeds - 1);
  const Bits both_lines = later_feeds ^ (later_feeds - 1);
  const Bits commas = window.find(',');
  const Bits strikes = window.find('X');
  const auto [counts, pairs] = window.find_frames(table);

  const Bits starts = (commas | feeds) << 1 | 1;
  const Bits after_strike = (starts & strikes) << 1;
  const Bits after_pair = (starts & pairs) << 2;
  const Bits after_spare = after_pair & window.find('/') << 1;
  const Bits last_fill = after_spare | (after_strike & strikes) << 1;
  const Bits after_tenth = (after_pair ^ after_spare) | (after_strike & pairs) << 2 |
                           (last_fill & (counts | strikes)) << 1;
  const Bits after_line = after_tenth | (after_tenth & window.find('\r')) << 1;
  const Bits misplaced = (commas & ~(after_strike | after_pair)) | (feeds & ~after_line);
  const bool cards = later_feeds != 0 && (misplaced & both_lines) == 0 &&
                     std::popcount(commas & (feeds ^ (feeds - 1))) == game_frames - 1 &&
                     std::popcount(commas & both_lines) == 2 * (game_frames - 1);
  return cards ? static_cast<std::size_t>(std::countr_zero(later_feeds)) + 1 : 0;
}

HWY_INLINE CardRun score_lines(const Tables& table, std::string_view text,
                               std::span<std::uint16_t> totals) {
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

CardRun score_run(std::string_view text, std::span<std::uint16_t> totals) {
  const Tables& table = tables();
  CardRun counted;
  // Counting goes by pairs of lines, and leaves the last few to be scored.
  std::array<std::uint16_t, 4> unwanted{};
  while (totals.empty() && counted.bytes + 2 * card_window <= text.size()) {
    const std::size_t bytes = two_cards(table, text.data() + counted.bytes);
    if (bytes == 0) break;
    counted = {counted.cards + 2, counted.bytes + bytes};
  }
  const CardRun run =
      score_lines(table, text.substr(counted.bytes), totals.empty() ? unwanted : totals);
  return {counted.cards + run.cards, counted.bytes + run.bytes};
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
#if HWY_TARGETS & HWY_AVX3
    if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"))
      scorers.push_back(N_AVX3::score_run);
#endif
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
  // A window gathers bits in little-endian order.
  if (std::endian::native != std::endian::little) return {};
  static const CardScorer best = card_scorers().front();
  return best(text, totals);
}

}  // namespace tenpin
#endif
