// A table's rows of games. table_rows.cpp tells those from the others.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/slips.hpp>
#include <tenpin/layouts/table.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

// What tells two rows apart that have the same bowler, occasion and number.
std::size_t tag_of(const Row& row, std::span<const Column> columns) {
  std::size_t tag = 0;
  for (const auto& [index, field] : columns) {
    if (field->role == Role::label || field->role == Role::date)
      tag = tag * 31 + std::hash<std::string_view>()(row[index].text);
  }
  return tag;
}

// One total may come twice by chance, and a dummy's is always the same.
bool has_several_totals(std::span<const Play> plays) {
  std::set<std::string_view> totals;
  for (const Play& play : plays) {
    const Figure* score = play.kind == Play::Kind::no_balls ? find_score(play.figures) : nullptr;
    if (score != nullptr) totals.insert(score->cell.text);
  }
  return totals.size() > 1;
}

}  // namespace

Table::Table(const TableLayout& layout, const Columns& columns, int part, NamesShown& names,
             Desk& desk)
    : layout_(layout),
      columns_(columns),
      names_(names),
      desk_(desk),
      part_(part),
      own_(columns.of_part(part)),
      games_(games_in(own_, layout.game, figures_)),
      second_row_{.name = "the second row", .role = layout.second_row},
      reader_(desk.options.game, "table,"),
      parts_(desk),
      has_leave_rows_(has_leave_rows(layout)) {
  for (const Column& column : own_) {
    if (column.field->role == Role::player) players_.push_back(column);
    roster.bind(*column.field, column.index);
    unread_columns_ += column.field->role == Role::other ? 1 : 0;
  }
}

void Table::add_figures(const Row& row, std::span<const Column> columns,
                        std::vector<Figure>& figures) const {
  for (const auto& [index, field] : columns) {
    if (index < row.cells.size() && !row.cells[index].text.empty())
      figures.push_back({field, row.cells[index], field->frame});
  }
}

// A blank name, total or game is a finding unless the layout allows it.
void Table::check_blanks(const Row& row) {
  const auto check = [&](const Column& column, Play& play) {
    desk_.blank.insert(column.field);
    if (desk_.options.layout && !column.field->optional && play.findings.empty())
      play.findings.push_back(report_blank(row[column.index], *column.field));
  };
  const auto check_totals = [&](std::span<const Column> columns, std::span<const Figure> figures,
                                Play& play) {
    for (const Column& column : columns) {
      const Field* field = column.field;
      const auto is_its = [&](const Figure& figure) {
        return figure.field == field && figure.records();
      };
      if (field->role == Role::total && std::ranges::none_of(figures, is_its)) check(column, play);
    }
  };
  for (std::size_t i = 0; i < entry_.plays().size(); ++i) {
    Play& play = entry_.plays()[i];
    if (play.kind == Play::Kind::absent) return;
    const GameColumns& game = games_[i];
    if (play.kind == Play::Kind::no_balls && !game.boxes.empty() &&
        (game.boxes[0].field->role != Role::game || find_score(play.figures) == nullptr))
      check(game.boxes[0], play);
    check_totals(game.figures, play.figures, play);
  }
  check_totals(figures_, entry_.figures, entry_.plays().back());
  for (const Column& column : players_) {
    if (column.field->frame == 0 && is_no_name(row[column.index].text))
      check(column, entry_.plays()[0]);
  }
}

std::optional<Finding> Table::find_unread(const Row& row) {
  static const Field unheaded;
  for (const Cell& cell : row.cells) {
    if (cell.text.size() < game_frames) continue;
    const auto index = static_cast<std::size_t>(&cell - row.cells.data());
    if (holds_balls(columns_.role(index))) continue;
    const Field* field = index < columns_.fields.size() && columns_.fields[index] != nullptr
                             ? columns_.fields[index]
                             : &unheaded;
    if (field->part != part_ && (field->part > 0 || part_ > 1)) continue;
    if (auto finding = tenpin::find_unread(cell, *field, entry_.plays(), desk_.rules()))
      return finding;
  }
  return unread_columns_ < game_frames - 2 ? std::nullopt
                                           : find_unread_frames(row, columns_, desk_.rules());
}

std::optional<Finding> Table::find_fault(const Row& row, const Play* last) {
  if (last == nullptr) entry_.start(row.line, row.sheet);
  if (auto finding = find_unread(row)) return finding;
  const std::vector<Column>& boxes = games_.back().boxes;
  // Words in a row with no game may stand anywhere.
  const bool note =
      last == nullptr &&
      std::ranges::none_of(row.cells, [](const Cell& cell) { return is_digits(cell.text); }) &&
      used_width(row) > 1;
  if (note || (part_ > 0 && columns_.fields.back()->part > part_)) return std::nullopt;
  return find_slip(
      {row, columns_, usual_width_, boxes.empty() ? nullptr : &boxes.back(), last, desk_.rules()});
}

bool Table::accept(const Row& row) {
  if (layout_.game != Extent::row || has_leave_rows_ || games_.size() > 1) return false;
  entry_.start(row.line, row.sheet);
  Play& play = entry_.add();
  fill_boxes(row, games_[0], play);
  if (!accept_boxes(play, games_[0].shape, reader_) || play.draft.game.value().total() == 0 ||
      (!layout_.rows.empty() && !has_marks(row) && label_of(row)))
    return false;
  read_labels(row, nullptr);
  add_figures(row, games_[0].figures, play.figures);
  if (!games_[0].leaves.empty()) add_leaves(row, games_[0], play.leaves);
  give_entry(row, nullptr);
  return true;
}

void Table::read_labels(const Row& row, const Row* second) {
  entry_.part = part_;
  roster.read(row, second != nullptr && !label_of(*second) ? second : nullptr, layout_.names_carry,
              false);
  entry_.labels = roster.labels();
  names_.add(entry_.labels.name);
  if (!entry_.labels.team.empty()) names_.add(entry_.labels.team);
}

void Table::give_games(const Row& row, const Row* second) {
  entry_.start(row.line, row.sheet);
  read_labels(row, second);
  entry_.unnamed = roster.has_players() && roster.own_name(row).empty() &&
                   roster.number().empty() && roster.cell(row, Role::week).text.empty() &&
                   roster.cell(row, Role::date).text.empty();
  for (const GameColumns& game : games_) {
    Play& play = entry_.add();
    read_game(row, game, play);
    if (leave_row_ || !game.leaves.empty()) add_leaves(row, game, play.leaves);
    if (second != nullptr) {
      for (const Column& box : game.boxes) {
        if (const Cell cell = (*second)[box.index]; !cell.text.empty())
          play.figures.push_back(
              {&second_row_, cell, box.field->role == Role::fill ? game_frames : box.field->frame});
      }
      add_figures(*second, game.figures, play.figures);
    }
    mark_absence(row, play);
  }
  give_entry(row, second);
}

void Table::give_entry(const Row& row, const Row* second) {
  add_figures(row, figures_, entry_.figures);
  if (second != nullptr) add_figures(*second, figures_, entry_.figures);
  if (games_.size() == 1 && !roster.number().empty()) entry_.plays()[0].number = roster.number();
  if (roster.has(Role::game_number) || games_.size() > 1) entry_.tag = tag_of(row, own_);
  if (games_.size() > 1 && roster.has(Role::game_number))
    entry_.tag += std::hash<std::string_view>()(roster.number());

  auto finding = find_fault(row, &entry_.plays().back());
  if (!finding && second != nullptr) finding = find_unread(*second);
  if (games_.size() > 1 && std::exchange(last_row_, std::string(row.text)) == row.text &&
      !finding && has_several_totals(entry_.plays()))
    finding = row[first_used(row)].locate(
        {.code = Code::duplicate_game,
         .message = "this row is the same as the one above",
         .help = "remove a row that was pasted twice, or give each its week"});
  if (finding && finding->code == Code::second_game) {
    entry_.plays().back().findings.push_back(std::move(*finding));
  } else if (finding) {
    entry_.keep_first();
    if (!find_game(entry_.labels.name, desk_.rules()).empty()) entry_.labels.name = {};
    entry_.plays()[0].spoil(std::move(*finding));
  } else {
    for (Play& play : entry_.plays()) report_junk(play);
    check_blanks(second != nullptr && roster.own_name(row).empty() ? *second : row);
    if (entry_.labels.name.empty() && !entry_.labels.team.empty() && layout_.names_carry &&
        entry_.plays()[0].findings.empty())
      entry_.plays()[0].findings.push_back(
          row[first_used(row)].locate({Code::blank_field, "this game has a team and no bowler"}));
  }
  usual_width_ = row.cells.size();
  desk_.sink.take(entry_);
}

void Table::give_part(const Row& row) {
  const std::shared_ptr<const Row> kept = row.keep();
  Portion part{kept, row.line, kept->sheet, kept->text.size() + kept->cells.size() * sizeof(Cell)};
  if (roster.has(Role::frame_number)) part.frame_cell = roster.cell(*kept, Role::frame_number);
  part.ball = parse_whole(roster.cell(row, Role::ball_number).text);
  for (const Column& column : games_[0].boxes) {
    part.boxes.push_back(box_for(*column.field, Shape::frames));
    part.boxes.back().cell = (*kept)[column.index];
    part.boxes.back().one_ball = column.field->role != Role::marks;
  }
  if (part.boxes.empty()) return;
  add_figures(*kept, games_[0].figures, part.figures);
  add_leaves(*kept, games_[0], part.leaves);
  entry_.start(row.line);
  Play& play = entry_.add();
  play.draft = {};
  play.boxes = part.boxes;
  if (auto finding = find_fault(row, &play)) part.findings.push_back(std::move(*finding));
  for (const Column& column : players_) {
    if (!is_no_name(row[column.index].text)) continue;
    desk_.blank.insert(column.field);
    if (desk_.options.layout && !column.field->optional)
      part.findings.push_back(report_blank(row[column.index], *column.field));
  }
  usual_width_ = row.cells.size();
  roster.read(row, nullptr, layout_.names_carry, true);
  names_.add(roster.labels().name);
  parts_.add(roster.labels(), roster.number(), std::move(part));
}

}  // namespace tenpin
