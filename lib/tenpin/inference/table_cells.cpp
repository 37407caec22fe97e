// Tables with a row for each frame or ball, and tables with a card or a total in a cell.
#include <algorithm>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/sample.hpp>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

// Whether a column's values are numbers up to `most`, with all from 1 to `least` among them.
bool counts(const Profile& cells, int least, int most) {
  std::set<int> numbers;
  for (const std::string_view text : cells.texts) {
    if (const auto number = parse_whole(text)) numbers.insert(*number);
  }
  return cells.mostly(&Profile::numbers) && !numbers.empty() && *numbers.rbegin() <= most &&
         std::ssize(numbers) >= least;
}

// One way to read a row as a frame or a ball.
struct PartColumns {
  std::optional<std::size_t> frame;
  std::vector<std::size_t> balls;
  Role role;
  bool by_words;
};

std::vector<PartColumns> propose_parts(const Sample& sample) {
  using enum Sense;
  std::vector<std::optional<std::size_t>> frames;
  std::vector<std::size_t> singles;
  std::map<int, std::size_t> by_ordinal;
  bool numbers_balls = false;
  for (const std::size_t column : sample.open_columns()) {
    const Words& words = sample.words[column];
    const Profile& cells = sample.profiles[column];
    const std::vector<int> numbers = numbers_in(sample.headings[column].own);
    const bool marks = cells.filled == 0 || cells.mostly(&Profile::marks);
    if (words.sense == frame && numbers.empty() && cells.mostly(&Profile::numbers)) {
      frames.insert(frames.begin(), column);
      continue;
    }
    if (!words.known() && numbers.empty() && counts(cells, game_frames, game_frames + 2))
      frames.emplace_back(column);
    numbers_balls |= words.sense == ball && numbers.empty() && counts(cells, 2, most_frame_balls);
    const int ordinal = words.sense == fill   ? 3
                        : words.ordinal() > 0 ? words.ordinal()
                        : numbers.size() == 1 ? numbers[0]
                                              : -1;
    if (!marks || words.has_any({other, running, points}) != (words.sense == points && ordinal < 0))
      continue;
    if (ordinal >= 0 && ordinal <= most_frame_balls && !words.has(total)) {
      by_ordinal.emplace(ordinal, column);
    } else if (cells.filled > 0 && singles.size() < 8 &&
               (words.has(pins) || !counts(cells, 2, most_frame_balls))) {
      singles.push_back(column);
    }
  }
  if (frames.size() > 3 || (!frames.empty() && sample.words[*frames[0]].known()))
    frames.resize(sample.words[*frames[0]].known() ? 1 : 3);
  std::vector<PartColumns> ways;
  for (const auto& column : frames) {
    if (by_ordinal.size() > 1) {
      PartColumns& way = ways.emplace_back(
          PartColumns{column, {}, Role::pins, sample.words[by_ordinal.begin()->second].known()});
      for (const auto& [ordinal, box] : by_ordinal) way.balls.push_back(box);
    }
    for (auto box = singles.begin(); box != singles.end(); ++box) {
      const Words& words = sample.words[*box];
      if (*box == column) continue;
      ways.push_back({column, {*box}, Role::pins, words.has_any({pins, card, points, ball})});
      const auto is_one = [&](std::string_view text) {
        return is_ball(text, sample.options.game.rules);
      };
      if (!numbers_balls || !std::ranges::all_of(sample.profiles[*box].texts, is_one))
        ways.push_back({column, {*box}, Role::marks, ways.back().by_words});
      for (auto end = box + 1;
           !words.known() && end != singles.end() && end - box < most_frame_balls && *end != column;
           ++end)
        ways.push_back({column, {box, end + 1}, Role::pins, false});
    }
  }
  for (const std::size_t box : singles) {
    const Profile& cells = sample.profiles[box];
    if (frames.empty() && sample.words[box].has_any({pins, ball}) && cells.filled > game_frames &&
        2 * std::ranges::count_if(
                cells.texts,
                [&](std::string_view text) { return is_ball(text, sample.options.game.rules); }) >=
            std::ssize(cells.texts))
      ways.push_back({{}, {box}, Role::pins, true});
  }
  return ways;
}

void apply(Sample& sample, const PartColumns& way) {
  const bool by_ball = way.role == Role::pins && way.balls.size() == 1;
  sample.layout.game = by_ball ? Extent::ball_rows : Extent::frame_rows;
  if (way.frame) sample.assign(*way.frame, Role::frame_number);
  for (int ball = 0; const std::size_t column : way.balls)
    sample.assign(column, way.role, 0, 0, way.balls.size() > 1 ? ++ball : 0);
  for (const std::size_t column : sample.open_columns()) {
    if (by_ball && sample.words[column].sense == Sense::ball &&
        sample.profiles[column].mostly(&Profile::numbers) && !sample.has(Role::ball_number))
      sample.assign(column, Role::ball_number);
  }
  find_player(sample);
}

std::vector<std::size_t> find_cards(const Sample& sample) {
  const auto claim = [&](std::size_t column) {
    const Profile& cells = sample.profiles[column];
    const Sense sense = sample.words[column].sense;
    const bool headed =
        sense == Sense::card && (cells.cards > 0 || !cells.mostly(&Profile::numbers) ||
                                 sample.headings[column].own.size() == 4);
    return std::tuple(
        headed, headed && cells.cards > 0,
        cells.cards > 0 && 2 * cells.cards >= cells.filled - cells.scores && sense != Sense::note);
  };
  std::vector<std::size_t> columns = sample.open_columns();
  std::erase_if(columns, [&](std::size_t column) {
    return sample.headings[column].own.empty() && column >= sample.header.cells.size();
  });
  const auto best = std::ranges::max_element(columns, {}, claim);
  if (best == columns.end() || claim(*best) == std::tuple(false, false, false)) return {};
  const std::size_t first = *best;
  std::erase_if(columns, [&](std::size_t column) {
    const bool numbered = !numbers_in(sample.headings[column].own).empty() &&
                          sample.words[column].senses == sample.words[first].senses &&
                          sample.profiles[column].mostly(&Profile::cards);
    return column != first && !numbered &&
           (sample.words[column].letters != sample.words[first].letters ||
            sample.headings[column].own.empty());
  });
  return columns;
}

// `Game 1` to `Game 3`. In other words, a sum must bear them out.
std::vector<std::size_t> find_totals(Sample& sample) {
  for (const Strand& strand : sample.strands()) {
    const auto holds_scores = [&](std::size_t column) {
      return sample.profiles[column].mostly(&Profile::scores);
    };
    const Sense sense = strand.words.sense;
    if (sense == Sense::game ||
        (!strand.columns.empty() && heads_game(sample.headings[strand.columns[0]].text)))
      return strand.columns;
    if (strand.columns.size() < 2 || strand.columns.size() >= game_frames - 1 ||
        !holds_scores(strand.columns[0]) ||
        !(may_be_figure(strand.words) || sense == Sense::frame || sense == Sense::number ||
          sense == Sense::ball))
      continue;
    if (sense != Sense::unknown && sense != Sense::ball) return strand.columns;
    const auto before = std::pair(sample.layout, sample.open);
    for (int game = 0; const std::size_t column : strand.columns)
      sample.assign(column, Role::game, ++game);
    const bool borne_out = sample.has_right_total();
    std::tie(sample.layout, sample.open) = before;
    if (borne_out) return strand.columns;
  }
  // A table of averages or of high games holds no games.
  if ((sample.words[0].has(Sense::other) && sample.words[0].has_any({Sense::game, Sense::series}) &&
       sample.profiles[0].mostly(&Profile::words) && !sample.has(Role::player)) ||
      std::ranges::any_of(sample.words,
                          [](const Words& words) { return words.sense == Sense::games; }))
    return {};
  std::vector<std::size_t> columns = sample.open_columns();
  std::erase_if(columns, [&](std::size_t column) {
    const Words& words = sample.words[column];
    const Profile& cells = sample.profiles[column];
    const auto possible = std::ranges::count_if(cells.texts, [&](std::string_view text) {
      return read_whole(text).value_or(0) <= sample.options.game.rules.perfect_game();
    });
    const bool headed =
        (words.known() &&
         words.has_any({Sense::total, Sense::scratch, Sense::pins, Sense::points}) &&
         may_be_figure(words) && !words.has_any({Sense::series, Sense::handicap}) &&
         numbers_in(sample.headings[column].own).empty()) ||
        !game_in(sample.headings[column].own).empty();
    return !headed || !cells.mostly(&Profile::scores) || 2 * possible < std::ssize(cells.texts);
  });
  if (columns.empty()) return {};
  return {std::ranges::max(columns, {}, [&](std::size_t column) {
    return sample.words[column].has_any({Sense::scratch, Sense::game});
  })};
}

// Beside numbers that are too small for scores, a word such as `Won` or `Lane` is no bowler.
void learn_tallies(Sample& sample, std::span<const std::size_t> games) {
  for (const Row* row : sample.rows) {
    double most = 0;
    for (const std::size_t column : games) {
      if (const std::string_view text = (*row)[column].text; !text.empty())
        most = std::max(most, read_number(text).value_or(max_score));
    }
    const std::string_view word = (*row)[first_used(*row)].text;
    const Words words = read_words(word);
    if (most > 0 && most <= rack_pins && words.known() && !words.has(Sense::fill) &&
        digits_of(word).empty())
      sample.layout.rows.emplace(key_of(word), RowRole{RowRole::Kind::ignore});
  }
}

}  // namespace

bool find_parts(Sample& sample) {
  if (!sample.layout.doubt.empty() ||
      std::ranges::any_of(sample.profiles,
                          [](const Profile& cells) { return cells.mostly(&Profile::cards); }))
    return false;
  const auto before = std::pair(sample.layout, sample.open);
  std::optional<PartColumns> best;
  std::tuple<int, bool, bool> most;
  for (const PartColumns& way : propose_parts(sample)) {
    apply(sample, way);
    const Fit trial = sample.run();
    std::tie(sample.layout, sample.open) = before;
    const bool headed = way.by_words && (!way.frame || sample.words[*way.frame].known());
    const std::tuple claim((headed ? 4 : 2) * trial.legal + trial.faulty + trial.telling +
                               (headed ? 1 : 0) - trial.junk,
                           way.by_words, sample.words[way.balls[0]].sense == Sense::card);
    if ((headed ? trial.junk > trial.legal + trial.faulty
                : trial.legal == 0 || trial.telling == 0) ||
        (best && claim <= most))
      continue;
    best = way;
    most = claim;
  }
  if (best) apply(sample, *best);
  return best.has_value();
}

bool find_cells(Sample& sample) {
  if (!sample.layout.doubt.empty()) return false;
  const std::vector<std::size_t> cards = find_cards(sample);
  const std::vector<std::size_t> games = cards.empty() ? find_totals(sample) : cards;
  const bool totals =
      cards.empty() || std::ranges::any_of(cards, [&](std::size_t column) {
        return sample.words[column].sense != Sense::card && sample.profiles[column].scores > 0;
      });
  for (int game = 0; const std::size_t column : games)
    sample.assign(column, totals ? Role::game : Role::card,
                  games.size() > 1 || !game_in(sample.headings[column].own).empty() ? ++game : 0);
  if (totals && !games.empty()) learn_tallies(sample, games);
  return !games.empty();
}

}  // namespace tenpin
