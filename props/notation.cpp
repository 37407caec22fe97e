// Properties of reading and writing.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <props/generators.hpp>
#include <tests/support/checks.hpp>

namespace tenpin::testing {
namespace {

rc::Gen<char> any_zero() { return rc::gen::element('-', '0'); }

RC_GTEST_PROP(Card, ParsesBackToItsGame, ()) {
  const Game game = *any_game();
  RC_ASSERT(parse_card(format_card(game)) == game);
  RC_ASSERT(oracle::read_card(format_card(game)) == balls_of(game));
  RC_ASSERT(oracle_agrees(game));
}

RC_GTEST_PROP(Card, FormatsBackToItsText, ()) {
  std::string text;
  for (int frame = 1; frame <= 10; ++frame) {
    const auto& frames = oracle::legal_frames(frame);
    text +=
        frames[static_cast<std::size_t>(*between(0, static_cast<int>(frames.size()) - 1))].marks +
        (frame < 10 ? "," : "");
  }
  RC_ASSERT(format_card(parse_card(text).value()) == text);
}

RC_GTEST_PROP(Card, WithOneEditGetsTheOraclesVerdict, ()) {
  const std::string text = *one_edit(format_card(*any_game()));
  RC_ASSERT(oracle_agrees(text));
  RC_ASSERT(read_game(text, {Notation::card}).diagnostics.empty() ==
            oracle::read_card(text).has_value());
}

RC_GTEST_PROP(Correction, AlwaysParses, ()) {
  const std::string text =
      *one_edit(write_game(*any_game(), {*rc::gen::elementOf(notations), *any_zero()}));
  const Reading reading = read_game(text);
  for (const Diagnostic& finding : reading.diagnostics) {
    // A fix keeps the name, so where that is the only fault there is none.
    if (finding.fix.empty() && (!reading.game || !reading.annotations.name.empty())) continue;
    RC_ASSERT(oracle::read_card(finding.fix.substr(finding.fix.rfind(' ') + 1)).has_value());
  }
}

RC_GTEST_PROP(Notation, EachReadsBackWhatItWrites, ()) {
  const Game game = *any_game();
  const char zero = *any_zero();
  for (const Notation notation : notations) {
    const Reading reading = read_game(
        write_game(game, {notation, notation <= Notation::sheet ? '-' : zero}), {notation});
    RC_ASSERT(reading.game == game);
    RC_ASSERT(reading.diagnostics.empty());
  }
}

RC_GTEST_PROP(Notation, EachReadsBackAnUnfinishedGame, ()) {
  Balls balls = balls_of(*any_game());
  balls.resize(static_cast<std::size_t>(*between(1, static_cast<int>(balls.size()))));
  const Game game = make_game(balls).value();
  for (const Notation notation : notations) {
    const Reading reading = read_game(write_game(game, {notation}), {notation, true});
    RC_ASSERT(reading.game == game);
    RC_ASSERT(reading.diagnostics.empty());
  }
}

RC_GTEST_PROP(Notation, SheetKeepsNameFoulsAndSplits, ()) {
  const Game game = *any_game();
  Annotations annotations{
      *rc::gen::element<std::string>("", "Ann", "Émile Z.", "Lane #3", "X", "Ann: B")};
  State state;
  for (std::size_t i = 0; i < game.balls().size(); ++i) {
    const int pins = game.balls()[i];
    annotations.fouls[i] = pins == 0 && *rc::gen::arbitrary<bool>();
    annotations.splits[i] =
        state.standing == 10 && pins > 0 && pins < 10 && *rc::gen::arbitrary<bool>();
    state = step(state, pins)->next;
  }
  const Reading reading =
      read_game(write_game(game, {Notation::sheet}, annotations), {Notation::sheet});
  RC_ASSERT(reading.game == game);
  RC_ASSERT(reading.annotations == annotations);
}

// Frames of few kinds, among which the traps are common: 1- beside X, and a miss after a strike.
rc::Gen<Game> tricky_game() {
  const auto frame =
      rc::gen::element(Balls{1, 0}, Balls{10}, Balls{0, 0}, Balls{0, 10}, Balls{0, 1}, Balls{5, 3});
  return rc::gen::apply(
      [](Frames frames, const Balls& tenth) {
        frames.push_back(tenth);
        return game_of(frames);
      },
      rc::gen::container<Frames>(9, frame),
      rc::gen::element(Balls{1, 0}, Balls{10, 0, 10}, Balls{0, 0}, Balls{0, 10, 0}));
}

RC_GTEST_PROP(Detection, GivesTheSameGamesOrAnAmbiguityError, ()) {
  const auto games =
      *rc::gen::container<std::vector<Game>>(3, rc::gen::oneOf(any_game(), tricky_game()));
  const char zero = *any_zero();
  for (const Notation notation : notations) {
    std::string file;
    for (const Game& game : games) file += write_game(game, {notation, zero}) + '\n';
    if (counts_pins(notation)) {
      std::ranges::replace(file, ' ', *rc::gen::element(' ', ',', ';', '\t'));
    }
    const std::vector<Kept> records = read_bytes(file).records;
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
  const std::array games{*any_game(), *any_game()};
  std::string file;
  for (int frame = 1; frame <= 10; ++frame) {
    for (std::size_t player = 0; player < 2; ++player) {
      for (const int pins : games[player].balls(frame)) {
        file += (player == 0 ? "Ann " : "Bo ") + std::to_string(pins) + '\n';
      }
    }
  }
  const std::vector<Kept> records = read_bytes(file).records;
  RC_ASSERT(records.size() == 2U);
  RC_ASSERT(records[0].game == games[0] && records[1].game == games[1]);
}

RC_GTEST_PROP(FastPath, AgreesWithTheParserAndTheOracle, ()) {
  const std::string end = *rc::gen::element<std::string>("\n", "\r\n");
  const std::string text = format_card(*any_game()) + end +
                           *one_edit(format_card(*any_game()) + end) +
                           std::string(card_window, '\n');
  for (const CardScorer scorer : card_scorers()) RC_ASSERT(fast_path_agrees(scorer, text));
}

}  // namespace
}  // namespace tenpin::testing
