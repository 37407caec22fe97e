// Properties of whole files whose answers are known. Every source and layout belongs in them.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <props/generators.hpp>
#include <tenpin/sources/delimited.hpp>
#include <tests/support/known_answers.hpp>

namespace tenpin::testing {
namespace {

known::File any_file(std::size_t most_games, bool slip, const Rules& rules) {
  const auto bytes = *rc::gen::container<std::vector<std::uint8_t>>(
      40, rc::gen::cast<std::uint8_t>(between(0, 255)));
  known::Choices choices(bytes);
  return known::make_file(choices, most_games, slip, for_oracle(rules));
}

RC_GTEST_PROP(KnownFile, GivesBackItsGamesNamesAndTotals, ()) {
  const Rules rules = *any_rules();
  RC_ASSERT(misreading(any_file(8, false, rules), rules) == "");
}

RC_GTEST_PROP(KnownFile, AfterOneSlipHasAnErrorOrTheRightGames, ()) {
  const Rules rules = *any_rules();
  const known::File file = any_file(6, true, rules);
  RC_PRE(file.slip != known::Slip::none);
  RC_ASSERT(misreading(file, rules) == "");
}

// These are too long to draw a thousand of, or to shrink.
TEST(KnownFile, OfThousandsOfRowsIsReadWhole) {
  std::size_t longest = 0;
  for (std::uint8_t seed = 0; seed < 18; ++seed) {
    known::Choices choices(std::span(&seed, 1));
    const known::File file = known::make_file(choices, 2000, seed >= 9);
    longest = std::max(longest, file.games.size());
    EXPECT_EQ(misreading(file), "");
  }
  EXPECT_GT(longest, 1000U);
}

RC_GTEST_PROP(KnownFile, ReadsTheSameWithoutShortcutsAndInAnyChunks, ()) {
  const Rules rules = *any_rules();
  const known::File file = any_file(4, *rc::gen::arbitrary<bool>(), rules);
  const auto chunk = static_cast<std::size_t>(*between(1, 99));
  const bool strict = *rc::gen::arbitrary<bool>();
  RC_ASSERT(read_bytes(file.bytes, {.game = {.rules = rules}, .strict = strict}).records ==
            read_bytes(file.bytes, {.game = {.rules = rules}, .strict = strict, .shortcuts = false},
                       chunk)
                .records);
}

// A card as people type it, after a few slips of the finger.
std::string any_typed_card() {
  std::string card = format_card(*any_game({}));
  for (int edits = *between(0, 3); edits > 0; --edits) {
    const std::string slip =
        *rc::gen::element<std::string>("", "", ",", "X", "x", "/", "-", "0", "1", "5", "9", "Q",
                                       " ", ",X", ",12", ",7/", ",5", "10", "1-1-26", "_");
    const int size = static_cast<int>(card.size());
    card.replace(static_cast<std::size_t>(std::min(size, *between(0, size + 9))),
                 static_cast<std::size_t>(*between(0, 3)), slip);
  }
  std::string typed;
  const int habits = *between(0, 7);
  for (const char c : card) {
    typed += c == 'X' && (habits & 1) != 0 ? 'x' : c == '-' && (habits & 2) != 0 ? '0' : c;
    if (c == ',' && (habits & 4) != 0) typed += ' ';
  }
  return typed;
}

RC_GTEST_PROP(Shortcuts, ChangeNothingInTypedCards, ()) {
  const bool table = *between(0, 3) == 0;
  std::string bytes = table ? "name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10\n" : "";
  for (int line = 0; line < 4; ++line) {
    bytes += table ? "Ann," : *rc::gen::element<std::string>("", "", "Ann: ", "Bo Li,", "Cy ");
    bytes += any_typed_card() + '\n';
  }
  FileOptions options{.game = {.partial = *between(0, 5) == 0}, .strict = *between(0, 1) == 0};
  RC_LOG() << bytes;
  const FileResult fast = read_bytes(bytes, options);
  RC_ASSERT(tallies_alike(bytes, options, fast));
  options.shortcuts = false;
  RC_ASSERT(fast.records == read_bytes(bytes, options).records);
}

// A game as the cells of a table with a card, frames or balls, and their headings.
std::pair<std::string, std::string> cells_of(const Game& game, int shape) {
  if (shape == 0) return {"card", '"' + format_card(game) + '"'};
  if (shape == 1) return {"F1,F2,F3,F4,F5,F6,F7,F8,F9,F10", format_card(game)};
  std::string headings;
  std::string cells;
  for (int frame = 1; frame <= game_frames; ++frame) {
    const auto balls = game.balls(frame);
    for (std::size_t box = 0; std::cmp_less(box, Rules().boxes(frame)); ++box) {
      headings += ",f" + std::to_string(frame) + "_t" + std::to_string(box + 1);
      cells += box < balls.size() ? ',' + std::to_string(balls[box]) : ",";
    }
  }
  return {headings.substr(1), cells.substr(1)};
}

RC_GTEST_PROP(Shortcuts, ChangeNothingInATable, ()) {
  const auto any_of = [](const auto&... texts) { return *rc::gen::element(std::string(texts)...); };
  const int shape = *between(0, 2);
  const std::string before = any_of("name", "name", "notes", "team", "date", "game", "what");
  const std::string after = any_of("total", "total", "scratch", "pins", "notes", "name", "",
                                   "handicap", "series", "total with handicap", "what");
  std::string bytes = before + ',' + cells_of(Game(), shape).first + ',' + after + '\n';
  for (int rows = *between(2, 6); rows > 0; --rows) {
    const Game game = *any_game({});
    const std::string total = std::to_string(game.total());
    const std::string name = any_of("Ann", "Ann", "Bo Li", "", "Total", "Average", "Absent",
                                    "Game 2", "<<<<<<<", "\"X,X,X,X,X,X,X,X,X,XXX\"");
    const std::string row =
        name + ',' + cells_of(game, shape).second + ',' +
        any_of(total, total, total, total, "", "0", "7", "99", "7/", "1-Feb", "Cy") + '\n';
    bytes += *between(0, 5) == 0 ? *one_edit(row) : row;
  }
  RC_LOG() << bytes;
  const FileResult plain = read_bytes(bytes, {.shortcuts = false});
  RC_ASSERT(read_bytes(bytes).records == plain.records);
}

RC_GTEST_PROP(Delimited, GivesBackTheCellsThatWereWritten, ()) {
  std::string line;
  std::vector<std::pair<std::string, std::size_t>> written;
  for (int cells = *between(2, 40); cells > 0; --cells) {
    const auto text = *rc::gen::element<std::string>("", "X", "7/", "142", "Bo Li", "Zoë", "O'Neil",
                                                     "(8)", std::string(70, 'a'));
    const auto wrap = *rc::gen::element<std::string>("", "", "", "", "", "", " ", "\u00A0", "\"");
    written.emplace_back(text, line.size() + wrap.size());
    line.append(wrap).append(text).append(wrap).append(cells > 1 ? ";" : "");
  }
  Row row;
  RC_ASSERT(!cut_row({1, line}, ';', row));
  RC_ASSERT(row.cells.size() == written.size());
  for (std::size_t i = 0; const auto& [text, at] : written) {
    const Cell& cell = row.cells[i++];
    RC_ASSERT(cell.text == text && (text.empty() || cell.at == at));
  }
}

}  // namespace
}  // namespace tenpin::testing
