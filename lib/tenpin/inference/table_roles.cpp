// The columns beside the balls: who, when, and the recorded figures.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/sample.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

bool mostly(const Profile& cells, const auto& test) {
  return 2 * std::ranges::count_if(cells.texts, test) > std::ssize(cells.texts);
}

bool is_day(std::string_view text) {
  return is_date_or_time(text.substr(0, text.find(' '))) && text.substr(0, 3).find(':') == npos;
}

bool numbers_games(std::string_view text) { return !game_in(text).empty(); }

// The numbers that may say which game or frame a heading is about. `3 Game Total` is about all.
std::vector<int> places_in(std::string_view heading, int games) {
  const bool all = games > 1 && heading.size() > 2 && heading[0] == '0' + games &&
                   (heading[1] == ' ' || heading[1] == '-');
  return numbers_in(heading.substr(all ? 2 : 0));
}

bool counts_up(const Profile& cells) {
  const auto goes_on = [&](std::string_view text) {
    return cells.texts.contains(std::to_string(parse_whole(text).value_or(0) + std::int64_t{1}));
  };
  return cells.texts.size() > 1 &&
         std::ranges::count_if(cells.texts, goes_on) + 1 == std::ssize(cells.texts);
}

// The first and the last column of balls.
std::pair<std::size_t, std::size_t> span_of_balls(const Sample& sample) {
  const std::vector<Field>& columns = sample.layout.columns;
  return {std::ranges::find_if(columns, holds_balls, &Field::role) - columns.begin(),
          columns.rend() -
              std::ranges::find_if(columns.rbegin(), columns.rend(), holds_balls, &Field::role) -
              1};
}

// Where each game has a column so headed, those go in order. Otherwise a heading may name its game.
void share_out(Sample& sample, const std::vector<std::size_t>& columns, int games) {
  std::map<std::pair<std::string, int>, std::vector<std::size_t>> alike;
  for (const std::size_t column : columns)
    alike[{sample.words[column].letters, sample.layout.columns[column].frame}].push_back(column);
  for (const auto& [heading, same] : alike) {
    for (int nth = 0; const std::size_t column : same) {
      const std::vector<int> numbers = places_in(sample.headings[column].text, games);
      const bool named = read_words(sample.headings[column].text).has(Sense::game) &&
                         !numbers.empty() && numbers[0] <= games;
      sample.layout.columns[column].game = ++nth <= games && std::ssize(same) >= games ? nth
                                           : named                                     ? numbers[0]
                                                                                       : 0;
    }
  }
}

}  // namespace

void find_labels(Sample& sample) {
  const FileOptions& options = sample.options;
  std::vector<std::size_t> columns = sample.open_columns();
  // `Bowler` is likelier the player than `Name` is.
  std::stable_partition(columns.begin(), columns.end(), [&](std::size_t column) {
    return sample.words[column].sense != Sense::name;
  });
  const bool surname = std::ranges::count(sample.words, Sense::last_name, &Words::sense) > 0;
  for (const std::size_t column : columns) {
    Words& words = sample.words[column];
    const Profile& cells = sample.profiles[column];
    const std::string& own = sample.headings[column].own;
    const std::vector<int> numbers = numbers_in(own);
    const auto given = given_role(own, options);
    Field field{.role =
                    words.sense == Sense::first && surname ? Role::first_name : label_role(words)};
    if (given == Role::total) words = read_words("total");
    // Beside `Hdcp`, `G1 Hdcp` is a game with it.
    if (!given && field.role == Role::handicap && words.has(Sense::game) &&
        std::ranges::any_of(sample.words,
                            [](const Words& other) {
                              return other.sense == Sense::handicap && !other.has(Sense::game);
                            }) &&
        cells.mostly(&Profile::scores)) {
      words.sense = Sense::total;
      field.role = Role::other;
    }
    // The user's total takes the place of ours, which must then show that it is one.
    if (!given && options.total_column && words.sense == Sense::total &&
        !words.has_any({Sense::scratch, Sense::handicap}))
      words = {Sense::unknown};
    if (words.sense == Sense::series && cells.numbers > 0 && cells.scores == 0)
      field.role = Role::game_number;
    if (field.role == Role::game_number &&
        (!numbers.empty() || cells.cards > 0 ||
         (cells.mostly(&Profile::words) && !mostly(cells, numbers_games))))
      field.role = Role::other;
    const auto numbers_its_game = [&](const Row* row) {
      return !has_marks(*row) || numbers_games((*row)[column].text);
    };
    if (field.role == Role::player && std::ranges::any_of(cells.texts, numbers_games) &&
        std::ranges::any_of(sample.rows, [](const Row* row) { return has_marks(*row); }) &&
        std::ranges::all_of(sample.rows, numbers_its_game))
      field.role = Role::game_number;
    if (field.role == Role::label &&
        std::ranges::count(sample.words, Sense::date, &Words::sense) == 0 && mostly(cells, is_day))
      field.role = Role::date;
    // `Average Joes` is a team.
    if (is_figure(field.role) && !words.known() && cells.mostly(&Profile::words))
      field.role = Role::other;
    if (field.role != Role::player && field.role != Role::handicap && !numbers.empty())
      field.role = Role::other;
    if (field.role >= Role::label && field.role != Role::player && cells.mostly(&Profile::cards))
      field.role = Role::other;
    if (words.has(Sense::frame) || numbers.size() > 1)
      field.frame = field.role == Role::player && !numbers.empty() ? std::max(numbers[0], 1) : 0;
    edit_field(field, own, options);
    if (field.role > Role::label && field.role != Role::event && field.role != Role::handicap &&
        field.frame == 0 && !given &&
        std::ranges::any_of(sample.layout.columns, [&](const Field& other) {
          return other.role == field.role && other.frame == 0;
        }))
      field.role = Role::label;
    if (field.role != Role::other && field.role != Role::total)
      sample.assign(column, field.role, 0, field.frame);
  }
}

void find_player(Sample& sample) {
  const auto [first, last] = span_of_balls(sample);
  const bool foreign = std::ranges::none_of(
      sample.words, [](const Words& words) { return words.known() && words.letters.size() > 2; });
  std::vector<std::size_t> columns;
  for (const std::size_t column : sample.open_columns()) {
    const Profile& cells = sample.profiles[column];
    const Words& words = sample.words[column];
    // A team or a game may stand in the corner, over the bowlers.
    const std::string& own = sample.headings[column].own;
    const bool team = own.find(' ') != npos && words.has(Sense::other) &&
                      !words.has_any({Sense::name, Sense::team, Sense::ball});
    const bool corner = column == 0 && (team || !numbers_in(own).empty() ||
                                        (words.sense == Sense::game && sample.has(Role::game)));
    // `Ball Used` is gear.
    const bool gear = column > 0 && words.has(Sense::ball) && words.letters.starts_with("ball");
    if (cells.filled == 0 || gear ||
        (words.known() && !corner && words.sense != Sense::frame && words.sense != Sense::games &&
         !is_title(sample.headings[column].own)))
      continue;
    if (mostly(cells, numbers_games) && !sample.has(Role::game_number)) {
      sample.assign(column, Role::game_number);
    } else if (mostly(cells, is_day) && !sample.has(Role::date)) {
      sample.assign(column, Role::date);
    } else if (cells.mostly(&Profile::words) &&
               (column < first || (foreign && !sample.headings[column].own.empty())) &&
               !mostly(cells, [](std::string_view text) {
                 return read_words(text).sense == Sense::card;
               })) {
      columns.push_back(column);
    }
  }
  if (sample.has(Role::player) || sample.has(Role::first_name) || sample.has(Role::last_name) ||
      sample.options.name_column)
    return;
  if (!columns.empty() && columns[0] < first)
    std::erase_if(columns, [first = first](std::size_t column) { return column > first; });
  // There are more bowlers than teams or lanes.
  const auto variety = [&](std::size_t column) { return sample.profiles[column].texts.size(); };
  std::ranges::stable_sort(columns, std::greater(), variety);
  if (columns.size() > 1 && variety(columns[0]) == variety(columns[1]))
    sample.layout.doubt =
        fmt::format("either {} or {} may be the bowler", quote(sample.headings[columns[0]].name),
                    quote(sample.headings[columns[1]].name));
  if (!columns.empty()) sample.assign(columns[0], Role::player);
  if (columns.empty() && !sample.has(Role::team) &&
      std::ranges::any_of(sample.rows, [](const Row* row) { return names_bowler(*row); }))
    sample.layout.player_from = PlayerFrom::title;
  // A paper sheet has its bowler's name in the corner.
  if (columns.empty() && first > 0 && sample.words[0].sense == Sense::unknown &&
      may_be_name(sample.header[0].text) &&
      (sample.profiles[0].filled == 0 || mostly(sample.profiles[0], numbers_games)))
    sample.layout.player_from = PlayerFrom::corner;
}

void find_figures(Sample& sample) {
  std::vector<Field>& fields = sample.layout.columns;
  const int games = std::ranges::max(fields, {}, &Field::game).game;
  const bool parts = sample.layout.game >= Extent::frame_rows;
  for (std::size_t column = 0; column < fields.size() && games > 1; ++column) {
    if (fields[column].role == Role::label && label_role(sample.words[column]) == Role::player &&
        !numbers_in(sample.headings[column].own).empty())
      sample.layout.doubt = "several columns name bowlers, and the games do not stand beside each";
  }
  std::map<std::size_t, std::string> families;
  for (const Strand& strand : sample.strands()) {
    const std::size_t size = strand.columns.size();
    if (parts || sample.has(Role::game) || size > game_frames || size < game_frames - 1 ||
        std::cmp_equal(size, games))
      continue;
    for (int frame = 0; const std::size_t column : strand.columns) {
      fields[column].frame = ++frame;
      families[column] = sample.headings[strand.columns[0]].name;
    }
  }
  std::vector<std::size_t> columns = sample.open_columns();
  for (const std::size_t column : columns) {
    const Profile& cells = sample.profiles[column];
    Words& words = sample.words[column];
    const std::vector<int> numbers = numbers_in(sample.headings[column].own);
    if (words.has(Sense::frame) && numbers.size() == 1 && numbers[0] <= game_frames &&
        fields[column].frame == 0 && games <= 1 && !parts)
      fields[column].frame = numbers[0];
    // Beside the balls, `F3` and `Game 3` head what those scored.
    if (words.sense == Sense::frame && fields[column].frame > 0) words = {Sense::unknown};
    // Away from the tenth frame, a bonus may be a handicap.
    if (words.sense == Sense::fill) words = {Sense::unknown};
    if (words.sense == Sense::game && cells.mostly(&Profile::scores)) words = read_words("scores");
    if (cells.mostly(&Profile::words) && !words.has(Sense::total)) fields[column].role = Role::note;
    if (!may_be_figure(sample.words[column])) fields[column].frame = 0;
  }
  std::erase_if(columns, [&](std::size_t column) {
    const Profile& cells = sample.profiles[column];
    // With no heading, a stray cell or two are a slip, and no column.
    const bool blank =
        sample.headings[column].own.empty() &&
        (!cells.mostly(&Profile::scores) ||
         (column >= sample.header.cells.size() &&
          std::int64_t{2} * cells.filled <= std::max<std::int64_t>(std::ssize(sample.rows), 2)));
    return fields[column].role == Role::note || !may_be_figure(sample.words[column]) || blank;
  });
  // Most often `Total Hdcp` is the handicap itself, where no other column is and a total follows.
  for (const std::size_t column : columns) {
    const auto is_total = [](const Words& words) {
      return words.has_any({Sense::total, Sense::series}) && !words.has(Sense::scratch);
    };
    if (sample.words[column].has(Sense::handicap) && !sample.has(Role::handicap) &&
        std::ranges::any_of(std::span(sample.words).subspan(column + 1), is_total))
      sample.assign(column, Role::handicap);
  }
  std::erase_if(columns, [&](std::size_t column) { return sample.open[column] == 0; });
  std::vector<std::size_t> shared = columns;
  for (std::size_t column = 0; column < fields.size(); ++column) {
    if (fields[column].role == Role::handicap) shared.push_back(column);
  }
  if (games > 1) share_out(sample, shared, games);

  const bool has_handicap = sample.has(Role::handicap);
  const auto [first_ball, last_ball] = span_of_balls(sample);
  std::vector<MaybeFigure> candidates;
  for (const std::size_t column : columns) {
    Words words = sample.words[column];
    Field& field = fields[column];
    if (words.sense == Sense::series && games <= 1) {
      field.plus = words.has(Sense::handicap)                   ? Plus::each_game
                   : words.has(Sense::scratch) || !has_handicap ? Plus::none
                                                                : Plus::either;
      if (words.known() && (has_handicap || field.plus == Plus::none)) field.role = Role::series;
      continue;
    }
    // Of several series in a row, each is of the games since the last.
    const auto is_alike = [&](std::size_t other) {
      return sample.words[other].letters == words.letters;
    };
    const auto alike = std::ranges::count_if(columns, is_alike);
    const std::size_t first_alike = *std::ranges::find_if(columns, is_alike);
    const bool subtotal = words.sense == Sense::total && alike < games && field.frame == 0 &&
                          numbers_in(sample.headings[column].own).empty() &&
                          first_alike > first_ball && first_alike < last_ball;
    if ((words.sense == Sense::series || subtotal) && alike > 1) {
      field = {.name = field.name,
               .role = Role::series,
               .plus = has_handicap ? Plus::either : Plus::none};
      for (const Field& before : std::span(fields).first(column))
        field.game = holds_balls(before.role) ? before.game : field.game;
      continue;
    }
    // `Score1` to `Score3` may be anything.
    const bool numbered = field.frame == 0 && field.game == 0 &&
                          !places_in(sample.headings[column].own, games).empty();
    if (numbered) words = {Sense::unknown};
    candidates.push_back(
        {&field, words, families[column], field.frame > 0 || parts,
         column == last_ball + 1 && !parts && !numbered && !sample.headings[column].own.empty()});
  }
  // Scores under `Game` are its totals, if they are right or follow the balls.
  const auto number = std::ranges::find(fields, Role::game_number, &Field::role);
  const auto at = static_cast<std::size_t>(number - fields.begin());
  const bool scores =
      number != fields.end() && !parts && !sample.has(Role::game) &&
      sample.profiles[at].mostly(&Profile::scores) && !counts_up(sample.profiles[at]) &&
      numbers_in(sample.headings[at].own).empty() && !sample.words[at].has(Sense::number);
  const Words unknown{Sense::unknown};
  if (scores)
    candidates.push_back(
        {&*number, unknown, "", false, at == last_ball + 1 && !sample.has(Role::card)});
  settle_figures(candidates, has_handicap, [&] { return sample.run(); });
  if (scores && number->role == Role::other) number->role = Role::game_number;
}

}  // namespace tenpin
