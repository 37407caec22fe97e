// Properties of reading and writing.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <props/generators.hpp>
#include <tests/support/checks.hpp>

namespace tenpin::testing {
namespace {

rc::Gen<char> any_zero() { return rc::gen::element('-', '0'); }

RC_GTEST_PROP(Card, ParsesBackToItsGame, ()) {
  const Rules rules = *any_rules();
  const Game game = *any_game(rules);
  RC_ASSERT(parse_card_under(rules, format_card(game)) == game);
  RC_ASSERT(oracle::read_card(format_card(game), for_oracle(rules)) == balls_of(game));
  RC_ASSERT(oracle_agrees(game));
}

RC_GTEST_PROP(Card, FormatsBackToItsText, ()) {
  const Rules rules = *any_rules();
  std::string text;
  for (int frame = 1; frame <= 10; ++frame) {
    const auto& frames = oracle::legal_frames(frame, for_oracle(rules));
    text +=
        frames[static_cast<std::size_t>(*between(0, static_cast<int>(frames.size()) - 1))].marks +
        (frame < 10 ? "," : "");
  }
  RC_ASSERT(format_card(parse_card_under(rules, text).value()) == text);
}

RC_GTEST_PROP(Card, WithOneEditGetsTheOraclesVerdict, ()) {
  const Rules rules = *any_rules();
  const std::string text = *one_edit(format_card(*any_game(rules)));
  RC_ASSERT(oracle_agrees(text, rules));
  RC_ASSERT(read_game(text, {Notation::card, false, rules}).diagnostics.empty() ==
            oracle::read_card(text, for_oracle(rules)).has_value());
}

RC_GTEST_PROP(Correction, AlwaysParses, ()) {
  const Rules rules = *any_rules();
  const std::string text =
      *one_edit(write_game(*any_game(rules), {*rc::gen::elementOf(notations), *any_zero()}));
  const Reading reading = read_game(text, {.rules = rules});
  for (const Diagnostic& finding : reading.diagnostics) {
    // A fix keeps the name, so where that is the only fault there is none.
    if (finding.fix.empty() && (!reading.game || !reading.annotations.name.empty())) continue;
    RC_ASSERT(oracle::read_card(finding.fix.substr(finding.fix.rfind(' ') + 1), for_oracle(rules))
                  .has_value());
  }
}

RC_GTEST_PROP(Notation, EachReadsBackWhatItWrites, ()) {
  const Rules rules = *any_rules();
  const Game game = *any_game(rules);
  const char zero = *any_zero();
  for (const Notation notation : notations) {
    const WriteOptions options{notation, notation <= Notation::sheet ? '-' : zero};
    if (!can_write(game, options)) continue;
    const Reading reading = read_game(write_game(game, options), {notation, false, rules});
    RC_ASSERT(reading.game == game);
    RC_ASSERT(reading.diagnostics.empty());
  }
}

RC_GTEST_PROP(Notation, EachReadsBackAnUnfinishedGame, ()) {
  const Rules rules = *any_rules();
  Balls balls = balls_of(*any_game(rules));
  balls.resize(static_cast<std::size_t>(*between(1, static_cast<int>(balls.size()))));
  const Game game = make_game_under(rules, balls).value();
  for (const Notation notation : notations) {
    const Reading reading = read_game(write_game(game, {notation}), {notation, true, rules});
    RC_ASSERT(reading.game == game);
    RC_ASSERT(reading.diagnostics.empty());
  }
}

RC_GTEST_PROP(Notation, SheetKeepsNameFoulsAndSplits, ()) {
  const Rules rules = *any_rules();
  const Game game = *any_game(rules);
  Annotations annotations{
      *rc::gen::element<std::string>("", "Ann", "Émile Z.", "Lane #3", "X", "Ann: B")};
  State state;
  // Five-pin has neither.
  for (std::size_t i = 0; i < game.balls().size() && !rules.five_pin; ++i) {
    const int pins = game.balls()[i];
    const bool marked = *rc::gen::arbitrary<bool>();
    annotations.fouls[i] = marked && pins == 0;
    annotations.splits[i] = marked && state.standing == 10 && pins > 0 && pins < 10;
    state = step(state, pins, rules)->next;
  }
  const Reading reading =
      read_game(write_game(game, {Notation::sheet}, annotations), {Notation::sheet, false, rules});
  RC_ASSERT(reading.game == game);
  RC_ASSERT(reading.annotations == annotations);
}

// Balls of few kinds, among which the traps are common: 1- beside X, and a miss after a strike.
rc::Gen<Game> tricky_game(const Rules& rules) {
  const auto balls =
      rc::gen::container<Balls>(most_game_balls, rules.five_pin ? rc::gen::element(0, 0, 2, 10, 15)
                                                                : rc::gen::element(0, 0, 1, 9, 10));
  return rc::gen::map(balls, [=](const Balls& wanted) {
    Game game(rules);
    for (const int pins : wanted) {
      if (game.roll(std::min(pins, game.standing()))) (void)game.roll(0);
    }
    return game;
  });
}

RC_GTEST_PROP(Detection, GivesTheSameGamesOrAnAmbiguityError, ()) {
  const Rules rules = *any_rules();
  const auto games = *rc::gen::container<std::vector<Game>>(
      3, rc::gen::oneOf(any_game(rules), tricky_game(rules)));
  const char zero = *any_zero();
  for (const Notation notation : notations) {
    if (!std::ranges::all_of(games, [&](const Game& game) {
          return can_write(game, {notation, zero});
        }))
      continue;
    std::string file;
    for (const Game& game : games) file += write_game(game, {notation, zero}) + '\n';
    if (counts_pins(notation)) {
      std::ranges::replace(file, ' ', *rc::gen::element(' ', ',', ';', '\t'));
    }
    const std::vector<Kept> records = read_bytes(file, {.game = {.rules = rules}}).records;
    std::size_t next = 0;
    for (const Kept& record : records) {
      if (record.kind != Record::Kind::game || record.game == games.at(next++)) continue;
      RC_ASSERT(!record.game);
      RC_ASSERT(info(record.findings.at(0).code).name.starts_with("ambiguous"));
    }
    RC_ASSERT(next == games.size());
  }
}

RC_GTEST_PROP(Throws, InterleavedPlayersKeepTheirOwnGames, ()) {
  const Rules rules = *any_rules();
  const std::array games{*any_game(rules), *any_game(rules)};
  std::string file;
  for (int frame = 1; frame <= 10; ++frame) {
    for (std::size_t player = 0; player < 2; ++player) {
      for (const int pins : games[player].balls(frame)) {
        file += (player == 0 ? "Ann " : "Bo ") + std::to_string(pins) + '\n';
      }
    }
  }
  const std::vector<Kept> records = read_bytes(file, {.game = {.rules = rules}}).records;
  RC_ASSERT(records.size() == 2U);
  RC_ASSERT(records[0].game == games[0] && records[1].game == games[1]);
}

RC_GTEST_PROP(FastPath, AgreesWithTheParserAndTheOracle, ()) {
  const std::string end = *rc::gen::element<std::string>("\n", "\r\n");
  const std::string text = format_card(*any_game({})) + end +
                           *one_edit(format_card(*any_game({})) + end) +
                           std::string(card_window, '\n');
  for (const CardScorer scorer : card_scorers()) RC_ASSERT(fast_path_agrees(scorer, text));
}

RC_GTEST_PROP(FastPath, CountsOnlyWhatTheParserTakes, ()) {
  const std::string line =
      format_card(*any_game({})) + *rc::gen::element<std::string>("\n", "\r\n");
  std::string text;
  for (int lines = *between(0, 150); lines > 0; --lines) text += line;
  text += *one_edit(line) + line + line + line;
  for (const CardCounter counter : card_counters()) RC_ASSERT(counter_agrees(counter, text));
}

}  // namespace
}  // namespace tenpin::testing
