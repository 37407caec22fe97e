#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tenpin/judge/illegal.hpp>
#include <tenpin/notation/reading.hpp>
#include <tenpin/notation/style.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {
namespace {

using FrameTexts = std::vector<std::string_view>;

// Only pin counts can say 11 and -1, for which E and N stand here (in five-pin, E is 16). Some of
// these are legal under some rules, and are then left out.
std::vector<std::string> candidate_cards(bool small, bool counts, const Rules& rules) {
  FrameTexts bad_frames{"56", "92", "29", "99",  "-X",  "5X", "/5", "//", "/", "X-",
                        "X5", "5",  "-",  "123", "5/5", "",   "9/", "8-", "12"};
  FrameTexts bad_tenths{"56",  "X56", "X99", "X6X",  "X-X",  "XX/",  "X/5", "5//", "/5", "5X5",
                        "111", "--X", "9-1", "7/22", "XXXX", "X--1", "7/",  "-/",  "X5", "XX",
                        "X",   "5",   "11-", "5/X3", "X34-", "XXX",  "5/5", "9-"};
  if (counts) {
    bad_frames.insert(bad_frames.end(), {"E-", "-E", "N5", "5N"});
    bad_tenths.insert(bad_tenths.end(), {"N5", "5/E", "5/N", "XE-", "XXE", "XXN"});
  }
  if (rules.third_ball) {
    bad_frames.insert(bad_frames.end(), {"56-", "345", "12/", "1234", "X--"});
    bad_tenths.insert(bad_tenths.end(), {"56-", "345", "12/", "1234", "3345"});
  }
  if (rules.five_pin) {
    const FrameTexts unbowlable{"222",  "14-",  "14--", "44-", "16--",
                                "133-", "555-", "23/",  "556", "23"};
    bad_frames.insert(bad_frames.end(), unbowlable.begin(), unbowlable.end());
    bad_tenths.insert(bad_tenths.end(), unbowlable.begin(), unbowlable.end());
  }
  const std::string_view open = rules.five_pin ? "235" : rules.third_ball ? "123" : "12";
  // The frames around the fault: open ones, then spares and strikes that wait for its balls.
  const FrameTexts settings = small ? FrameTexts{open} : FrameTexts{open, "4/", "X"};
  std::vector<std::string> cards;
  const auto add = [&](const FrameTexts& frames) {
    cards.push_back(fmt::format("{}", fmt::join(frames, ",")));
  };
  for (const std::string_view setting : settings) {
    FrameTexts legal(game_frames, setting);
    legal.back() = open;
    for (std::size_t frame = 0; frame < legal.size(); ++frame) {
      if (small && frame > 0 && frame + 2 < legal.size()) continue;
      for (const std::string_view bad : frame + 1 == legal.size() ? bad_tenths : bad_frames) {
        FrameTexts frames = legal;
        frames[frame] = bad;
        add(frames);
      }
    }
    for (const std::size_t size : {9U, 11U, 5U, 12U}) {
      FrameTexts frames = legal;
      frames.resize(size, open);
      add(frames);
    }
  }
  return cards;
}

// A strike or a spare is padded to `boxes`.
std::string write_counts(std::string_view frame, int boxes, const Rules& rules) {
  const int rack = rules.rack();
  const std::vector<std::string_view> marks = marks_of(frame, rules);
  std::vector<int> counts;
  int standing = rack;
  for (const std::string_view mark : marks) {
    const int pins = mark == "X"   ? rack
                     : mark == "/" ? standing
                     : mark == "E" ? rack + 1
                     : mark == "N" ? -1
                                   : parse_whole(mark).value_or(0);
    standing = standing == rack && pins < rack ? standing - pins : rack;
    counts.push_back(pins);
  }
  if (frame == "X" || (marks.size() == 2 && marks[1] == "/")) {
    counts.resize(std::max(counts.size(), static_cast<std::size_t>(boxes)));
  }
  return fmt::format("{}", fmt::join(counts, " "));
}

}  // namespace

std::string write_illegal(const Illegal& game, const WriteOptions& options) {
  if (game.notation != Notation::card) return game.text;
  const Notation notation = options.notation;
  std::vector<std::string> frames;
  for (const Piece& piece : split({game.text}, ",")) {
    const int frame = static_cast<int>(frames.size()) + 1;
    std::string& text = frames.emplace_back(piece.text);
    std::ranges::replace(text, '-', options.zero);
    if (counts_pins(notation)) {
      const bool padded = notation == Notation::padded && !game.rules.has_fill_balls(frame);
      text = write_counts(piece.text, padded ? game.rules.boxes(1) : 0, game.rules);
    }
    if (notation == Notation::marks)
      text = fmt::format("{}", fmt::join(marks_of(text, game.rules), " "));
    if (notation == Notation::pipes && frame == game_frames) {
      const std::vector<std::string_view> marks = marks_of(text, game.rules);
      const bool strike = text.starts_with('X') ||
                          (!marks.empty() && parse_whole(marks[0]) >= game.rules.strike_pins);
      const int rack = strike ? 1 : marks.size() > 1 && marks[1] == "/" ? 2 : game.rules.boxes(1);
      text.insert(
          rack < std::ssize(marks)
              ? static_cast<std::size_t>(marks[static_cast<std::size_t>(rack)].data() - text.data())
              : text.size(),
          "||");
    }
  }
  return fmt::format("{}", fmt::join(frames, style_of(notation).between_frames));
}

std::vector<Case> illegal_games(const WriteOptions& options, bool small, const Rules& rules) {
  std::vector<Case> games;
  std::set<std::string> texts;
  for (const std::string& card : candidate_cards(small, counts_pins(options.notation), rules)) {
    const Illegal game{card, Notation::card, rules};
    if (read_game(card, {Notation::card, false, rules}).game) continue;
    const std::string text = write_illegal(game, options);
    const Reading held = read_game(text, {options.notation, false, rules});
    const bool one_fault = held.diagnostics.size() == 1 && !is_spelling(held.diagnostics[0]);
    const Reading detected = read_game(text, {.rules = rules});
    if (!one_fault || detected.game) continue;
    // With no frame boundaries, a fault may throw the later frames out of step.
    const Diagnostic fault = fault_of(game);
    if (fault.frame != held.diagnostics[0].frame) continue;
    const bool same = fault.code == held.diagnostics[0].code;
    // Pin counts that stand for themselves must show their fault with no word on padding.
    const bool plain = counts_pins(options.notation) && detected.diagnostics == held.diagnostics;
    if ((same || plain) && texts.insert(text).second) {
      games.emplace_back(same ? game : Illegal{text, options.notation, rules});
    }
  }
  return games;
}

Diagnostic fault_of(const Illegal& game) {
  const Reading reading = read_game(game.text, {game.notation, false, game.rules});
  return *std::ranges::find_if_not(reading.diagnostics, is_spelling);
}

}  // namespace tenpin
