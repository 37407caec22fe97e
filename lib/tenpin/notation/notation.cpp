#include <algorithm>
#include <tenpin/notation/brackets.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/five_pin.hpp>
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

std::string write_ball(const Game& game, int pins, const WriteOptions& options) {
  if (counts_pins(options.notation)) return std::to_string(pins);
  return pins == 0 ? std::string(1, options.zero) : std::string(next_mark(game, pins));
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

bool can_write(const Game& game, const WriteOptions& options) {
  return options.notation != Notation::compact || options.zero == '-' || game.rules().five_pin ||
         format_card(game).find("10") == std::string::npos;
}

std::string write_game(const Game& game, const WriteOptions& options,
                       const Annotations& annotations) {
  const Style& style = style_of(options.notation);
  const bool sheet = options.notation == Notation::sheet;
  std::string text = sheet ? name_prefix(annotations.name) : "";
  bool before_fill = options.notation == Notation::pipes;
  Game so_far(game.rules());
  for (std::size_t i = 0; i < game.balls().size(); ++i) {
    const int pins = game.balls()[i];
    const State state = so_far.state();
    if (i > 0) text += state.ball == 1 ? style.between_frames : style.between_balls;
    if (sheet && annotations.splits[i]) text += 'S';
    const std::string_view letter =
        sheet && game.rules().five_pin ? first_ball_mark(annotations.leaves[i]) : "";
    text += sheet && annotations.fouls[i] ? "F"
            : !letter.empty()             ? std::string(letter)
                                          : write_ball(so_far, pins, options);
    (void)so_far.roll(pins);
    if (sheet && (so_far.state().ball == 1 || i + 1 == game.balls().size()))
      text += write_leaves(game, annotations, state.frame);
    if (options.notation == Notation::padded && so_far.state().ball == 1) {
      for (int box = state.ball; box < game.rules().boxes(1); ++box) text += " 0";
    }
    if (before_fill && state.frame == game_frames && so_far.state().fresh_rack) {
      text += "||";
      before_fill = false;
    }
  }
  return text;
}

}  // namespace tenpin
