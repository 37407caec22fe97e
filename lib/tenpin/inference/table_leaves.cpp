// Leaves in a table. Lists of pins propose, and the counts confirm.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/inference/sample.hpp>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/notation/leaves.hpp>

namespace tenpin {
namespace {

using Family = std::vector<std::size_t>;

bool has_pin_list(const Sample& sample, const Family& family) {
  return std::ranges::any_of(family, [&](std::size_t column) {
    return std::ranges::any_of(sample.profiles[column].texts, lists_pins);
  });
}

// The open columns, by what their headings have but for numbers.
std::map<std::string, Family> find_families(const Sample& sample) {
  std::map<std::string, Family> families;
  for (const std::size_t column : sample.open_columns()) {
    if (!sample.headings[column].own.empty() || sample.profiles[column].filled > 0)
      families[sample.words[column].letters].push_back(column);
  }
  return families;
}

int ball_in_heading(const Sample& sample, std::size_t column) {
  const std::vector<int> numbers = numbers_in(sample.headings[column].own);
  return numbers.size() == 1 ? numbers[0] : sample.words[column].ordinal();
}

// A column is about the balls whose headings have its numbers, or with none, those to its left.
std::optional<Field> find_place(const Sample& sample, std::size_t column, std::size_t family_size) {
  const std::vector<Field>& fields = sample.layout.columns;
  if (sample.layout.game >= Extent::frame_rows)
    return Field{.ball = sample.layout.game == Extent::frame_rows ? ball_in_heading(sample, column)
                                                                  : 0};
  const std::vector<int> own = numbers_in(sample.headings[column].text);
  const bool by_frame =
      family_size % game_frames == 0 &&
      family_size / game_frames <=
          static_cast<std::size_t>(std::max(std::ranges::max(fields, {}, &Field::game).game, 1));
  std::optional<Field> place;
  for (std::size_t other = 0; other < fields.size() && !(place && other > column); ++other) {
    const std::vector<int> its = numbers_in(sample.headings[other].text);
    if (holds_balls(fields[other].role) && fields[other].role > Role::card &&
        its.size() >= own.size() && std::equal(own.begin(), own.end(), its.begin()))
      place = fields[other];
  }
  if (place && place->role == Role::fill) return Field{.game = place->game, .frame = game_frames};
  if (own.size() == 1 && own[0] >= 1 && own[0] <= game_frames &&
      (!place || (by_frame && place->frame == 0)))
    return Field{.frame = own[0]};
  if (place && by_frame) place->ball = 0;
  return place && place->frame + place->ball > 0 && family_size > 1 ? place : std::nullopt;
}

bool assign_all(Sample& sample, const Family& family, Role role) {
  std::vector<std::optional<Field>> places;
  for (const std::size_t column : family)
    places.push_back(find_place(sample, column, family.size()));
  if (std::count(places.begin(), places.end(), std::nullopt) > 0) return false;
  for (std::size_t i = 0; i < family.size(); ++i)
    sample.assign(family[i], role, places[i].value().game, places[i].value().frame,
                  places[i].value().ball);
  return true;
}

bool try_columns(Sample& sample, const Family& family) {
  const bool by_words = sample.words[family[0]].has(Sense::leave);
  if (!by_words && !has_pin_list(sample, family)) return false;
  const auto before = std::pair(sample.layout, sample.open);
  if (!assign_all(sample, family, Role::leave)) return false;
  Fit trial = sample.run();
  LeaveVotes votes;
  for (const std::size_t column : family) votes.add(trial.leaves[sample.headings[column].name]);
  // They may be the pins that each ball faced.
  if (votes.confirm(by_words) && votes.values > 2 * game_frames && 2 * votes.right < votes.values)
    sample.layout.doubt = fmt::format("{} lists pins, and most are not those that its ball left",
                                      quote(sample.headings[family[0]].name));
  if (votes.confirm(by_words)) return true;
  std::tie(sample.layout, sample.open) = before;
  return false;
}

}  // namespace

bool find_leave_rows(Sample& sample) {
  if (sample.options.game.rules.five_pin) return false;
  const TableLayout before = sample.layout;
  bool by_words = false;
  bool any = false;
  for (std::size_t i = 1; i < sample.rows.size(); ++i) {
    const Row& row = *sample.rows[i];
    if (has_marks(row)) continue;
    bool lists = false;
    bool others = false;
    std::string_view label;
    for (std::size_t column = 0; column < std::min(row.cells.size(), before.columns.size());
         ++column) {
      const std::string_view text = row[column].text;
      const bool balls = holds_balls(before.columns[column].role);
      // `8/6` is a tenth frame.
      const bool list = lists_pins(text) && text.find('/') == npos;
      lists |= balls && list;
      others |= balls && !list && !text.empty() && !is_ball(text) && !find_mangled(text) &&
                (text.size() < 4 || !read_pin_list(text));
      if (balls || text.empty() || text == (*sample.rows[i - 1])[column].text) continue;
      label = text;
      others |= std::ranges::any_of(text, is_digit);
    }
    const bool worded = read_words(label).has(Sense::leave);
    if (!worded && (!lists || others)) continue;
    by_words |= worded;
    any = true;
    if (!label.empty()) sample.layout.rows[key_of(label)] = {RowRole::Kind::leave};
    if (label.empty())
      std::tie(sample.layout.game, sample.layout.second_row) =
          std::pair(Extent::two_rows, Role::leave);
  }
  if (any && sample.run().leaves[std::string(leave_row_name)].confirm(by_words)) return true;
  sample.layout = before;
  return false;
}

bool find_standing(Sample& sample) {
  if (!sample.layout.doubt.empty()) return false;
  const auto before = std::pair(sample.layout, sample.open);
  for (const auto& [letters, family] : find_families(sample)) {
    const auto is_several = [](std::string_view text) {
      return read_pin_list(text).value_or(std::vector{0}).size() > 1;
    };
    if (!sample.words[family[0]].has(Sense::leave) ||
        std::ranges::none_of(sample.profiles[family[0]].texts, is_several))
      continue;
    for (const std::size_t column : sample.open_columns()) {
      const Sense sense = sample.words[column].sense;
      const Role role = sense == Sense::frame ? Role::frame_number : Role::ball_number;
      if ((sense == Sense::frame || sense == Sense::ball) && !sample.has(role) &&
          sample.profiles[column].mostly(&Profile::numbers))
        sample.assign(column, role);
    }
    const bool rows = sample.has(Role::frame_number);
    sample.layout.game = !rows                ? Extent::row
                         : family.size() == 1 ? Extent::ball_rows
                                              : Extent::frame_rows;
    bool placed = rows || std::ssize(family) == sample.options.game.rules.longest_game();
    for (int nth = 0; const std::size_t column : family) {
      const std::vector<int> numbers = numbers_in(sample.headings[column].text);
      const bool numbered =
          !rows && numbers.size() == 2 && numbers[0] >= 1 && numbers[0] <= game_frames;
      placed &= rows || numbered;
      sample.assign(column, Role::standing, 0, numbered ? numbers[0] : 0,
                    numbered            ? numbers[1]
                    : family.size() > 1 ? ++nth
                                        : 0);
    }
    find_player(sample);
    const Fit trial = placed ? sample.run() : Fit();
    if (trial.legal + trial.faulty > trial.junk) return true;
    std::tie(sample.layout, sample.open) = before;
  }
  return false;
}

void find_leaves(Sample& sample) {
  if (sample.options.game.rules.five_pin) return;
  const std::map<std::string, Family> families = find_families(sample);
  bool found = sample.has(Role::standing);
  for (int tries = 0; const auto& [letters, family] : families) {
    if (sample.words[family[0]].has(Sense::leave) || (has_pin_list(sample, family) && ++tries <= 8))
      found |= try_columns(sample, family);
  }
  // With no leave to check it by, a split is taken on trust, and so is not checked.
  for (const auto& [letters, family] : families) {
    const Words& words = sample.words[family[0]];
    const auto holds_flags = [&](std::size_t column) {
      return sample.open[column] != 0 && sample.profiles[column].texts.size() <= 2;
    };
    if (found && words.has(Sense::split_mark) && words.known() &&
        std::ranges::all_of(family, holds_flags))
      assign_all(sample, family, Role::split);
  }
}

}  // namespace tenpin
