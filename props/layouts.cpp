// Properties of inference, and of the layouts that it prints.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <props/generators.hpp>
#include <tests/support/known_answers.hpp>

namespace tenpin::testing {
namespace {

// A row of a table, with the game that the oracle says it holds.
struct GameRow {
  std::string name;
  known::Game game;
  int total;
};

// No word of the dictionary has three consonants of these in a row.
std::string invented_word() {
  std::string word(1, *rc::gen::elementOf(std::string("QZJW")));
  for (int letters = *between(3, 7); letters > 0; --letters)
    word += *rc::gen::elementOf(std::string("qzjwkh"));
  return word + *rc::gen::element<std::string>("", "a", "é", "ж");
}

std::vector<GameRow> any_rows() {
  const auto bytes = *rc::gen::container<std::vector<std::uint8_t>>(
      8, rc::gen::cast<std::uint8_t>(between(0, 255)));
  known::Choices choices(bytes);
  std::vector<GameRow> rows;
  for (int count = *between(2, 8); count > 0; --count) {
    const known::Game game = known::make_game(choices, "", oracle::Rules::tenpin);
    RC_PRE(game.running.back() > max_frame_score);
    const auto name = *rc::gen::element<std::string>(
        "Ann", "The Splits", "Blind Squirrels", "Max Total", "Joe Average", "Mark", "Frame Lee",
        "Series Kim", "Zoë", "山田", invented_word());
    rows.push_back({name, game, game.running.back()});
  }
  return rows;
}

// Headings that no dictionary has, over a column for each frame or for each ball.
struct Headings {
  bool balls = *rc::gen::arbitrary<bool>();
  std::string name = invented_word();
  std::string frame = invented_word() + 'n';
  std::string total = invented_word() + 'm';
};

std::string table_of(const Headings& headings, const std::vector<GameRow>& rows) {
  std::string text = headings.name;
  for (int frame = 1; frame <= game_frames; ++frame) {
    for (int ball = 1; ball <= (headings.balls ? Rules().boxes(frame) : 1); ++ball) {
      text += ';' + headings.frame + ' ' + std::to_string(frame);
      if (headings.balls) text += '.' + std::to_string(ball);
    }
  }
  text += ';' + headings.total + '\n';
  for (const GameRow& row : rows) {
    text += row.name;
    for (int number = 0; const oracle::Frame& frame : row.game.frames) {
      const int boxes = headings.balls ? Rules().boxes(++number) : 0;
      if (boxes == 0) text += ';' + frame.marks;
      for (std::size_t ball = 0; std::cmp_less(ball, boxes); ++ball)
        text += ';' + (ball < frame.balls.size() ? known::mark_of(frame, ball) : "");
    }
    text += ';' + std::to_string(row.total) + '\n';
  }
  RC_LOG() << text;
  return text;
}

// Each game's bowler, its score, and how many findings it has.
using Outcome = std::tuple<std::string, int, std::size_t>;

std::vector<Outcome> outcomes(const std::string& table) {
  std::vector<Outcome> all;
  for (const Kept& record : read_bytes(table).records) {
    if (record.kind != Record::Kind::aside)
      all.emplace_back(record.annotations.name, record.game ? record.game->total() : -1,
                       record.findings.size());
  }
  return all;
}

void spoil_some_totals(std::vector<GameRow>& rows) {
  for (GameRow& row : rows) row.total += *rc::gen::element(0, 0, 1, 10);
}

RC_GTEST_PROP(Inference, ATableGivesBackItsGamesUnderInventedHeadingsAndAnyNames, ()) {
  std::vector<GameRow> rows = any_rows();
  spoil_some_totals(rows);
  std::vector<Outcome> expected;
  expected.reserve(rows.size());
  for (const GameRow& row : rows)
    expected.emplace_back(row.name, row.game.running.back(), row.total != row.game.running.back());
  RC_ASSERT(outcomes(table_of({}, rows)) == expected);
}

RC_GTEST_PROP(Inference, ShufflingTheGamesChangesNoVerdict, ()) {
  const Headings headings;
  std::vector<GameRow> rows = any_rows();
  spoil_some_totals(rows);
  if (*rc::gen::arbitrary<bool>()) rows[0].game.frames[0] = {"56", {5, 6}};
  const std::vector<Outcome> before = outcomes(table_of(headings, rows));
  std::ranges::shuffle(rows, std::mt19937(*rc::gen::arbitrary<unsigned>()));
  RC_ASSERT(std::ranges::is_permutation(before, outcomes(table_of(headings, rows))));
}

RC_GTEST_PROP(Inference, OneMoreWrongTotalNeverRemovesAFinding, ()) {
  const Headings headings;
  std::vector<GameRow> rows = any_rows();
  std::vector<Outcome> before = outcomes(table_of(headings, rows));
  for (GameRow& row : rows) {
    row.total += *between(1, 20);
    const std::vector<Outcome> after = outcomes(table_of(headings, rows));
    RC_ASSERT(std::ranges::equal(before, after, [](const Outcome& was, const Outcome& is) {
      return std::get<2>(was) <= std::get<2>(is);
    }));
    before = after;
  }
}

RC_GTEST_PROP(PrintedLayout, ReadsItsFileToTheSameResult, ()) {
  const auto bytes = *rc::gen::container<std::vector<std::uint8_t>>(
      40, rc::gen::cast<std::uint8_t>(between(0, 255)));
  known::Choices choices(bytes);
  const Rules rules = *any_rules();
  const known::File file = known::make_file(choices, 6, false, for_oracle(rules));
  const FileResult inferred = read_bytes(file.bytes, {.game = {.rules = rules}});
  RC_PRE(static_cast<bool>(inferred.layout));
  RC_LOG() << file.what << '\n' << layout_text(*inferred.layout);
  RC_ASSERT(read_bytes(file.bytes, under(layout_text(*inferred.layout))).records ==
            inferred.records);
}

}  // namespace
}  // namespace tenpin::testing
