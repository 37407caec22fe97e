#include <fmt/format.h>

#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/sample.hpp>
#include <tenpin/layouts/sheet.hpp>
#include <tenpin/notation/brackets.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

constexpr std::size_t few_rows = 60;

void add_cell(Profile& profile, std::string_view text, const Rules& rules) {
  if (is_blank(text)) return;
  ++profile.filled;
  if (const auto leaves = find_brackets(text, Within::cell);
      !leaves.empty() && find_game(text, rules).empty())
    text = {text.data(), leaves[0].whole.text.data()};
  const auto number = read_number(text);
  const int letters = number ? 0 : count_name_letters(text, rules);
  const bool card = !find_game(text, rules).empty() && std::int64_t{3} * letters < std::ssize(text);
  profile.cards += card ? 1 : 0;
  profile.numbers += number ? 1 : 0;
  profile.scores += number > max_frame_score ? 1 : 0;
  profile.words += letters > 0 && !card && !is_date_or_time(text) ? 1 : 0;
  profile.marks += letters == 0 && count_chars(text) <= 8 && (!number || read_whole(text)) &&
                           std::ranges::count(text, '-') <= 3
                       ? 1
                       : 0;
  profile.texts.insert(text);
}

// What a heading shares with its like in another part. `W2 G1` is a first game.
std::string part_key(const Words& words, std::string_view heading) {
  const std::vector<int> numbers = numbers_in(heading);
  if (label_role(words) == Role::player && !words.has_any({Sense::frame, Sense::ball}) &&
      numbers.size() < 2)
    return '\n' + words.letters;
  return numbers.size() > 1 && heads_game(heading) ? fmt::format("game {}", numbers.back())
                                                   : key_of(heading);
}

// Whether two games come again further right, with the same pins added to both in every row.
bool adds_handicap(const Sample& sample, std::size_t games, std::size_t again) {
  bool added = false;
  for (const Row* row : sample.rows) {
    const auto more = [&](std::size_t game) {
      return read_whole((*row)[again + game].text).value_or(0) -
             read_whole((*row)[games + game].text).value_or(0);
    };
    if (more(0) != more(1)) return false;
    added |= more(0) > 0;
  }
  return added;
}

// Bowlers or weeks may stand side by side. Each such part starts as the first does.
std::vector<std::size_t> find_cuts(const Sample& sample) {
  std::vector<std::string> keys;
  std::map<std::string, std::vector<std::size_t>> places;
  bool parts = false;
  for (std::size_t column = 0; column < sample.headings.size(); ++column) {
    const std::string& key =
        keys.emplace_back(part_key(sample.words[column], sample.headings[column].own));
    if (key.empty() || (column > 0 && key == keys[column - 1])) continue;
    places[key].push_back(column);
    const bool first_game =
        game_in(key) == "1" ||
        (key == "1" && sample.profiles[column].mostly(&Profile::scores) && !places.contains("10"));
    parts |= places[key].size() > 1 &&
             (key[0] == '\n' || (first_game && !adds_handicap(sample, places[key][0], column)));
  }
  const auto first =
      std::ranges::find_if(keys, [&](const std::string& key) { return places[key].size() > 1; });
  if (first == keys.end()) return {0, keys.size()};
  std::vector<std::size_t> cuts = places[*first];
  // Each part's bowlers may be headed by their team.
  const auto follows_names = [&](std::size_t cut) {
    return cut > 0 && sample.profiles[cut - 1].mostly(&Profile::words) &&
           !sample.words[cut - 1].has(Sense::note) &&
           (!sample.words[cut - 1].known() || sample.words[cut - 1].has(Sense::team)) &&
           !sample.headings[cut - 1].own.empty();
  };
  if (std::ranges::all_of(cuts, follows_names)) {
    for (std::size_t& cut : cuts) --cut;
  } else if (!parts) {
    return {0, keys.size()};
  }
  cuts.resize(std::min<std::size_t>(cuts.size(), max_tokens));
  cuts.push_back(keys.size());
  return cuts;
}

std::ptrdiff_t count_figures(const TableLayout& table, std::size_t first, std::size_t last) {
  return std::ranges::count_if(std::span(table.columns).subspan(first, last + 1 - first), is_figure,
                               &Field::role);
}

bool infer_part(Sample& sample) {
  find_labels(sample);
  if (!find_frames(sample) && !find_parts(sample) && !find_standing(sample) && !find_cells(sample))
    return false;
  find_leaves(sample);
  find_player(sample);
  find_figures(sample);
  return true;
}

}  // namespace

Sample::Sample(const Row& header_row, const Row* upper_row, std::vector<const Row*> some_rows,
               const FileOptions& file_options)
    : header(header_row), upper(upper_row), rows(std::move(some_rows)), options(file_options) {
  // The last frame may be merged over columns that no row reaches.
  std::size_t width = std::max(used_width(header), upper == nullptr ? 0 : used_width(*upper)) + 2;
  for (const Row* row : rows)
    width = std::max(width, std::min(used_width(*row), header.cells.size() + max_tokens / 2));
  headings = headings_of(header, upper, width);
  profiles.resize(headings.size());
  layout.header_rows = upper == nullptr ? 1 : 2;
  for (const Heading& heading : headings) {
    words.push_back(read_words(heading.own));
    layout.columns.push_back({heading.name});
  }
  for (const Row* row : rows) {
    const bool marks = has_marks(*row);
    for (std::size_t column = 0; column < std::min(row->cells.size(), headings.size()); ++column) {
      const std::string_view text = row->cells[column].text;
      const bool fresh =
          !marks && count_name_letters(text) > 0 && !profiles[column].texts.contains(text);
      if (fresh) learn_label_in(*row, text, layout.rows);
      // No bowler is called so.
      if (fresh && label_role(words[column]) == Role::player &&
          is_among(to_lower(text), "team pins pinfall"))
        layout.rows[key_of(text)] = {key_of(text) == "team" ? RowRole::Kind::team_sum
                                                            : RowRole::Kind::sum};
      // A label says nothing of its column.

      if (marks || !find_label(text, layout.rows))
        add_cell(profiles[column], text, options.game.rules);
    }
  }
  // Chosen by their text, so that neither the order of the rows nor the platform changes anything.
  few_ = rows;
  std::ranges::stable_sort(few_, {},
                           [](const Row* row) { return TextHash()(row->text.substr(0, 200)); });
  few_.resize(std::min(few_.size(), few_rows));
}

void Sample::assign(std::size_t column, Role role, int game, int frame, int ball) {
  layout.columns[column] = {
      .name = headings[column].name, .role = role, .game = game, .frame = frame, .ball = ball};
  open[column] = 0;
}

bool Sample::has(Role role) const {
  return std::ranges::count(layout.columns, role, &Field::role) > 0;
}

std::vector<std::size_t> Sample::open_columns() const {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < open.size(); ++column) {
    if (open[column] != 0) columns.push_back(column);
  }
  return columns;
}

std::vector<Strand> Sample::strands() const {
  std::vector<std::string> texts(headings.size());
  for (const std::size_t column : open_columns()) texts[column] = headings[column].text;
  return find_strands(texts);
}

Fit Sample::run(bool few) const {
  return try_layout(layout, header, upper, few ? few_ : rows, options);
}

bool Sample::has_right_total() const {
  TableLayout totals = layout;
  for (const std::size_t column : open_columns()) totals.columns[column].role = Role::total;
  return try_layout(totals, header, upper, rows, options).has_right_total();
}

Fit try_layout(const TableLayout& layout, const Row& header, const Row* upper,
               std::span<const Row* const> rows, const FileOptions& options) {
  Fit trial;
  const FileOptions plain{.game = options.game};
  Desk desk{plain, trial};
  SheetReader sheet(desk, {});
  sheet.open(layout, &header, upper);
  for (const Row* row : rows) sheet.read(*row);
  sheet.close();
  return trial;
}

TableLayout infer_table(const Row& header, const Row* upper, std::vector<const Row*> rows,
                        const FileOptions& options) {
  Sample sample(header, upper, std::move(rows), options);
  const std::vector<std::size_t> cuts = find_cuts(sample);
  const TableLayout blank = sample.layout;
  TableLayout whole = blank;
  whole.game = Extent::none;
  for (std::size_t part = 1; part < cuts.size(); ++part) {
    const auto is_own = [&](std::size_t column) {
      return column >= cuts[part - 1] && column < cuts[part];
    };
    sample.layout = blank;
    sample.open.assign(sample.headings.size(), 0);
    for (std::size_t column = 0; column < sample.open.size(); ++column) {
      sample.open[column] = is_own(column) || column < cuts[0] ? 1 : 0;
      if (sample.open[column] == 0) sample.layout.columns[column].role = Role::ignore;
    }
    const bool games = infer_part(sample);
    if (whole.doubt.empty()) whole.doubt = sample.layout.doubt;
    if (!games && cuts.size() > 2) continue;
    if (games) whole.game = sample.layout.game;
    const bool weeks = std::ranges::count(std::span(sample.layout.columns).subspan(cuts[0]),
                                          Role::player, &Field::role) == 0;
    whole.second_row = sample.layout.second_row;
    whole.rows = sample.layout.rows;
    whole.player_from = std::max(whole.player_from, sample.layout.player_from);
    for (std::size_t column = 0; column < cuts[part]; ++column) {
      if (is_own(column) || column < cuts[0]) whole.columns[column] = sample.layout.columns[column];
      if (!is_own(column) || cuts.size() == 2) continue;
      // Of one bowler's weeks, a figure that only the last has is about them all.
      Field& field = whole.columns[column];
      if (weeks && part + 1 == cuts.size() && is_figure(field.role) && part > 1 &&
          count_figures(sample.layout, cuts[part - 1], column) >
              count_figures(whole, cuts[0], cuts[1] - 1))
        field = {field.name};
      field.part = static_cast<int>(part);
    }
  }
  // A column with no heading is part of the table only if it has a role, or most rows fill it.
  const std::size_t width = used_width(header);
  std::vector<Field> columns;
  for (std::size_t column = 0; column < whole.columns.size(); ++column) {
    const Profile& cells = sample.profiles[column];
    const bool filled =
        cells.filled > 0 &&
        (column < width ||
         (cells.filled > 2 && std::int64_t{2} * cells.filled > std::ssize(sample.rows) &&
          !cells.mostly(&Profile::marks)));
    if (!sample.headings[column].own.empty() || whole.columns[column].role > Role::other || filled)
      columns.push_back(whole.columns[column]);
  }
  whole.columns = std::move(columns);
  // What `score --format csv` writes has a blank name only for a game that has none.
  whole.names_carry = header[0].text != "file" || header[1].text != "line";
  return whole;
}

}  // namespace tenpin
