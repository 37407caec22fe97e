#include <algorithm>
#include <numeric>
#include <set>
#include <span>
#include <tenpin/files/header.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

using Words = std::initializer_list<std::string_view>;

// In order of preference. Where a table has both, `total` often includes a handicap.
const Words name_headings{"bowler", "bowlername", "player",   "playername",
                          "name",   "fullname",   "firstname"};
const Words team_headings{"team", "teamname"};
const Words total_headings{
    "scratch",    "scratchscore",  "scratchtotal", "totalscratch", "score",      "gamescore",
    "finalscore", "recordedscore", "total",        "totals",       "totalscore", "totalpins",
    "gametotal",  "recordedtotal", "pinfall",      "final",        "points"};
const Words handicap_headings{"handicap", "hdcp", "hcp", "hdc"};
const Words fill_words{"fill",       "fillball", "bonus",     "bonusball", "bonusroll",
                       "bonusthrow", "extra",    "extraball", "extraroll", "extrathrow"};
const Words card_headings{"card", "scorecard", "marks", "frames", "rolls", "throws", "balls"};

const Words frame_words{"", "f", "fr", "frm", "frame", "frames"};
const Words ball_words{"",     "b",   "r",    "t",       "s",        "ball",  "roll",  "throw",
                       "shot", "try", "bowl", "attempt", "delivery", "balls", "rolls", "throws"};
const Words roll_words{"b", "r", "ball", "roll", "throw", "shot"};
const Words ordinal_words{"", "st", "nd", "rd", "th", "stframe", "ndframe", "rdframe", "thframe"};
const Words letter_words{"a", "b", "c"};
const Words score_words{"score",    "total",   "cum",          "cumulative",  "cumulativescore",
                        "cumscore", "running", "runningtotal", "runningscore"};
const Words bowler_words{"bowler", "player", "name"};

std::size_t rank(const Words& words, std::string_view word) {
  return static_cast<std::size_t>(std::ranges::find(words, word) - words.begin());
}

bool among(const Words& words, std::string_view word) { return rank(words, word) < words.size(); }

// A heading without case or punctuation: `Frame1Ball2Pins` is the words frame, ball and pins around
// the numbers 1 and 2.
struct Heading {
  std::vector<std::string> words{""};
  std::vector<std::size_t> numbers;

  explicit Heading(std::string_view text) {
    bool in_number = false;
    for (const char c : to_lower(text.substr(0, 64))) {
      const bool digit = c >= '0' && c <= '9';
      if (digit && !in_number) {
        numbers.push_back(0);
        words.emplace_back();
      }
      if (digit) {
        numbers.back() =
            std::min<std::size_t>(numbers.back() * 10 + static_cast<std::size_t>(c - '0'), 1000);
      }
      if ((c >= 'a' && c <= 'z') || (c & 0x80) != 0) words.back() += c;
      in_number = digit;
    }
  }

  [[nodiscard]] std::string letters() const {
    return std::accumulate(words.begin(), words.end(), std::string());
  }
};

// Programs number columns from 0; these come out numbered from 1.
std::vector<Heading> read_headings(const Row& row) {
  constexpr std::size_t most = 16384;  // No spreadsheet has more columns.
  std::vector<Heading> headings;
  std::set<std::pair<std::vector<std::string>, std::size_t>> from_zero;
  for (const Piece& cell : std::span(row.cells).first(std::min(row.cells.size(), most))) {
    const auto& [words, numbers] = headings.emplace_back(cell.text);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
      if (numbers[i] == 0 && !words[0].empty()) from_zero.emplace(words, i);
    }
  }
  for (auto& [words, numbers] : headings) {
    for (std::size_t i = 0; i < numbers.size() && !from_zero.empty(); ++i) {
      numbers[i] += from_zero.count({words, i});
    }
  }
  return headings;
}

// Sets the column for a number counted from 1, unless an earlier column has it.
void claim(std::span<Column> columns, std::size_t number, std::size_t index) {
  if (number >= 1 && number <= columns.size() && !columns[number - 1]) columns[number - 1] = index;
}

void claim_numbered(Header& header, const Heading& heading, std::size_t index) {
  const auto& [words, numbers] = heading;
  const std::size_t number = numbers[0];
  const bool framed = among(frame_words, words[0]) && number >= 1 && number <= game_frames;
  if (numbers.size() == 2 && among(roll_words, words[0]) && words[2].empty() &&
      among(frame_words, words[1])) {
    // `Ball 2 Frame 1`, or `Roll 1_2`.
    const std::size_t frame = words[1].empty() ? 0 : 1;
    if (numbers[frame] >= 1 && numbers[frame] <= game_frames) {
      claim(header.balls[numbers[frame] - 1], numbers[1 - frame], index);
    }
  } else if (framed && among(bowler_words, words.back())) {
    header.bowlers.push_back(index);
  } else if (numbers.size() == 2 && words[2].empty()) {
    if (framed && among(ball_words, words[1])) claim(header.balls[number - 1], numbers[1], index);
  } else if (numbers.size() != 1) {
    return;
  } else if (framed && among(letter_words, words[1])) {
    claim(header.balls[number - 1], rank(letter_words, words[1]) + 1, index);
  } else if (framed && among(ordinal_words, words[1])) {
    claim(header.frames, number, index);
  } else if (among(roll_words, words[0]) && words[1].empty()) {
    claim(header.rolls, number, index);
  } else if (framed ? among(score_words, words[1])
                    : among(score_words, words[0]) && words[1].empty()) {
    claim(header.running, number, index);
  }
}

Column best_named(const std::vector<Heading>& headings, const Words& names) {
  const auto place = [&](const Heading& heading) {
    return heading.numbers.empty() ? rank(names, heading.words[0]) : names.size();
  };
  const auto best = std::ranges::min_element(headings, {}, place);
  return place(*best) < names.size() ? Column(best - headings.begin()) : std::nullopt;
}

// Fill balls may have columns with a name, as in `Bonus` or `F11`. Those must stand where the balls
// would, since a `Bonus` elsewhere may be points.
void claim_fills(Header& header, const std::vector<Heading>& headings) {
  const auto is_fill = [&](std::size_t index) {
    if (index >= headings.size()) return false;
    const auto& [words, numbers] = headings[index];
    const bool extra_frame = numbers.size() == 1 && numbers[0] > game_frames &&
                             among(frame_words, words[0]) && words[1].empty();
    return extra_frame || among(fill_words, words[0]) || among(fill_words, words.back());
  };
  auto& [first, second, third] = header.balls.back();
  if (second && !third && is_fill(*second + 1)) third = *second + 1;
  Column last = header.frames.back();
  for (Column& fill : header.fills) {
    if (last && is_fill(*last + 1)) fill = ++*last;
  }
}

void override_column(Header& header, Column& column, const std::optional<std::string>& wanted,
                     const Row& row) {
  if (!wanted) return;
  const auto found = std::ranges::find(row.cells, to_lower(*wanted),
                                       [](const Piece& cell) { return to_lower(cell.text); });
  if (found == row.cells.end()) {
    header.missing = wanted;
  } else {
    column = Column(found - row.cells.begin());
  }
}

bool all_present(std::span<const Column> columns) {
  return std::ranges::count(columns, Column()) == 0;
}

// A frame's heading may stand over all of its balls: as a merged cell, which is saved as the
// heading and blanks, or repeated.
void claim_merged(Header& header, const Row& row) {
  if (!all_present(header.frames) || header.balls[0][0]) return;
  auto balls = header.balls;
  for (std::size_t frame = 0; frame < game_frames; ++frame) {
    const std::size_t first = *header.frames[frame];
    for (std::size_t ball = 0; ball < (frame + 1 < game_frames ? 2 : 3); ++ball) {
      const std::string_view text =
          first + ball < row.cells.size() ? row.cells[first + ball].text : "";
      if (!text.empty() && text != row.cells[first].text) return;
      balls[frame][ball] = first + ball;
    }
  }
  header.balls = balls;
}

// A row of pin counts may hold every number from 1 to 10, but no game has them side by side.
bool heads_frames(const Header& header, const std::vector<Heading>& headings) {
  if (!all_present(header.frames)) return false;
  const auto apart = [&](Column a, Column b) {
    return *b != *a + 1 && headings[*b].words[0].empty() && headings[*b].words[1].empty();
  };
  return std::ranges::adjacent_find(header.frames, apart) == header.frames.end();
}

Header::Shape find_shape(const Header& header, const std::vector<Heading>& headings) {
  const auto has_first_ball = [](const auto& frame) { return frame[0].has_value(); };
  if (std::ranges::all_of(header.balls, has_first_ball)) return Header::Shape::ball_columns;
  if (heads_frames(header, headings)) return Header::Shape::frame_columns;
  // The longest game with no fill ball has twenty.
  if (all_present(std::span(header.rolls).first(max_balls - 1))) return Header::Shape::roll_columns;
  return Header::Shape::no_balls;
}

}  // namespace

Header read_header(std::string_view line, char delimiter, const FileOptions& options) {
  Row row;
  row.parse(line, delimiter);
  Header header{.delimiter = delimiter, .width = row.cells.size()};
  const std::vector<Heading> headings = read_headings(row);
  for (std::size_t i = 0; i < headings.size(); ++i) {
    if (!headings[i].numbers.empty()) claim_numbered(header, headings[i], i);
  }
  claim_fills(header, headings);
  claim_merged(header, row);
  header.shape = find_shape(header, headings);
  // Score1, Score2 and Score3 alone are games, not frames.
  if (!all_present(header.running)) header.running = {};
  header.card = best_named(headings, card_headings);
  header.name = best_named(headings, name_headings);
  if (header.name && headings[*header.name].words[0] == "firstname") {
    header.surname = best_named(headings, {"lastname", "surname"});
  }
  header.team = best_named(headings, team_headings);
  header.total = best_named(headings, total_headings);
  header.handicap = best_named(headings, handicap_headings);
  override_column(header, header.name, options.name_column, row);
  override_column(header, header.total, options.total_column, row);
  if (options.name_column) header.bowlers.clear();
  return header;
}

Column second_game(const Header& header, const Row& headings) {
  using enum Header::Shape;
  const Column first = header.shape == card_column     ? header.card
                       : header.shape == ball_columns  ? header.balls[0][0]
                       : header.shape == frame_columns ? header.frames[0]
                                                       : header.rolls[0];
  if (!first || *first >= headings.cells.size()) return std::nullopt;
  const Heading model(headings.cells[*first].text);
  const bool any_number = header.shape == card_column && !model.words[0].empty();
  const auto repeats = [&](const Heading& other) {
    if (!any_number)
      return !other.numbers.empty() && other.numbers == model.numbers && other.words == model.words;
    return other.letters() == model.letters();
  };
  for (std::size_t i = 0; i < headings.cells.size(); ++i) {
    if (i != first && i != header.balls[0][1] && repeats(Heading(headings.cells[i].text))) return i;
  }
  return std::nullopt;
}

}  // namespace tenpin
