#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/slips.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

bool is_bowled(const RowInTable& at) {
  return at.last != nullptr && at.last->kind == Play::Kind::bowled;
}

bool is_total(const RowInTable& at, const Cell& cell) {
  return is_bowled(at) && at.last->draft.game &&
         read_whole(cell.text) == at.last->draft.game->total();
}

bool is_words(std::string_view text) { return count_name_letters(text) > 1; }

std::optional<Finding> find_in_short_row(const RowInTable& at) {
  const Row& row = at.row;
  const std::size_t width = at.columns.fields.size();
  const std::string_view first = row.cells[0].text;
  const auto is_separator = [](char c) { return c == ',' || c == ';' || c == '\t'; };
  if (used_width(row) == 1 && width > 2 && std::ranges::any_of(first, is_digit) &&
      (at.columns.role(0) != Role::card || at.last == nullptr) &&
      static_cast<std::size_t>(std::ranges::count_if(first, is_separator)) + 2 >=
          std::max<std::size_t>(width, 4))
    return slipped(row.cells[0], "in one cell, with another separator");
  // A sheet's rows end wherever their last value does.
  if (row.cells.size() >= width) return std::nullopt;
  if (row.sheet.empty() && at.columns.role(row.cells.size()) != Role::other && is_bowled(at) &&
      at.last->draft.diagnostics.size() > 1 &&
      (at.usual_width == 0 || row.cells.size() < at.usual_width)) {
    Finding finding = at.last->locate(at.last->draft.diagnostics[0]);
    finding.message =
        fmt::format("the row has {} under {}, and {}", plural(std::ssize(row.cells), "cell"),
                    plural(std::ssize(at.columns.fields), "heading"), finding.message);
    finding.code = Code::slipped_row;
    finding.help = "a cell or a separator is probably missing";
    return finding;
  }
  // A total of 195 that has moved under the tenth reads as a spare in digits and a fill ball.
  if (is_bowled(at) && at.last->draft.game) {
    const std::size_t box = at.last_box->index;
    if (is_figure(at.columns.role(box + 1)) && !read_number(row[box + 1].text) &&
        row[box].text.size() == 3 &&
        parse_whole(row[box].text).value_or(highest_score) < at.rules.perfect_game())
      return slipped(row[box], "in a short row, and may be the tenth frame or the total");
  }
  const bool first_game = at.usual_width == 0 && row.sheet.empty() && is_bowled(at);
  for (std::size_t name = 1; name <= row.cells.size(); ++name) {
    if (at.columns.role(name) != Role::player || is_words(row[name].text) ||
        !is_words(row[name - 1].text))
      continue;
    const bool total_follows = is_digits(row[name].text) && name + 1 == row.cells.size() &&
                               is_figure(at.columns.role(name + 1));
    const Role before = at.columns.role(name - 1);
    const bool no_score =
        before == Role::game ||
        (before == Role::total && Figure{at.columns.fields[name - 1], row[name - 1]}.records());
    if (total_follows || (name == row.cells.size() && (no_score || first_game)))
      return slipped(row[name - 1], "before the name's column, in a short row");
  }
  return std::nullopt;
}

// A cell too few pulls the sum under a handicap or a high game, and it is more than either can be.
std::optional<Finding> find_pulled_sum(const RowInTable& at) {
  const std::size_t end = used_width(at.row) - 1;
  const Role role = at.columns.role(end);
  const Role next = at.columns.role(end + 1);
  if ((next != Role::total && next != Role::series) || at.last == nullptr ||
      (role != Role::other && role != Role::handicap))
    return std::nullopt;
  std::int64_t games = 0;
  for (std::size_t index = 0; index < end; ++index) {
    if (at.columns.role(index) == Role::game) games += read_whole(at.row[index].text).value_or(0);
  }
  const int value = read_whole(at.row[end].text).value_or(0);
  const bool shorter =
      at.row.sheet.empty() && at.row.cells.size() == end + 1 && end + 1 != at.usual_width;
  const int best = at.rules.perfect_game();
  const bool pulled = games > 0 && value > best && value < games + best + best &&
                      (shorter || (role == Role::handicap && value > games));
  return pulled ? std::optional(slipped(at.row[end], "before the sum's column, which is blank"))
                : std::nullopt;
}

// A cell too many pushes the last balls under the next heading.
std::optional<Finding> find_pushed_balls(const RowInTable& at) {
  if (!is_bowled(at) || at.last_box->field->role <= Role::card) return std::nullopt;
  const Cell cell = at.row[at.last_box->index + 1];
  const Role role = at.columns.role(at.last_box->index + 1);
  if (cell.text.empty() || role == Role::ignore || role == Role::leave) return std::nullopt;
  const bool by_ball = at.last->boxes[0].one_ball;
  const bool longer = at.row.sheet.empty() && at.usual_width > 0 &&
                      at.row.cells.size() > std::max(at.usual_width, at.columns.fields.size());
  const bool unheaded =
      role == Role::other && at.columns.fields[at.last_box->index + 1]->name.ends_with(')');
  const bool suspect = role == Role::note || role == Role::player || longer || unheaded ||
                       (!by_ball && role != Role::absent && role != Role::present &&
                        role != Role::date && clearing_marks.any_in(cell.text));
  if (longer && role == Role::player && is_digits(cell.text))
    return slipped(cell, "in the name's column, in a long row");
  if (suspect && (by_ball ? is_ball(cell.text, at.rules) : is_tenth(cell.text, at.rules)) &&
      !is_total(at, cell))
    return slipped(cell, "after the last frame, and could be balls");
  return std::nullopt;
}

// Whether another row's balls and figures stand past the end, where they would if a line break were
// lost.
bool has_next_row(const RowInTable& at) {
  const std::size_t width = at.columns.fields.size();
  int filled = 0;
  int blank = 0;
  for (std::size_t index = 1; index < width; ++index) {
    if (at.columns.role(index) >= Role::game)
      ++(at.row[width - 1 + index].text.empty() ? blank : filled);
  }
  return filled > (blank + 1) / 2;
}

// A note or the game's total may stand past the last heading, if nothing has moved up behind it.
std::optional<Finding> find_past_end(const RowInTable& at) {
  const Row& row = at.row;
  const std::size_t width = at.columns.fields.size();
  if (row.cells.size() <= width) return std::nullopt;
  const Role role = at.columns.role(width - 1);
  const std::string_view last = row[width - 1].text;
  const bool pushed = is_bowled(at) && at.last->boxes[0].one_ball && last.empty();
  const bool in_place = is_figure(role) || role == Role::game ? read_number(last).has_value()
                        : role == Role::note
                            ? !read_number(last) && !is_date_or_time(last) && !pushed
                            : role < Role::player || role > Role::team;
  bool sound = !is_bowled(at) || at.last->draft.game;
  for (std::size_t index = 0; index < width; ++index) {
    const std::string_view name = row[index].text;
    const bool moved = name.empty() && at.columns.role(index + 1) == Role::note &&
                       index + 1 < width && is_words(row[index + 1].text);
    sound &= at.columns.role(index) != Role::player || !(is_digits(name) || moved);
  }
  const bool joined = has_next_row(at);
  for (std::size_t index = width; index < row.cells.size(); ++index) {
    const Cell& cell = row.cells[index];
    // In a sheet, other things may stand apart from the table.
    if (cell.text.empty() && !row.sheet.empty() && !joined) break;
    if (!cell.text.empty() && !(in_place && ((is_words(cell.text) && sound) || is_total(at, cell))))
      return slipped(cell, "past the last heading");
  }
  return std::nullopt;
}

}  // namespace

Finding slipped(const Cell& cell, std::string_view where) {
  return cell.locate({.code = Code::slipped_row,
                      .message = fmt::format("{} stands {}", quote(cell.text), where),
                      .label = "the row does not line up with the header",
                      .help = "look for a cell that is typed twice, a comma that needs quotes, "
                              "or a column with no heading"});
}

std::optional<Finding> find_unread_frames(const Row& row, const Columns& columns,
                                          const Rules& rules) {
  std::string run;
  bool bowled = false;
  for (std::size_t index = 0, start = 0; index <= row.cells.size(); ++index) {
    if (const std::string_view text = row[index].text;
        columns.role(index) == Role::other && text.size() <= 3 && index < row.cells.size()) {
      if (run.empty()) start = index;
      if (!text.empty()) run.append(text).append(",");
      bowled |= text.find('/') != npos || (text.ends_with('-') && is_digit(text[0]));
      continue;
    }
    // Crosses and numbers alone may be anything.
    if (std::exchange(bowled, false) && !find_game(run, rules).empty())
      return row[start].locate(
          misfit(Code::unread_balls, "what looks like a game starts here, and is not read"));
    run.clear();
  }
  return std::nullopt;
}

std::optional<Finding> find_slip(const RowInTable& at) {
  // Most rows end just where their header does.
  if (at.row.cells.size() == at.columns.fields.size() && !at.row.cells.back().text.empty())
    return find_pushed_balls(at);
  if (auto finding = find_in_short_row(at)) return finding;
  if (auto finding = find_pulled_sum(at)) return finding;
  if (auto finding = find_pushed_balls(at)) return finding;
  return find_past_end(at);
}

}  // namespace tenpin
