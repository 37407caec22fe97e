#include <fmt/core.h>

#include <cli/bytes.hpp>
#include <cli/console.hpp>
#include <cli/scorekeeper.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/lane.hpp>

namespace tenpin::cli {
namespace {

void say(const std::string& text) { print(text, Stream::err); }

void ask(const Lane& lane) {
  const auto& [game, annotations] = lane[next_player(lane).value()];
  const std::string who =
      annotations.name.empty() ? "Frame" : visible(annotations.name) + ", frame";
  say(fmt::format("{} {}, ball {} ({} standing): ", who, game.state().frame, game.state().ball,
                  game.standing()));
}

// Takes one word. `history` holds the lane after each ball. Returns whether the word was any use.
bool take(std::vector<Lane>& history, const Piece& word) {
  if (const std::string lower = to_lower(word.text); lower == "u" || lower == "undo") {
    const bool possible = history.size() > 1;
    if (possible) history.pop_back();
    say(possible ? "" : "There is nothing to undo.\n");
    return possible;
  }
  Lane lane = history.back();
  const Findings findings = bowl_written(lane, word);
  for (const Diagnostic& finding : findings) {
    say(visible(fmt::format("{}: {}. Try again.", finding.message, finding.label)) + '\n');
  }
  if (findings.empty()) history.push_back(lane);
  return findings.empty();
}

}  // namespace

void keep_score(const Lane& empty, std::uint64_t games, bool ascii,
                const std::function<void(const Lane&)>& done) {
  std::vector<Lane> history{empty};
  say(fmt::format(
      "Enter each ball as pins (0 to {}) or a mark (X / - F). u undoes a ball; Ctrl-D stops.\n",
      empty[0].game.rules().rack()));
  ask(empty);
  read_input_lines([&](Line line) {
    bool changed = false;
    for (const Piece& word : split({line.text}, "", line.text.size())) {
      if (!take(history, word)) break;
      changed = true;
      if (next_player(history.back())) continue;
      done(history.back());
      if (--games == 0) return false;
      history = {empty};
    }
    if (changed) say(lane_board(history.back(), ascii));
    ask(history.back());
    return true;
  });
  if (games == 0) return;
  say("\n");
  done(history.back());
}

}  // namespace tenpin::cli
