#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/row_entries.hpp>
#include <tenpin/layouts/row_game.hpp>
#include <tenpin/layouts/slips.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

const Field unheaded;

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

RowEntries::RowEntries(Share& share, Desk& desk)
    : share_(share),
      desk_(desk),
      second_row_{.name = "the second row", .role = share.layout.second_row},
      reader_(desk.options.game, "table,"),
      parts_(desk) {
  for (const Column& column : share.own) {
    if (is_name(column.field->role) && column.field->frame == 0) names_.push_back(column);
  }
  for (std::size_t index = 0; const Field* field : share.columns.fields) {
    const Column column{index++, field == nullptr ? &unheaded : field};
    // The first share answers for the columns of all.
    if (!holds_balls(column.field->role) &&
        std::max(column.field->part, 1) == std::max(share.part, 1))
      others_.push_back(column);
  }
}

void RowEntries::check_names(const Row& row, std::vector<Finding>& findings) {
  for (const auto& [index, field] : names_) {
    if (is_no_name(row[index].text)) desk_.report_blank(row[index], *field, findings);
  }
}

void RowEntries::check_scores(const Row& row, const Row* second, std::span<const Column> columns,
                              std::vector<Finding>& findings) {
  for (const auto& [index, field] : columns) {
    if (is_score(field->role) && !Figure{field, row[index]}.records() &&
        (second == nullptr || !Figure{field, (*second)[index]}.records()))
      desk_.report_blank(row[index], *field, findings);
  }
}

// A blank name, total or game is a finding unless the layout allows it.
void RowEntries::check_blanks(const Row& row, const Row* second) {
  const std::span<Play> plays = entry_.plays();
  for (const GameColumns* game = share_.games.data(); Play & play : plays) {
    if (play.kind == Play::Kind::absent) return;
    if (play.kind == Play::Kind::no_balls && !game->boxes.empty()) {
      const Figure* score = find_role(play.figures, Role::game);
      const auto [index, field] = game->boxes[0];
      if (score == nullptr) desk_.report_blank(row[index], *field, play.findings);
    }
    check_scores(row, second, game++->figures, play.findings);
  }
  check_scores(row, second, share_.figures, plays.back().findings);
  const bool named_beneath =
      second != nullptr && share_.roster.own_name(row).empty() && !share_.label_of(*second);
  check_names(named_beneath ? *second : row, plays[0].findings);
}

std::optional<Finding> RowEntries::find_unread(const Row& row) {
  const auto look = [&](std::size_t index, const Field& field) {
    return index < row.cells.size() && row.cells[index].text.size() >= game_frames
               ? tenpin::find_unread(row.cells[index], field, entry_.plays(), desk_.rules())
               : std::nullopt;
  };
  for (const auto& [index, field] : others_) {
    if (auto finding = look(index, *field)) return finding;
  }
  for (std::size_t index = share_.columns.fields.size();
       index < row.cells.size() && share_.part <= 1; ++index) {
    if (auto finding = look(index, unheaded)) return finding;
  }
  return others_.size() >= game_frames - 2 ? find_unread_frames(row, share_.columns, desk_.rules())
                                           : std::nullopt;
}

bool RowEntries::hides_game(const Row& row, bool label) {
  entry_.start(row.line, row.sheet);
  const bool joined =
      used_width(row) + 2 >= share_.columns.fields.size() + game_frames && row.sheet.empty();
  return (label && !joined ? find_unread(row) : find_fault(row, nullptr)).has_value();
}

std::optional<Finding> RowEntries::find_fault(const Row& row, const Play* last) {
  if (auto finding = find_unread(row)) return finding;
  const std::vector<Column>& boxes = share_.games.back().boxes;
  // Words in a row with no game may stand anywhere.
  const bool note =
      last == nullptr &&
      std::ranges::none_of(row.cells, [](const Cell& cell) { return is_digits(cell.text); }) &&
      used_width(row) > 1;
  if (note || (share_.part > 0 && share_.columns.fields.back()->part > share_.part))
    return std::nullopt;
  return find_slip({row, share_.columns, usual_width_, boxes.empty() ? nullptr : &boxes.back(),
                    last, desk_.rules()});
}

bool RowEntries::accept(const Row& row) {
  if (share_.layout.game != Extent::row || share_.leave_rows || share_.games.size() > 1)
    return false;
  entry_.start(row.line, row.sheet);
  Play& play = add_game(row, share_.games[0], desk_.rules(), entry_);
  if (!accept_boxes(play, share_.games[0].shape, reader_) || play.draft.game.value().total() == 0 ||
      (!share_.layout.rows.empty() && !has_marks(row) && share_.label_of(row)))
    return false;
  read_labels(row, nullptr);
  add_figures(row, share_.games[0].figures, play.figures);
  if (!share_.games[0].leaves.empty())
    add_row_leaves(row, nullptr, share_.games[0], reader_.context(), play.leaves);
  give_entry(row, nullptr);
  return true;
}

void RowEntries::read_labels(const Row& row, const Row* second) {
  entry_.part = share_.part;
  share_.roster.read(row, second != nullptr && !share_.label_of(*second) ? second : nullptr,
                     share_.layout.names_carry, false);
  entry_.labels = share_.roster.labels();
  share_.names.add(entry_.labels.name);
  if (!entry_.labels.team.empty()) share_.names.add(entry_.labels.team);
}

void RowEntries::give_games(const Row& row, const Row* second, const Row* leaves) {
  entry_.start(row.line, row.sheet);
  read_labels(row, second);
  entry_.unnamed = share_.roster.has_players() && share_.roster.own_name(row).empty() &&
                   share_.roster.number().empty() &&
                   share_.roster.cell(row, Role::week).text.empty() &&
                   share_.roster.cell(row, Role::date).text.empty();
  for (const GameColumns& game : share_.games) {
    Play& play = add_game(row, game, desk_.rules(), entry_);
    read_row_game(row, game, play, reader_, desk_);
    add_row_leaves(row, leaves, game, reader_.context(), play.leaves);
    if (second != nullptr) {
      for (const Column& box : game.boxes) {
        if (const Cell cell = (*second)[box.index]; !cell.text.empty())
          play.figures.push_back(
              {&second_row_, cell, box.field->role == Role::fill ? game_frames : box.field->frame});
      }
      add_figures(*second, game.figures, play.figures);
    }
    mark_absence(row, share_, play);
  }
  give_entry(row, second);
}

void RowEntries::give_entry(const Row& row, const Row* second) {
  add_figures(row, share_.figures, entry_.figures);
  if (second != nullptr) add_figures(*second, share_.figures, entry_.figures);
  if (share_.games.size() == 1 && !share_.roster.number().empty())
    entry_.plays()[0].number = share_.roster.number();
  if (share_.roster.has(Role::game_number) || share_.games.size() > 1)
    entry_.tag = tag_of(row, share_.own);
  if (share_.games.size() > 1 && share_.roster.has(Role::game_number))
    entry_.tag += std::hash<std::string_view>()(share_.roster.number());

  auto finding = find_fault(row, &entry_.plays().back());
  if (!finding && second != nullptr) finding = find_unread(*second);
  if (share_.games.size() > 1 && std::exchange(last_row_, std::string(row.text)) == row.text &&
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
    check_blanks(row, second);
    if (entry_.labels.name.empty() && !entry_.labels.team.empty() && share_.layout.names_carry &&
        entry_.plays()[0].findings.empty())
      entry_.plays()[0].findings.push_back(
          row[first_used(row)].locate({Code::blank_field, "this game has a team and no bowler"}));
  }
  usual_width_ = row.cells.size();
  desk_.sink.take(entry_);
}

void RowEntries::give_part(const Row& row) {
  const std::shared_ptr<const Row> kept = row.keep();
  Portion part{kept, row.line, kept->sheet, kept->text.size() + kept->cells.size() * sizeof(Cell)};
  if (share_.roster.has(Role::frame_number))
    part.frame_cell = share_.roster.cell(*kept, Role::frame_number);
  part.ball = parse_whole(share_.roster.cell(row, Role::ball_number).text);
  for (const Column& column : share_.games[0].boxes) {
    part.boxes.push_back(box_for(*column.field, Shape::frames));
    part.boxes.back().cell = (*kept)[column.index];
    part.boxes.back().one_ball = column.field->role != Role::marks;
  }
  if (part.boxes.empty()) return;
  add_figures(*kept, share_.games[0].figures, part.figures);
  add_row_leaves(*kept, nullptr, share_.games[0], reader_.context(), part.leaves);
  entry_.start(row.line);
  Play& play = entry_.add();
  play.draft = {};
  play.boxes = part.boxes;
  if (auto finding = find_fault(row, &play)) part.findings.push_back(std::move(*finding));
  check_names(row, part.findings);
  check_scores(row, nullptr, share_.games[0].figures, part.findings);
  usual_width_ = row.cells.size();
  share_.roster.read(row, nullptr, share_.layout.names_carry, true);
  share_.names.add(share_.roster.labels().name);
  parts_.add(share_.roster.labels(), share_.roster.number(), std::move(part));
}

void RowEntries::give_sums(const Row& row, const RowLabel& label) {
  parts_.finish();
  entry_.start(row.line, row.sheet);
  entry_.part = share_.part;
  entry_.sum = label.role;
  entry_.labels = {.name = label.owner, .team = share_.roster.cell(row, Role::team).text};
  static const Field under_frames{.role = Role::total};
  for (const GameColumns& game : share_.games) {
    Play& play = entry_.add();
    add_figures(row, game.figures, play.figures);
    // A sum may stand alone under the frames.
    const auto filled = [&](const Column& box) {
      return read_number(row[box.index].text).has_value();
    };
    if (std::ranges::count_if(game.boxes, filled) == 1 &&
        (game.shape == Shape::card || play.figures.empty()))
      play.figures.push_back({&under_frames, row[std::ranges::find_if(game.boxes, filled)->index]});
  }
  add_figures(row, share_.figures, entry_.figures);
  desk_.sink.take(entry_);
}

}  // namespace tenpin
