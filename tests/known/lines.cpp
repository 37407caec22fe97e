// Games as lines of text: in each notation, with names, dates and totals around them.
#include <tests/known/known.hpp>

namespace known {
namespace {

using Kind = Cell::Kind;
using std::to_string;

enum Notation { card, spaced, compact, rolls, pairs, brackets, throws, count };

Row game_cells(const Game& game, Notation notation) {
  if (notation == compact) return {{game.card(""), Kind::balls}};
  Row row;
  for (const oracle::Frame& frame : game.frames) {
    std::string listed;
    for (std::size_t i = 0; i < frame.balls.size(); ++i) {
      if (notation == rolls) row.push_back({to_string(frame.balls[i]), Kind::balls});
      listed.append(i > 0 ? "," : "")
          .append(notation == pairs ? mark_of(frame, i) : to_string(frame.balls[i]));
    }
    if (notation != rolls)
      row.push_back({notation == brackets ? '(' + listed + ')'
                     : notation == pairs  ? listed
                                          : frame.marks,
                     Kind::balls});
  }
  return row;
}

}  // namespace

Grid lay_out_lines(Choices& choices, File& file, std::string& separator) {
  const auto notation = static_cast<Notation>(choices.below(count));
  file.what = "lines in notation " + to_string(notation);
  separator = notation == card    ? choices.any({",", ", "})
              : notation == rolls ? choices.any({" ", ","})
                                  : " ";
  Grid grid{.by_position = false};
  if (notation == throws) {
    for (Game& game : file.games) {
      // Nothing but a count of balls tells one of these games from the next.
      game.name = game.name == "'t Hooft" ? "Van 't Hoff" : game.name;
      for (const int pins : game.balls)
        grid.rows.push_back({{game.name, Kind::name}, {to_string(pins), Kind::balls}});
    }
    return grid;
  }
  enum Naming { nameless, in_front, above };
  const auto naming = static_cast<Naming>(choices.below(3));
  file.named = naming != nameless;
  const bool dated = choices.one_in(3);
  const std::size_t total = choices.below(6);
  for (const Game& game : file.games) {
    if (naming == above && game.number == 1) grid.rows.push_back({{game.name, Kind::name}});
    Row row = game_cells(game, notation);
    if (naming == in_front) row[0].text.insert(0, game.name + ": ");
    if (dated) row[0].text.insert(0, "2026-09-01 ");
    if (total < 2)
      row.push_back(
          {(total == 0 ? "= " : "total ") + to_string(game.running.back()), Kind::figure});
    grid.rows.push_back(row);
  }
  return grid;
}

}  // namespace known
