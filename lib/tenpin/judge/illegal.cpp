#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <tenpin/judge/illegal.hpp>
#include <tenpin/notation/reading.hpp>
#include <tenpin/notation/style.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {
namespace {

using Frames = std::vector<std::string_view>;

// Only pin counts can say 11 and -1, for which E and N stand here.
std::vector<std::string> candidate_cards(bool small, bool counts) {
  Frames bad_frames{"56", "92", "29", "99", "-X", "5X",  "/5",  "//",
                    "/",  "X-", "X5", "5",  "-",  "123", "5/5", ""};
  Frames bad_tenths{"56",  "X56", "X99", "X6X", "X-X",  "XX/",  "X/5",  "5//", "/5",
                    "5X5", "111", "--X", "9-1", "7/22", "XXXX", "X--1", "7/",  "-/",
                    "X5",  "XX",  "X",   "5",   "11-",  "5/X3", "X34-"};
  if (counts) {
    bad_frames.insert(bad_frames.end(), {"E-", "-E", "N5", "5N"});
    bad_tenths.insert(bad_tenths.end(), {"N5", "5/E", "5/N", "XE-", "XXE", "XXN"});
  }
  // The frames around the fault: open ones, then spares and strikes that wait for its balls.
  const Frames settings = small ? Frames{"12"} : Frames{"12", "4/", "X"};
  std::vector<std::string> cards;
  const auto add = [&](const Frames& frames) {
    cards.push_back(fmt::format("{}", fmt::join(frames, ",")));
  };
  for (const std::string_view setting : settings) {
    Frames legal(game_frames, setting);
    legal.back() = "12";
    for (std::size_t frame = 0; frame < legal.size(); ++frame) {
      if (small && frame > 0 && frame + 2 < legal.size()) continue;
      for (const std::string_view bad : frame + 1 == legal.size() ? bad_tenths : bad_frames) {
        Frames frames = legal;
        frames[frame] = bad;
        add(frames);
      }
    }
    for (const std::size_t size : {9U, 11U, 5U, 12U}) {
      Frames frames = legal;
      frames.resize(size, "12");
      add(frames);
    }
  }
  return cards;
}

std::string write_counts(std::string_view marks, bool pad) {
  std::vector<int> counts;
  int standing = rack_pins;
  for (const char mark : marks) {
    const int pins = mark == 'X'   ? rack_pins
                     : mark == '/' ? standing
                     : mark == '-' ? 0
                     : mark == 'E' ? rack_pins + 1
                     : mark == 'N' ? -1
                                   : mark - '0';
    standing = standing == rack_pins && pins < rack_pins ? standing - pins : rack_pins;
    counts.push_back(pins);
  }
  if (pad && marks == "X") counts.push_back(0);
  return fmt::format("{}", fmt::join(counts, " "));
}

}  // namespace

std::string write_illegal(const Illegal& game, const WriteOptions& options) {
  if (game.notation != Notation::card) return game.text;
  const Notation notation = options.notation;
  std::vector<std::string> frames;
  for (const Piece& piece : split({game.text}, ",")) {
    const bool tenth = frames.size() + 1 == game_frames;
    std::string& text = frames.emplace_back(piece.text);
    std::ranges::replace(text, '-', options.zero);
    if (counts_pins(notation)) {
      text = write_counts(piece.text, notation == Notation::padded && !tenth);
    }
    if (notation == Notation::marks) text = fmt::format("{}", fmt::join(text, " "));
    if (notation == Notation::pipes && tenth) {
      text.insert(std::min<std::size_t>(text.starts_with('X') ? 1 : 2, text.size()), "||");
    }
  }
  return fmt::format("{}", fmt::join(frames, style_of(notation).between_frames));
}

std::vector<Case> illegal_games(const WriteOptions& options, bool small) {
  std::vector<Case> games;
  std::set<std::string> texts;
  for (const std::string& card : candidate_cards(small, counts_pins(options.notation))) {
    const std::string text = write_illegal({card}, options);
    const Reading held = read_game(text, {options.notation});
    const bool one_fault = held.diagnostics.size() == 1 && !is_spelling(held.diagnostics[0]);
    const Reading detected = read_game(text);
    if (!one_fault || detected.game) continue;
    // With no frame boundaries, a fault may throw the later frames out of step.
    const Diagnostic fault = fault_of({card});
    if (fault.frame != held.diagnostics[0].frame) continue;
    const bool same = fault.code == held.diagnostics[0].code;
    // Pin counts that stand for themselves must show their fault with no word on padding.
    const bool plain = counts_pins(options.notation) && detected.diagnostics == held.diagnostics;
    if ((same || plain) && texts.insert(text).second) {
      games.emplace_back(same ? Illegal{card} : Illegal{text, options.notation});
    }
  }
  return games;
}

Diagnostic fault_of(const Illegal& game) {
  const Reading reading = read_game(game.text, {game.notation});
  return *std::ranges::find_if_not(reading.diagnostics, is_spelling);
}

}  // namespace tenpin
