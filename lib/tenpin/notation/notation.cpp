#include <algorithm>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/style.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

// A name from a table or from JSON must not break the line or turn it into a comment.
std::string name_prefix(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  name = std::string(trim(name));
  if (name.empty()) return name;
  return (name.starts_with('#') ? "'" : "") + name + ": ";
}

std::string write_ball(const State& state, int pins, const WriteOptions& options) {
  if (!counts_pins(options.notation)) return {pins == 0 ? options.zero : format_mark(state, pins)};
  const bool strike = state.fresh_rack && pins == rack_pins;
  const bool pad = options.notation == Notation::padded && strike && state.frame < game_frames;
  return std::to_string(pins) + (pad ? " 0" : "");
}

}  // namespace

std::string_view name_of(Notation notation) { return style_of(notation).name; }

std::optional<Notation> find_notation(std::string_view name) {
  for (const Notation notation : notations) {
    if (name_of(notation) == name) return notation;
  }
  return std::nullopt;
}

bool counts_pins(Notation notation) {
  return notation == Notation::rolls || notation == Notation::padded;
}

std::string write_game(const Game& game, const WriteOptions& options,
                       const Annotations& annotations) {
  const Style& style = style_of(options.notation);
  const bool sheet = options.notation == Notation::sheet;
  std::string text = sheet ? name_prefix(annotations.name) : "";
  bool before_fill = options.notation == Notation::pipes;
  State state;
  for (std::size_t i = 0; i < game.balls().size(); ++i) {
    const int pins = game.balls()[i];
    if (i > 0) text += state.ball == 1 ? style.between_frames : style.between_balls;
    if (sheet && annotations.splits[i]) text += 'S';
    text += sheet && annotations.fouls[i] ? "F" : write_ball(state, pins, options);
    const State next = step(state, pins)->next;
    if (before_fill && state.frame == game_frames && next.fresh_rack) {
      text += "||";
      before_fill = false;
    }
    state = next;
  }
  return text;
}

}  // namespace tenpin
