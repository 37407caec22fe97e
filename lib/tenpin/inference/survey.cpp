#include <fmt/core.h>

#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/sample.hpp>
#include <tenpin/inference/survey.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/sources/delimited.hpp>
#include <utility>

namespace tenpin {
namespace {

constexpr std::size_t sample_rows = 1000;
constexpr std::size_t sample_bytes = 1 << 20;

bool is_same(const TableLayout& a, const TableLayout& b, std::size_t from) {
  return a.game == b.game && a.second_row == b.second_row && a.player_from == b.player_from &&
         a.doubt == b.doubt && a.columns.size() == b.columns.size() &&
         a.columns[0].role == b.columns[0].role &&
         std::ranges::equal(std::span(a.columns).subspan(from), std::span(b.columns).subspan(from));
}

std::vector<const Row*> rows_below(const Rows& table) {
  std::vector<const Row*> rows;
  for (const auto& row : std::span(table).subspan(1)) {
    if (!row->blank()) rows.push_back(row.get());
  }
  return rows;
}

Finding report_doubt(const Row& header, std::string_view doubt) {
  return header[first_used(header)].locate(misfit(
      Code::unknown_layout, fmt::format("tenpin cannot tell how this is laid out: {}", doubt)));
}

// A table with no header is left for its user to describe.
TableLayout by_letter(const Row& row, std::string doubt) {
  TableLayout table{.game = Extent::none, .header_rows = 0, .doubt = std::move(doubt)};
  for (int column = 1; std::cmp_less_equal(column, std::min(used_width(row), max_columns));
       ++column)
    table.columns.push_back({column_letters(column)});
  return table;
}

bool has_numbered_parts(std::string_view text) {
  return std::ranges::count_if(split({text}, delimiters), [](const Piece& part) {
           return !digits_of(part.text).empty();
         }) >= game_frames - 2;
}

void report_joined_header(const Row& header, Desk& desk) {
  desk.sink.report(header[0].locate({.code = Code::slipped_row,
                                     .message = "the header goes on with what looks like a row",
                                     .help = "a line break is probably missing"}));
}

// A header must have the columns that the flags name, and must not run on into a row.
void check_columns(const TableLayout& table, const Row& header, Desk& desk) {
  const FileOptions& options = desk.options;
  for (const auto& wanted : {options.name_column, options.total_column, options.handicap_column}) {
    const auto is_wanted = [&](const Field& field) {
      return key_of(field.name) == key_of(*wanted);
    };
    if (wanted && header.sheet.empty() && desk.description.empty() &&
        std::ranges::none_of(table.columns, is_wanted))
      desk.refusal = fmt::format("the table has no column {}", quote(*wanted));
  }
  std::string loose;
  for (const Field& field : table.columns) {
    if (!holds_balls(field.role))
      loose.append(field.name.substr(0, field.name.rfind(" ("))).append(",");
  }
  if (!find_game(loose, desk.rules()).empty()) report_joined_header(header, desk);
}

}  // namespace

void skip_sheet(std::string_view name, Layout& layout, Desk& desk) {
  desk.skip_sheet(name);
  if (layout.tables.empty() || layout.tables[0].game != Extent::none ||
      !layout.tables[0].columns.empty())
    layout.tables.push_front({.game = Extent::none});
  layout.tables[0].sheets.emplace_back(name);
}

void Survey::start_sheet(std::string_view name) {
  end_sheet();
  sheet_.start(name);
}

// Rows wait from any that could be a header until there are enough to judge it by.
void Survey::read(const Row& row) {
  if (held_.empty() && sheet_.accept(row)) return;
  // Nothing is guessed about a table that tenpin saved.
  if (const auto saved = SavedTable::under(row)) {
    flush(true);
    return sheet_.open(*(open_ = &add(saved->layout(), row, "\nsaved")), &row);
  }
  if (sheet_.is_saved()) return sheet_.read(row);
  const HeaderSigns signs = header_signs(row);
  if (held_.empty() && open_ != nullptr && signs == HeaderSigns::none) return pass_on(row);
  held_.push_back({row.keep(), signs});
  held_bytes_ += row.text.size() + row.cells.size();
  if (held_.size() >= sample_rows || held_bytes_ >= sample_bytes) flush(false);
}

void Survey::pass_on(const Row& row) {
  if (open_ == nullptr && starts_as_header(row, desk_.rules()))
    return report_joined_header(row, desk_);
  if (open_ == nullptr && (holds_game(row, desk_.rules()) ||
                           (lost_header_ && !find_game(joined(row), desk_.rules()).empty()))) {
    TableLayout table{.game = Extent::line};
    if (lost_header_ && used_width(row) > 1) {
      table = by_letter(row, "the row above may be its header, with a separator wrong or missing");
    } else if (desk_.options.format == Format::table && row.sheet.empty()) {
      table = by_letter(row, "the table has no header");
    }
    open_ = &add(std::move(table), row, "");
    sheet_.open(*open_, nullptr);
  }
  lost_header_ =
      open_ == nullptr && used_width(row) < game_frames && has_numbered_parts(joined(row));
  for (const Cell& cell :
       open_ == nullptr || has_marks(row) ? std::span<const Cell>() : row.cells) {
    if (cell.text.empty() || (mark_chars(cell.text[0]) && mark_chars(cell.text.back()))) continue;
    const std::size_t hash =
        std::hash<std::string_view>()(cell.text) ^ std::hash<const void*>()(open_);
    std::size_t& learnt = learnt_[hash % learnt_.size()];
    if (learnt == hash) continue;
    learnt = hash;
    learn_label_in(row, cell.text, open_->rows);
  }
  if (!file_has_games_ && !unread_ && used_width(row) > 1) unread_ = by_letter(row, "");
  if (!file_has_games_ && !desk_.nothing)
    desk_.nothing = report_doubt(
        row, fmt::format("no row has headings for balls, frames, cards or scores; the first is {}",
                         quote(joined(row))));
  sheet_.read(row);
}

std::vector<Survey::Segment> Survey::find_segments() const {
  std::vector<Segment> segments;
  for (std::size_t i = 0; i < held_.size(); ++i) {
    const auto& [row, signs] = held_[i];
    if (signs == HeaderSigns::none) continue;
    const Held* next = i + 1 < held_.size() ? &held_[i + 1] : nullptr;
    const bool two = next != nullptr && is_one_header(*row, signs, *next->row, next->signs);
    if (!two && signs == HeaderSigns::words) {
      // Inside a table, words alone are a header only after a gap.
      const bool inside =
          open_ != nullptr ||
          (!segments.empty() && held_[segments.back().header].signs > HeaderSigns::words);
      const auto filled =
          std::ranges::count_if(row->cells, [](const Cell& cell) { return !cell.text.empty(); });
      const bool gap = i == 0 || row->line > held_[i - 1].row->line + 1;
      if (next == nullptr || next->signs != HeaderSigns::none || used_width(*row) < 2 ||
          (inside && (filled < 3 || !gap)) || (!segments.empty() && !gap && filled < 2))
        continue;
    }
    if (!segments.empty()) segments.back().end = i;
    Segment& segment = segments.emplace_back(Segment{i, two ? i + 1 : i, held_.size(), ""});
    for (const Heading& heading :
         headings_of(*held_[segment.header].row, two ? row.get() : nullptr,
                     std::max(used_width(*row), used_width(*held_[segment.header].row))))
      segment.key.append(key_of(heading.name)).append("\n");
    i = segment.header;
  }
  return segments;
}

// Tables that differ only in what stands in their corner have one layout.
TableLayout& Survey::add(TableLayout table, const Row& header, const std::string& key) {
  const bool corner = !table.columns.empty() && !read_words(header[0].text).known() &&
                      count_name_letters(header[0].text) > 0 && table.header_rows == 1;
  const auto [first, last] = in_file_.equal_range(key.substr(key.find('\n') + 1));
  const auto same = std::find_if(first, last, [&](const auto& known) {
    return table.columns.empty() ? known.second->game == table.game && known.second->columns.empty()
                                 : is_same(*known.second, table, corner ? 1 : 0);
  });
  if (same != last) {
    if (corner && same->second->columns[0].name != table.columns[0].name)
      same->second->columns[0].name.assign(1, '*');
    same->second->rows.merge(table.rows);
  }
  TableLayout& kept = same != last ? *same->second : layout_.tables.emplace_back(std::move(table));
  if (same == last) in_file_.emplace(key.substr(key.find('\n') + 1), &kept);
  if (!sheet_.name().empty() && (kept.sheets.empty() || kept.sheets.back() != sheet_.name()))
    kept.sheets.push_back(sheet_.name());
  if (!kept.doubt.empty()) desk_.sink.report(report_doubt(header, kept.doubt));
  sheet_has_games_ |= kept.game != Extent::none || !kept.doubt.empty();
  if (!file_has_games_ && sheet_has_games_) desk_.nothing.reset();
  file_has_games_ |= sheet_has_games_;
  if (std::ranges::count(kept.columns, Role::game, &Field::role) > 0) {
    desk_.nothing = header[0].locate(
        {.code = Code::no_balls,
         .message = "the table has no balls and no sums, so nothing can be checked",
         .help = "head the columns f1_t1, f1_t2, ... for balls, F1 to F10 for frames, or card"});
  }
  return kept;
}

// With no column of bowlers, a title or the sheet may name one.
void Survey::name_player(TableLayout& table, const Segment& segment) const {
  for (std::size_t i = segment.start - std::min<std::size_t>(segment.start, 8); i < segment.start;
       ++i) {
    RowRoles said;
    for (const Cell& cell : held_[i].row->cells) {
      if (count_name_letters(cell.text) > 0) learn_label(cell.text, said);
    }
    std::erase_if(said,
                  [](const auto& label) { return label.second.kind != RowRole::Kind::player; });
    table.rows.merge(said);
  }
  const auto names = [](Role role) { return role >= Role::player && role <= Role::team; };
  const auto keyed = [](const auto& label) { return label.second.kind == RowRole::Kind::player; };
  if (table.player_from != PlayerFrom::nowhere ||
      std::ranges::any_of(table.columns, names, &Field::role) ||
      std::ranges::any_of(table.rows, keyed))
    return;
  if (segment.start > 0 && names_bowler(*held_[segment.start - 1].row)) {
    table.player_from = PlayerFrom::title;
  } else if (names_bowler(sheet_.name())) {
    table.player_from = PlayerFrom::sheet;
  }
}

// Returns how many rows it has read: none, unless frames or games run down the first column. A
// table is upright if that gives as many.
std::size_t Survey::read_turned(const Segment& segment, const TableLayout& upright) {
  Rows block;
  for (std::size_t i = segment.start;
       i < held_.size() && (block.empty() || goes_on_block(block, *held_[i].row)); ++i)
    block.push_back(held_[i].row->keep());
  const auto is_game = [](const auto& row) {
    return read_words((*row)[0].text).sense == Sense::game;
  };
  const int first = block.size() > 2 ? read_whole((*block[1])[1].text).value_or(0) : 0;
  // Beneath games with balls, such a table would only count them again.
  const bool recap = upright.game == Extent::none && first > max_frame_score &&
                     first <= desk_.rules().perfect_game() &&
                     (is_game(block[0]) || is_game(block[1])) &&
                     (desk_.description.empty() || desk_.only_totals);
  if (block.size() <= game_frames && !recap) return 0;
  const Rows turned = turn(block);
  if (!recap && header_signs(*turned[0]) != HeaderSigns::numbered) return 0;
  TableLayout table = infer_table(*turned[0], nullptr, rows_below(turned), desk_.options);
  if (table.game == Extent::none ||
      std::ranges::none_of(
          table.columns,
          [&](Role role) { return (recap || role > Role::card) && holds_balls(role); },
          &Field::role))
    return 0;
  table.game = Extent::column;
  const Fit fit = try_layout(table, *turned[0], nullptr, rows_below(turned), desk_.options);
  if (recap && fit.telling == 0 && !fit.has_right_total()) return 0;
  const auto by_words = [](const Field& field) {
    return field.role > Role::game && holds_balls(field.role) &&
           (field.role == Role::card || field.frame > 0 || read_words(field.name).known());
  };
  if (std::ranges::any_of(upright.columns, by_words) &&
      fit.telling <=
          std::max(
              try_layout(upright, *block[0], nullptr, rows_below(block), desk_.options).telling, 1))
    return 0;
  name_player(table, segment);
  sheet_.read_turned(add(std::move(table), *turned[0], "\nturned"), block);
  open_ = nullptr;
  return block.size();
}

void Survey::flush(bool whole) {
  std::vector<Segment> segments = find_segments();
  // The last table may be cut short, and so waits for more rows.
  const std::size_t end = !whole && !segments.empty() && segments.back().start > held_.size() / 2
                              ? segments.back().start
                              : held_.size();
  std::size_t next = 0;
  for (const Segment& segment : segments) {
    if (segment.start < next || segment.start >= end || desk_.refusal) continue;
    for (; next < segment.start; ++next) pass_on(*held_[next].row);
    const Row& header = *held_[segment.header].row;
    const Row* upper = segment.header > segment.start ? held_[segment.start].row.get() : nullptr;
    if (!on_sheet_.contains(segment.key)) {
      std::vector<const Row*> rows;
      for (const Segment& same : segments) {
        for (std::size_t i = same.header + 1; same.key == segment.key && i < same.end; ++i)
          rows.push_back(held_[i].row.get());
      }
      TableLayout table = infer_table(header, upper, rows, desk_.options);
      if ((next += read_turned(segment, table)) > segment.start) continue;
      if (table.game == Extent::none) {
        const bool games = std::ranges::any_of(rows, [&](const Row* row) {
          const Rules& rules = desk_.rules();
          // No-tap strikes are numbers.
          return holds_game(*row, rules) &&
                 (table.doubt.empty() || has_marks(*row) || rules.strike_pins < rack_pins);
        });
        const bool numbered = held_[segment.start].signs == HeaderSigns::numbered;
        // In a workbook, numbers by week are another sheet's business.
        const auto heads_frames = [](const Field& field) {
          return read_words(field.name).has_any({Sense::frame, Sense::ball});
        };
        const bool of_frames =
            numbered && (sheet_has_games_ ||
                         std::ranges::count_if(table.columns, heads_frames) >= game_frames - 2);
        if (!games && !of_frames && !header.sheet.empty()) {
          // Unless it is as wide as a table of games further down.
          if (numbered && !table.doubt.empty())
            passed_.emplace(used_width(header), report_doubt(header, table.doubt));
          table.doubt.clear();
        }
        // Such a header may say that the frames are in another order.
        if (games && table.doubt.empty() && table.columns.size() > game_frames &&
            used_width(header) > game_frames)
          table.doubt = "its rows look like games, and no headings count their frames";
        if ((!unread_ || unread_->header_rows == 0) && !rows.empty()) unread_ = table;
        if (table.doubt.empty() && (rows.empty() || (games && !numbered) || open_ == nullptr))
          continue;
      } else {
        name_player(table, segment);
        check_columns(table, header, desk_);
        // A slip changes a header's width by one at most.
        const auto slipped = passed_.lower_bound(used_width(header) - 1);
        if (slipped != passed_.end() && slipped->first <= used_width(header) + 1)
          desk_.sink.report(passed_.extract(slipped).mapped());
      }
      on_sheet_[segment.key] = &add(std::move(table), header, segment.key);
    }
    open_ = on_sheet_[segment.key];
    if (open_->game == Extent::none && open_->doubt.empty())
      desk_.note_use("table", {joined(header).substr(0, 40), Role::ignore});
    sheet_.open(*open_, &header, upper);
    next = segment.header + 1;
  }
  for (; next < end && !desk_.refusal; ++next) pass_on(*held_[next].row);
  held_.erase(held_.begin(),
              held_.begin() + static_cast<std::ptrdiff_t>(desk_.refusal ? held_.size() : next));
  held_bytes_ = 0;
}

void Survey::end_sheet() {
  const bool rows = !held_.empty() || open_ != nullptr;
  flush(true);
  sheet_.close();
  if (rows && !sheet_has_games_ && !sheet_.name().empty())
    skip_sheet(sheet_.name(), layout_, desk_);
  sheet_has_games_ = false;
  open_ = nullptr;
  on_sheet_.clear();
  lost_header_ = false;
  passed_.clear();
}

void Survey::finish() {
  end_sheet();
  if (file_has_games_ || !unread_) return;
  unread_->doubt = "no column was found to hold balls, frames, cards or scores";
  layout_.tables = {*unread_};
}

}  // namespace tenpin
