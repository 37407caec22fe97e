// A strict card and its line end fit in 32 bytes. Vector compares find the commas and the line end;
// each frame's marks then index a table that was generated from step() and format_mark(). Anything
// that the rules did not put in a table is a zero there, and the line is left to the reference.
#include <array>
#include <bit>
#include <cstring>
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
// spare's, a strike's and a double's. A lane holds `legal`, the points, and the bit offset of the
// next frame's lane, so that scoring a frame is a load, a shift and an add.
using Entry = std::uint64_t;
constexpr int points_shift = 6;
constexpr Entry offset_mask = (1 << points_shift) - 1;
constexpr Entry legal = 1 << 15;  // Ten of these add up above the highest total.
constexpr Entry sum_mask = 0xFFFF & ~offset_mask;

constexpr int lane_offset(const State& state) { return 16 * (state.owed + state.owed_after); }

std::size_t pair_at(const char* bytes) {
  std::uint16_t pair = 0;
  std::memcpy(&pair, bytes, sizeof pair);
  return pair;
}

struct Tables {
  // Frames 1 to 9, by their first two bytes: two marks, or "X,".
  std::array<Entry, 1 << 16> frames;
  // The tenth: its first two marks give a row, and the next byte an entry. Row 0 is empty.
  std::array<std::uint8_t, 1 << 16> tenth_rows;
  std::array<std::array<Entry, 256>, 80> tenths;
  std::uint8_t rows;

  void add(const std::string& marks, int frame, Entry lane) {
    if (frame < game_frames) {
      frames[pair_at((marks + ',').c_str())] |= lane;
      return;
    }
    std::uint8_t& row = tenth_rows[pair_at(marks.c_str())];
    if (row == 0) row = ++rows;
    for (const char next : marks.size() == 3 ? marks.substr(2) : "\r\n") {
      tenths[row][static_cast<unsigned char>(next)] |= lane;
    }
  }

  // Bowls every way to finish the frame that began in `start`.
  void explore(const State& start, const State& state, const std::string& marks, int points) {
    if (state.frame != start.frame) {
      const auto lane = static_cast<Entry>(points << points_shift | lane_offset(state));
      return add(marks, start.frame, (legal | lane) << lane_offset(start));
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

// Bit i is set if byte i of the 32 is `wanted`. So are all the bits above, so that a search for one
// ends inside the window whatever the text.
HWY_INLINE std::uint64_t positions(const char* bytes, char wanted) {
  const hn::CappedTag<std::uint8_t, 32> tag;
  std::uint32_t found = 0;
  for (std::size_t at = 0; at < 32; at += hn::Lanes(tag)) {
    const auto vector = hn::LoadU(tag, reinterpret_cast<const std::uint8_t*>(bytes + at));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::Eq(vector, hn::Set(tag, static_cast<std::uint8_t>(wanted))),
                      bits.data());
    std::uint32_t word = 0;
    std::memcpy(&word, bits.data(), sizeof word);
    found |= word << at;
  }
  return found | ~std::uint64_t{0} << 32;
}

HWY_INLINE std::size_t first_of(std::uint64_t bits) {
  return hwy::Num0BitsBelowLS1Bit_Nonzero64(bits);
}

CardRun score_run(std::string_view text, std::span<std::uint16_t> totals) {
  const Tables& table = tables();
  CardRun run;
  for (std::uint16_t& total : totals) {
    if (text.size() - run.bytes < card_window) break;
    const char* line = text.data() + run.bytes;
    const std::uint64_t line_feeds = positions(line, '\n');
    const std::size_t line_feed = first_of(line_feeds);
    const std::size_t end = first_of(line_feeds | positions(line, '\r'));
    std::uint64_t commas = positions(line, ',');
    // The tables see only the start of each frame, so none may go on past that.
    const std::uint64_t three_marks = ~(commas | commas >> 1 | commas >> 2);

    Entry lane = table.frames[pair_at(line)];
    Entry sum = lane & sum_mask;
#pragma GCC unroll 8
    for (int frame = 2; frame < game_frames; ++frame) {
      lane = table.frames[pair_at(line + first_of(commas) + 1)] >> (lane & offset_mask);
      sum += lane & sum_mask;
      commas &= commas - 1;
    }
    const std::size_t tenth = first_of(commas) + 1;
    const auto& row = table.tenths[table.tenth_rows[pair_at(line + tenth)]];
    sum += row[static_cast<unsigned char>(line[tenth + 2])] >> (lane & offset_mask) & sum_mask;

    const bool long_frame = (three_marks & (commas ^ (commas - 1))) != 0;
    if (sum < game_frames * legal || long_frame || end > tenth + 3 || line_feed > end + 1) break;
    total = static_cast<std::uint16_t>(sum % legal >> points_shift);
    ++run.cards;
    run.bytes += line_feed + 1;
  }
  return run;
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
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2")) {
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
