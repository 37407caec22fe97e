// Signs that a row has slipped against its header, or holds balls that are not read.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/table.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {

std::optional<Finding> Table::find_unread(const Row& row, Entry& entry) {
  static const Field unheaded;
  std::vector<Cell>& loose = loose_cells_;
  loose.clear();
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    const Cell& cell = row.cells[i];
    if ((i < is_box_.size() && is_box_[i] != 0) || cell.text.empty()) continue;
    const Field& field = i < fields_.size() ? *fields_[i] : unheaded;
    if (is_game_sized(cell.text)) {
      if (auto finding = tenpin::find_unread(cell, field, entry, desk_.rules())) return finding;
    }
    const bool for_balls = field.role >= Role::frame && field.role <= Role::roll;
    if ((for_balls || (field.role == Role::unknown && field.frame == 0)) &&
        row.cells.size() >= game_frames - 2)
      loose.push_back(cell);
  }
  if (loose.empty() || reported_columns_ || !hold_a_game(loose, desk_.rules())) return std::nullopt;
  reported_columns_ = true;
  return loose[0].locate(
      {.code = Code::unread_balls,
       .message = "cells from here on look like a game, and are not read",
       .help = "a heading is probably missing or mistyped, or two rows are joined"});
}

bool Table::is_one_cell(const Row& row) const {
  const std::string_view text = row.cells[0].text;
  const auto is_separator = [](char c) { return c == ',' || c == ';' || c == '\t'; };
  return std::all_of(row.cells.begin() + 1, row.cells.end(),
                     [](const Cell& cell) { return cell.text.empty(); }) &&
         fields_.size() > 2 && std::ranges::any_of(text, is_digit) &&
         (!is_box_[0] || header_.games[0].shape != Shape::card) &&
         static_cast<std::size_t>(std::ranges::count_if(text, is_separator)) + 2 >=
             std::max<std::size_t>(fields_.size(), 4);
}

// A cell too many pushes the last balls under the next heading, or a cell past the last.
std::optional<Finding> Table::find_slip(const Row& row, const Play& last) const {
  const bool bowled = last.kind == Play::Kind::bowled;
  const auto is_total = [&](const Cell& cell) {
    return bowled && last.draft.game && read_whole(cell.text) == last.draft.game->total();
  };
  const auto slipped = [](const Cell& cell, std::string_view where) {
    return cell.locate({.code = Code::slipped_row,
                        .message = fmt::format("{} stands {}", quote(cell.text), where),
                        .label = "the row does not line up with the header",
                        .help = "look for a cell that is typed twice, a comma that needs quotes, "
                                "or a column with no heading"});
  };
  const std::size_t width = is_box_.size();
  if (bowled && last.draft.diagnostics.size() > 1 && row.sheet.empty() &&
      row.cells.size() < std::max(last_width_, fields_.size()) &&
      (last_width_ == 0 || row.cells.size() < last_width_)) {
    Finding finding = last.locate(last.draft.diagnostics[0]);
    finding.message =
        fmt::format("the row has {} under {}, and {}", plural(std::ssize(row.cells), "cell"),
                    plural(std::ssize(fields_), "heading"), finding.message);
    finding.code = Code::slipped_row;
    finding.help = "a cell or a separator is probably missing";
    return finding;
  }
  // A total of 195 that has moved under the tenth reads as a spare in digits and a fill ball.
  if (bowled && row.cells.size() < fields_.size() && last_box_ < row.cells.size() &&
      !parse_whole(row[last_box_ + 1].text) && is_figure(fields_[last_box_ + 1]->role) &&
      last.draft.game && row[last_box_].text.size() == 3 &&
      parse_whole(row[last_box_].text).value_or(max_score) < max_score) {
    return slipped(row[last_box_], "in a short row, and may be the tenth frame or the total");
  }
  // In a short row, the name has moved under a total, or a total under the name.
  if (const std::size_t name = header_.name.value_or(0);
      name > 0 && row.cells.size() < fields_.size()) {
    const Cell before = row[name - 1];
    const bool moved = row[name].text.empty()
                           ? is_figure(fields_[name - 1]->role)
                           : is_digits(row[name].text) && name + 1 == row.cells.size() &&
                                 is_figure(fields_[name + 1]->role);
    if (moved && may_be_name(before.text) && !says_absent(before.text) && !is_blank(before.text))
      return slipped(before, "before the name's column, in a short row");
  }
  if (is_one_cell(row)) return slipped(row.cells[0], "in one cell, with another separator");
  const GameColumns& columns = header_.games.back();
  const std::size_t next = last_box_ + 1;
  if (columns.shape != Shape::card && bowled && next < row.cells.size()) {
    const Cell& cell = row.cells[next];
    const Role role =
        next < fields_.size() && !fields_[next]->name.empty() ? fields_[next]->role : Role::notes;
    const bool by_ball = columns.boxes[0].one_ball;
    const bool suspect = role == Role::notes || role == Role::name ||
                         (!by_ball && clearing_marks.any_in(cell.text) &&
                          (is_figure(role) || role == Role::unknown)) ||
                         (row.cells.size() > width && row.cells.size() > last_width_ &&
                          last_width_ > 0 && row.sheet.empty());
    if (suspect && role != Role::ignored &&
        (by_ball ? is_ball(cell.text) : is_tenth(cell.text, desk_.rules())) && !is_total(cell)) {
      return slipped(cell, "after the last frame, and could be balls");
    }
  }
  if (row.cells.size() <= width) return std::nullopt;
  const bool names_last = std::max({header_.name, header_.surname, header_.team}) > last_box_;
  // A sheet's rows have no end, so there only a cell that is new beside the table shows anything.
  const bool beside = !row[width].text.empty() ||
                      (row.cells.size() + 2 >= 2 * width && row.cells.size() > width + 2);
  const bool ends = row.sheet.empty() || (beside && last_width_ <= width);
  // A note may run on past the last heading, if nothing has moved up behind it.
  const Role last_role = fields_.back()->role;
  const bool last_number = read_whole(row[width - 1].text).has_value();
  // A ball too many pushes a blank box under the notes.
  const bool pushed = bowled && columns.boxes[0].one_ball && row[width - 1].text.empty();
  const bool in_place =
      is_figure(last_role) ? last_number : last_role != Role::notes || !(last_number || pushed);
  for (std::size_t i = width; i < row.cells.size() && ends; ++i) {
    const Cell& cell = row.cells[i];
    const bool note = count_name_letters(cell.text) > 1 && in_place &&
                      (bowled ? last.draft.game && !names_last : is_figure(last_role));
    if (!cell.text.empty() && !note && !(in_place && is_total(cell)))
      return slipped(cell, "past the last heading");
  }
  return std::nullopt;
}

}  // namespace tenpin
