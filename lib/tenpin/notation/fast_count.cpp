// Strict cards with no totals to find. Lines are cards if each has nine commas, each separator ends
// a frame, and no two digits in a row make ten. That needs no state, so all bytes go at once.
#include <algorithm>
#include <array>
#include <bit>
#include <tenpin/notation/fast_cards.hpp>
#include <tenpin/notation/simd.hpp>
#include <tenpin/rules/rules.hpp>

// Highway compiles the rest of this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tenpin/notation/fast_count.cpp"
#include <hwy/foreach_target.h>
// Must follow foreach_target.h.
#include <hwy/highway.h>

#ifndef TENPIN_FAST_COUNT_TABLES
#define TENPIN_FAST_COUNT_TABLES
namespace tenpin {
namespace {

constexpr std::size_t block_bytes = 2048;
constexpr std::size_t word_bits = 64;

// The bytes of a card, by their codes. A code is the low half of a byte that is held between these
// bounds, less one for a line feed. Any other byte has code 0.
constexpr std::string_view coded = "?123456789\n\r,-X/";
constexpr std::uint8_t lowest = 0x1B;
constexpr std::uint8_t highest = 0x3E;
using ByCode = std::array<std::uint8_t, coded.size()>;

constexpr std::string_view any = coded.substr(1);
constexpr std::string_view pins = "-123456789";
constexpr std::string_view second = "-123456789/";
constexpr std::string_view fill = "-123456789X";

// Every byte must be the last of one of these.
constexpr std::size_t reach = 5;
constexpr std::array<std::array<std::string_view, reach>, 8> phrases{{
    {any, any, any, any, "-123456789/X"},
    {any, any, ",\n", "X", ","},
    {any, ",\n", pins, second, ","},
    {any, ",", pins, pins, "\r\n"},
    {",", pins, "/", fill, "\r\n"},
    {",", "X", "X", fill, "\r\n"},
    {",", "X", pins, second, "\r\n"},
    {any, any, any, "\r", "\n"},
}};

struct CodeTables {
  alignas(16) ByCode bytes;
  alignas(16) ByCode digits;
  // For each place in a phrase, a bit for each phrase that may have the code there.
  alignas(16) std::array<ByCode, reach> places;
};

constexpr CodeTables by_code = [] {
  CodeTables tables{};
  for (std::size_t code = 0; code < coded.size(); ++code) {
    tables.bytes[code] = static_cast<std::uint8_t>(coded[code]);
    tables.digits[code] = static_cast<std::uint8_t>(code < rack_pins ? code : 0);
    for (std::size_t place = 0; place < reach; ++place) {
      for (std::size_t phrase = 0; phrase < phrases.size(); ++phrase) {
        if (phrases[phrase][place].find(coded[code]) != std::string_view::npos)
          tables.places[place][code] |= static_cast<std::uint8_t>(1U << phrase);
      }
    }
  }
  return tables;
}();

}  // namespace
}  // namespace tenpin
#endif

HWY_BEFORE_NAMESPACE();
namespace tenpin::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<std::uint8_t, word_bits>;
using Bytes = hn::Vec<Tag>;

HWY_INLINE Bytes all(std::uint8_t byte) { return hn::Set(Tag(), byte); }

HWY_INLINE Bytes look_up(const ByCode& table, Bytes codes) {
#if HWY_TARGET == HWY_SCALAR
  return all(table[hn::GetLane(codes)]);
#else
  return hn::TableLookupBytes(hn::LoadDup128(Tag(), table.data()), codes);
#endif
}

HWY_INLINE std::uint64_t bits_of(hn::Mask<Tag> mask) {
  std::array<std::uint8_t, 8> bytes{};
  hn::StoreMaskBits(Tag(), mask, bytes.data());
  return std::bit_cast<std::uint64_t>(bytes);
}

// Sets each byte's code, and returns the number of lines; 0 if one has not nine commas.
HWY_INLINE std::size_t encode(std::string_view block, std::uint8_t* codes) {
  std::size_t lines = 0;
  int owed = 0;  // The commas that those lines need, less all that earlier words have.
  for (std::size_t word = 0; word < block.size(); word += word_bits) {
    std::uint64_t feeds = 0;
    std::uint64_t commas = 0;
    for (std::size_t at = 0; at < word_bits; at += hn::Lanes(Tag())) {
      const Bytes bytes =
          hn::LoadU(Tag(), reinterpret_cast<const std::uint8_t*>(block.data() + word + at));
      const auto is_feed = hn::Eq(bytes, all('\n'));
      const Bytes held = hn::Min(hn::Max(bytes, all(lowest)), all(highest));
      const Bytes code = hn::And(hn::Add(held, hn::VecFromMask(Tag(), is_feed)), all(0x0F));
      const auto is_coded = hn::Eq(bytes, look_up(by_code.bytes, code));
      hn::Store(hn::IfThenElseZero(is_coded, code), Tag(), codes + word + at);
      feeds |= bits_of(is_feed) << at;
      commas |= bits_of(hn::Eq(bytes, all(','))) << at;
    }
    lines += static_cast<std::size_t>(std::popcount(feeds));
    for (; feeds != 0; feeds &= feeds - 1) {
      owed += game_frames - 1;
      if (std::popcount(commas & (feeds ^ (feeds - 1))) != owed) return 0;
    }
    owed -= std::popcount(commas);
  }
  return lines;
}

// It looks at the codes before the first too.
HWY_INLINE bool are_frames(const std::uint8_t* codes, std::size_t size) {
  Bytes fewest_phrases = all(1);
  Bytes most_pins = all(0);
#pragma GCC unroll 4
  for (const std::uint8_t* at = codes; at < codes + size; at += hn::Lanes(Tag())) {
    const Bytes last = hn::Load(Tag(), at);
    Bytes fitting = look_up(by_code.places.back(), last);
    for (std::size_t back = 1; back < reach; ++back) {
      fitting =
          hn::And(fitting, look_up(by_code.places[reach - 1 - back], hn::LoadU(Tag(), at - back)));
    }
    fewest_phrases = hn::Min(fewest_phrases, fitting);
    most_pins = hn::Max(most_pins, hn::Add(look_up(by_code.digits, hn::LoadU(Tag(), at - 1)),
                                           look_up(by_code.digits, last)));
  }
  const auto too_many = hn::Eq(hn::Min(most_pins, all(rack_pins)), all(rack_pins));
  return hn::AllFalse(Tag(), hn::Or(hn::Eq(fewest_phrases, all(0)), too_many));
}

}  // namespace

CardRun count_run(std::string_view text) {
  // A block starts a line, so line feeds stand before its codes.
  alignas(word_bits) std::array<std::uint8_t, word_bits + block_bytes> room;
  std::uint8_t* const codes = std::fill_n(room.data(), word_bits, coded.find('\n'));
  for (CardRun run;;) {
    std::string_view block = text.substr(run.bytes, block_bytes);
    block.remove_suffix(block.size() % word_bits);
    const std::size_t lines = encode(block, codes);
    if (lines == 0 || !are_frames(codes, block.size())) return run;
    run += CardRun{lines, block.rfind('\n') + 1};
  }
}

}  // namespace tenpin::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tenpin {

std::vector<CardCounter> card_counters() { return TENPIN_VERSIONS_OF(count_run); }

CardRun count_cards(std::string_view text) {
  // Bits are gathered in little-endian order.
  if (std::endian::native != std::endian::little) return {};
  static const CardCounter best = card_counters().front();
  return best(text);
}

}  // namespace tenpin
#endif
