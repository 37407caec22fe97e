#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/sheet.hpp>
#include <tenpin/layouts/slips.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

std::string describe(const TableLayout& layout) {
  const auto find = [&](auto test) {
    return std::ranges::find_if(layout.columns, test, &Field::role);
  };
  const auto balls = find(holds_balls);
  const auto total = find([](Role role) { return role == Role::total; });
  const Role role = balls == layout.columns.end() ? Role::game : balls->role;
  const std::string_view shape = layout.game == Extent::frame_rows  ? "a row per frame"
                                 : layout.game == Extent::ball_rows ? "a row per ball"
                                 : layout.game == Extent::column    ? "a column per game"
                                 : role == Role::pins               ? "a column per ball"
                                 : role == Role::marks              ? "a column per frame"
                                 : role == Role::card               ? "a column of cards"
                                                                    : "no balls";
  return fmt::format("table with {}{}", shape,
                     total == layout.columns.end() || role == Role::game
                         ? ""
                         : " and totals under " + quote(total->name));
}

}  // namespace

std::string joined(const Row& row) {
  std::string text;
  for (const Cell& cell : row.cells) {
    if (!cell.text.empty())
      text.append(text.empty() ? "" : box_gap).append(without_point(cell.text));
  }
  return text;
}

bool holds_game(const Row& row, const Rules& rules) {
  const auto has_game = [&](std::string_view text) {
    const std::string_view game = find_game(text, rules);
    return game.find_first_not_of("Xx, ") != npos || game.find("XX") != npos;
  };
  return has_game(joined(row)) || std::ranges::any_of(row.cells, has_game, &Cell::text);
}

void SheetReader::start(std::string_view name) {
  close();
  titles_.clear();
  last_layout_ = nullptr;
  spares_aside_ = 0;
  names_.add(name_ = name);
  desk_.sink.start_sheet(name);
}

void SheetReader::close() {
  for (const auto& part : parts_) part->finish();
  parts_.clear();
  saved_.reset();
  layout_ = nullptr;
}

void SheetReader::open(const TableLayout& layout, const Row* header, const Row* upper) {
  std::vector<Roster> above;
  for (const auto& part : parts_) {
    part->finish();
    if (layout_ == &layout && titles_.empty()) above.push_back(part->roster());
  }
  close();
  layout_ = &layout;
  if (layout.game == Extent::line && desk_.description.empty())
    desk_.description = "rows with no header";
  for (const Row* row : {upper, header}) {
    if (row != nullptr)
      desk_.sink.take({.line = row->line, .sheet = row->sheet, .use = "a header", .used = true});
  }
  if (layout.game <= Extent::line || !layout.doubt.empty()) return;
  columns_.emplace(layout, header, upper);
  saved_ =
      header != nullptr && layout.game == Extent::row ? SavedTable::under(*header) : std::nullopt;
  for (Finding& finding : columns_->findings) desk_.sink.report(std::move(finding));
  if (!columns_->whole) return;
  if (std::exchange(last_layout_, &layout) != &layout) {
    desk_.sink.divide(Divide::table);
    for (const Field* field : columns_->fields) {
      if (field != nullptr) desk_.note_use("column", *field);
    }
    // The first table with balls speaks for the file.
    const auto is_balls = [](Role role) { return holds_balls(role) && role != Role::game; };
    if (desk_.description.empty() || desk_.only_totals) {
      desk_.description = describe(layout);
      desk_.only_totals = std::ranges::none_of(layout.columns, is_balls, &Field::role);
    }
  } else if (!titles_.empty()) {
    desk_.sink.divide(Divide::block);
  }
  std::set<int> numbers;
  for (const Field& field : layout.columns) numbers.insert(field.part);
  if (numbers.size() > 1) numbers.erase(0);
  for (const int part : numbers)
    parts_.push_back(std::make_unique<TableReader>(
        Share(layout, *columns_, part, names_, desk_.rules()), desk_));
  for (std::size_t i = 0; i < above.size(); ++i) parts_[i]->roster().carry_on(above[i]);
  if (header != nullptr) names_.add((*header)[0].text);
  if (header != nullptr && columns_->role(0) == Role::player)
    desk_.sink.take_title((*header)[0].text);
  name_player(header);
}

void SheetReader::name_player(const Row* header) {
  std::string_view name = layout_->player_from == PlayerFrom::sheet ? std::string_view(name_) : "";
  if (layout_->player_from == PlayerFrom::corner && header != nullptr) name = (*header)[0].text;
  if (layout_->player_from == PlayerFrom::title && !titles_.empty())
    name = (*titles_.back())[first_used(*titles_.back())].text;
  if (!name.empty()) parts_[0]->roster().set_name(name);
  for (const auto& title : titles_) {
    if (const std::string_view keyed = keyed_name(*title, layout_->rows); !keyed.empty())
      parts_[0]->roster().set_name(keyed);
  }
  titles_.clear();
}

void SheetReader::read_turned(const TableLayout& layout,
                              std::span<const std::unique_ptr<Row>> block) {
  const Rows rows = turn(block);
  open(layout, rows[0].get());
  for (const auto& row : std::span(rows).subspan(1)) {
    const Cell stray = (*row)[first_used(*row)];
    if (first_used(*row) > 0 && used_width(*row) == first_used(*row) + 1 &&
        count_name_letters(stray.text) == 0) {
      desk_.sink.report(slipped(stray, "under no heading"));
    } else if (!row->blank()) {
      read(*row);
    }
  }
  close();
}

void SheetReader::take_title(const Row& row) {
  const std::string_view first = row[first_used(row)].text;
  names_.add(first);
  std::string_view name;
  if (!parts_.empty() && !first.starts_with("# ")) {
    Roster& roster = parts_[0]->roster();
    const bool lone =
        layout_->player_from == PlayerFrom::title && used_width(row) == first_used(row) + 1;
    const bool in_place = lone || roster.own_name(row).data() == first.data();
    name = keyed_name(row, layout_->rows);
    // `Week 2` is nobody's name, and yet the last name ends there.
    if (name.empty() && in_place && std::ranges::none_of(first, is_digit)) name = first;
    if (!name.empty() || (in_place && !lone)) roster.set_name(name);
  }
  desk_.sink.take_title(joined(row));
  desk_.sink.take(
      {row.line, row.sheet, name.empty() ? "a title or a note" : "a name with no game beside it"});
  if (titles_.size() == 8) titles_.erase(titles_.begin());
  titles_.push_back(row.keep());
}

void SheetReader::read_outside(const Row& row) {
  const bool none = layout_ != nullptr && layout_->game == Extent::none;
  if (layout_ != nullptr && layout_->game != Extent::line &&
      (!none || !layout_->doubt.empty() || layout_->columns.empty()))
    return desk_.sink.take({row.line, row.sheet, "a row of a table that is not read"});
  // Among rows that are read as lines, a faulty game is one too.
  const auto is_attempt = [](std::string_view text) {
    return text.find('-') != npos && is_mostly_marks(text);
  };
  const bool attempt =
      layout_ != nullptr && !none &&
      (is_attempt(joined(row)) || std::ranges::any_of(row.cells, is_attempt, &Cell::text));
  if (!attempt && !holds_game(row, desk_.rules())) {
    // Spares show that there is bowling here, which must not pass unread.
    const auto spare = std::ranges::find_if(row.cells, [](const Cell& cell) {
      return cell.text.ends_with('/') && is_tenth(std::string(cell.text) + '1', {});
    });
    if (spare != row.cells.end() && ++spares_aside_ == 2)
      desk_.sink.report(spare->locate(
          misfit(Code::unknown_layout, "there are marks here, under no heading for frames")));
    return take_title(row);
  }
  if (layout_ != nullptr && !none) return read_line_(row);
  desk_.sink.report(row[first_used(row)].locate(
      misfit(Code::unread_balls, "this row looks like a game, and is under no header for one")));
}

// A card is often left unquoted, and so cut at its commas.
const Row& SheetReader::join_card(const Row& row) {
  const std::size_t width = columns_->fields.size();
  if (row.cells.size() + 1 < width + game_frames || !row.sheet.empty() || used_width(row) <= width)
    return row;
  std::size_t card = 0;
  while (card < width && !holds_balls(columns_->role(card))) ++card;
  if (columns_->role(card) != Role::card || row.cells[card].text.size() > 4) return row;
  joined_.line = row.line;
  joined_.text = row.text;
  joined_.cells = row.cells;
  const auto first = joined_.cells.begin() + static_cast<std::ptrdiff_t>(card);
  const auto last = first + static_cast<std::ptrdiff_t>(row.cells.size() - width);
  first->text = row.text.substr(first->at, last->at + last->text.size() - first->at);
  joined_.cells.erase(first + 1, last + 1);
  return joined_;
}

bool SheetReader::accept(const Row& row) {
  if (!desk_.options.shortcuts || parts_.size() != 1 || row.bad_quote || saved_ ||
      row.cells.size() > columns_->fields.size() || row.text.starts_with("<<") ||
      row.text.starts_with(">>") || desk_.in_conflict || !parts_[0]->accept(row))
    return false;
  titles_.clear();
  return true;
}

void SheetReader::read(const Row& row) {
  if (desk_.take_conflict(row[0])) return;
  if (parts_.empty()) return read_outside(row);
  if (row.bad_quote) {
    for (const auto& part : parts_) part->finish();
    Entry entry;
    entry.start(row.line);
    entry.add().spoil(row.part(row.text.substr(*row.bad_quote))
                          .locate({.code = Code::bad_quoting,
                                   .message = "this quoted cell is not properly closed",
                                   .help = "end it with a quote, and double any quote inside it"}));
    return desk_.sink.take(entry);
  }
  if (!saved_) return read_inside(row);
  parts_[0]->roster().forget();
  saved_->read(row, desk_, [this](const Row& game) { read_inside(game); });
}

void SheetReader::read_inside(const Row& row) {
  if (row[0].text.starts_with("# ") && !holds_game(row, desk_.rules())) return take_title(row);
  bool read = false;
  for (const auto& part : parts_) read |= part->read(join_card(row));
  if (read) {
    titles_.clear();
  } else {
    take_title(row);
  }
}

}  // namespace tenpin
