// One slip in a table or in lines. These are left out, since each makes another consistent file:
// - the cells where a row's balls belong still hold a legal game, after a cell is moved, is lost,
//   runs into the next, or is doubled in a line, in a header, or in a row that ends with an empty
//   cell that is not the one after the last frame;
// - a frame is doubled in a line, and the tenth that it pushes out is the total of the rest;
// - the first ball of a line moves in front of the name, and so becomes part of it;
// - a comma comes before a 0, and so makes a decimal;
// - a whole game is lost, or one with no balls is moved, or its heading is;
// - a number that is no ball or total changes places with another, as a lane with a frame's number.
#include <algorithm>
#include <tests/known/known.hpp>

namespace known {
namespace {

using Kind = Cell::Kind;

// The pins of each mark in these texts, with no regard for frames. `10` alone is one ball.
oracle::Balls pins_in(const std::vector<std::string>& texts, oracle::Rules rules) {
  const int rack = rules == oracle::Rules::five_pin ? 15 : 10;
  oracle::Balls balls;
  for (const std::string& text : texts) {
    for (std::size_t i = 0; i < text.size(); ++i) {
      const char c = text[i];
      const std::string two = text.substr(i, 2);
      const bool ten = two.size() == 2 && two >= "10" && two <= std::to_string(rack);
      if (c == 'X' || ten) balls.push_back(ten ? std::stoi(two) : rack);
      if (c == '/') balls.push_back(balls.empty() ? rack + 1 : rack - balls.back());
      if (c == '-' || (c >= '0' && c <= '9' && !ten)) balls.push_back(c == '-' ? 0 : c - '0');
      i += ten ? 1 : 0;
    }
  }
  return balls;
}

// A cell without any name or date in front.
std::string bare(const Cell& cell) {
  return cell.text.substr(
      std::max(cell.text.rfind(": ") + 1, cell.text.starts_with("2026") ? std::size_t{10} : 0));
}

// Whether the balls of a row that has slipped are others than before, and could have been bowled.
bool is_other_game(const Row& before, const Row& after, bool by_position, oracle::Rules rules) {
  std::vector<std::string> was;
  std::vector<std::string> is;
  for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
    if (i < before.size() && before[i].kind == Kind::balls) was.push_back(bare(before[i]));
    const bool of_balls = by_position ? i < before.size() && before[i].kind == Kind::balls
                                      : i < after.size() && after[i].kind == Kind::balls;
    if (of_balls && i < after.size()) is.push_back(bare(after[i]));
  }
  const oracle::Balls old_balls = pins_in(was, rules);
  oracle::Balls balls = pins_in(is, rules);
  if (balls == old_balls) return false;
  // A miss that changes places with a third ball of a frame pads the spare that this makes.
  for (std::size_t i = 2;
       by_position && boxes_in(1, rules) == 3 && i < std::min(balls.size(), old_balls.size());
       ++i) {
    oracle::Balls unpadded = balls;
    unpadded.erase(unpadded.begin() + static_cast<std::ptrdiff_t>(i));
    if (balls[i] == 0 && old_balls[i - 1] == 0 && old_balls[i] == balls[i - 1] &&
        make_a_game(unpadded, rules))
      return true;
  }
  // A row of one frame or one ball, or of several games.
  return !make_a_game(old_balls, rules) || make_a_game(balls, rules);
}

bool ends_in_its_total(const Row& row, oracle::Rules rules) {
  std::vector<std::string> texts;
  for (const Cell& cell : std::span(row).first(row.size() - 1)) texts.push_back(bare(cell));
  const oracle::Balls balls = pins_in(texts, rules);
  return oracle::can_be_bowled(balls, rules) && !oracle::running_totals(balls, rules).empty() &&
         std::to_string(oracle::running_totals(balls, rules).back()) == row.back().text;
}

}  // namespace

// It goes down by less than a handicap, so that it is no other figure of its game either.
std::string altered(Choices& choices, const std::string& figure) {
  const std::size_t start = figure.find_first_of("0123456789");
  const int value = std::stoi(figure.substr(start));
  const int change = 1 + static_cast<int>(choices.below(3));
  return figure.substr(0, start) + std::to_string(value > change ? value - change : value + change);
}

std::string misspelt(Choices& choices, std::string word) {
  const std::size_t at = choices.below(word.size() + 1);
  const bool inside_character = at < word.size() && (word[at] & 0xC0) == 0x80;
  return word.insert(inside_character ? 0 : at, 1, 'q');
}

void slip_in(Choices& choices, Grid& grid, File& file, char other) {
  const std::size_t number = choices.below(grid.rows.size());
  const Row& row = grid.rows[number];
  if (row.size() < 2) return;
  Row after = row;
  const std::size_t index = choices.below(row.size());
  const auto at = after.begin() + static_cast<std::ptrdiff_t>(index);
  enum Kinds { doubled, lost, moved, joined, changed, separator };
  const auto kind = at->kind == Kind::figure && choices.one_in(2)
                        ? changed
                        : static_cast<Kinds>(choices.below(6));
  Slip slip = Slip::harmless_or_error;
  if (kind == doubled) {
    after.insert(at, row[index]);
  } else if (kind == lost) {
    after.erase(at);
  } else if (kind == moved && index + 1 < row.size() && (grid.by_position || index > 0)) {
    std::iter_swap(at, at + 1);
  } else if (kind == joined && number + 1 < grid.rows.size() && !grid.rows[number + 1].empty()) {
    const Row& next = grid.rows[number + 1];
    after.back().text += next[0].text;
    after.insert(after.end(), next.begin() + 1, next.end());
  } else if (kind == separator && index + 1 < row.size() && row[index + 1].text != "0") {
    // One separator is another character, or all of them are.
    const bool all = choices.one_in(2);
    const auto first = all ? after.begin() : at;
    const auto last = all ? after.end() : at + 2;
    for (auto next = first + 1; next != last; ++next)
      first->text.append(1, other).append(next->text);
    after.erase(first + 1, last);
  } else if (kind == changed && at->kind == Kind::figure) {
    at->text = altered(choices, at->text);
    slip = Slip::error;
  } else if (kind == changed && at->kind == Kind::heading && file.has_balls) {
    at->text = misspelt(choices, at->text);
  } else {
    return;
  }
  const bool header = row[0].kind == Kind::heading;
  const auto filled = std::ranges::find_if(row.rbegin(), row.rend(),
                                           [](const Cell& cell) { return !cell.text.empty(); });
  const bool ends_in_box = filled != row.rend() && filled != row.rbegin() &&
                           ((filled - 1)->kind == Kind::balls || filled->kind != Kind::balls);
  const bool shifts = kind == lost || kind == separator || kind == moved ||
                      (kind == doubled && (!grid.by_position || header || ends_in_box));
  if (shifts && (!file.has_balls ||
                 (kind == lost && make_a_game(pins_in({row[index].text}, file.rules), file.rules))))
    return;
  if (shifts && !header && is_other_game(row, after, grid.by_position, file.rules)) return;
  if (kind == doubled && !grid.by_position && ends_in_its_total(after, file.rules)) return;
  // Beneath a header that has slipped, every row has.
  for (std::size_t i = number + 1; header && kind != changed && i < grid.rows.size(); ++i) {
    Row cells = grid.rows[i];
    for (std::size_t column = 0; column < cells.size(); ++column) {
      const std::size_t now = kind == moved                       ? (column == index       ? index + 1
                                                                     : column == index + 1 ? index
                                                                                           : column)
                              : column <= index                   ? column
                              : kind == lost || kind == separator ? column - 1
                                                                  : column + 1;
      cells[column].text = now < cells.size() ? grid.rows[i][now].text : "";
    }
    if (kind != joined && is_other_game(grid.rows[i], cells, true, file.rules)) return;
  }
  grid.rows[number] = after;
  if (kind == joined) grid.rows.erase(grid.rows.begin() + static_cast<std::ptrdiff_t>(number) + 1);
  file.slip = slip;
  file.what += ", slip " + std::to_string(kind) + " in row " + std::to_string(number + 1) +
               ", cell " + std::to_string(index + 1);
}

}  // namespace known
