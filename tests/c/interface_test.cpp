// The contract of tenpin.h. tests/python compares its results with the command's.
#include <gtest/gtest.h>
#include <tenpin.h>

#include <future>
#include <nlohmann/json.hpp>
#include <sstream>
#include <tests/support/checks.hpp>

namespace {

using Json = nlohmann::json;

constexpr const char* card = "X,13,X,81,5/,X,18,33,X,X36";
constexpr const char* small_suite = R"({"suite": "small", "notation": "rolls", "illegal": true})";

struct Reply {
  int status;
  Json result;

  bool operator==(const Reply&) const = default;
};

template <class Function, class... Arguments>
Reply call(Function function, Arguments... arguments) {
  char* text = nullptr;
  const int status = function(arguments..., &text);
  const std::unique_ptr<char, void (*)(char*)> owned(text, tenpin_free);
  return {status, Json::parse(text)};
}

Reply validate(std::string_view bytes, const char* options = nullptr, const char* name = nullptr) {
  return call(tenpin_validate, bytes.data(), bytes.size(), name, options);
}

using Function = std::function<std::optional<std::string>(const oracle::Balls&)>;

Reply judge(const Function& function, const char* options = small_suite) {
  struct Context {
    const Function& function;
    std::optional<std::string> answer{};
  } context{function};
  const tenpin_scorer scorer = [](const char* game, void* given) {
    auto& [score, answer] = *static_cast<Context*>(given);
    std::istringstream counts(game);
    answer = score({std::istream_iterator<int>(counts), std::istream_iterator<int>()});
    return answer ? answer->c_str() : nullptr;
  };
  return call(tenpin_judge, scorer, &context, options);
}

// The oracle, with these words for a game that is illegal.
Function oracle_saying(const std::string& illegal, oracle::Rules rules = oracle::Rules::tenpin) {
  return [=](const oracle::Balls& balls) {
    if (!oracle::can_be_bowled(balls, rules)) return illegal;
    const std::vector<int> totals = oracle::running_totals(balls, rules);
    return totals.size() == 10 ? std::to_string(totals.back()) : illegal;
  };
}

TEST(CScore, ReturnsTheTotalWithOrWithoutAResult) {
  EXPECT_EQ(tenpin_score(card, nullptr, nullptr), 142);
  const auto [total, game] = call(tenpin_score, "x 13 X 81 5/ X 18 33 X X36\r\n", "{}");
  EXPECT_EQ(total, 142);
  EXPECT_EQ(game["card"], card);
  EXPECT_EQ(game["running"], Json({14, 18, 37, 46, 66, 85, 94, 100, 123, 142}));
  EXPECT_EQ(game["errors"], Json::array());
}

TEST(CScore, ASpellingIsAFaultOnlyIfStrict) {
  const auto [status, game] =
      call(tenpin_score, "x,13,X,81,5/,X,18,33,X,X36", R"({"strict":true})");
  EXPECT_EQ(status, TENPIN_FAULTY);
  EXPECT_EQ(game["errors"][0]["fix"], card);
}

TEST(CScore, AnImpossibleGameHasItsFindingAndNoTotal) {
  const auto [status, game] = call(tenpin_score, "X,13,X,66,5/,X,18,33,X,X36", nullptr);
  EXPECT_EQ(status, TENPIN_FAULTY);
  EXPECT_TRUE(game["total"].is_null());
  ASSERT_EQ(game["errors"].size(), 1U);
  EXPECT_EQ(game["errors"][0]["code"], "too-many-pins");
  EXPECT_EQ(game["errors"][0]["column"], 9);
}

TEST(CScore, GivesTheBoxesOfASheetAndWhatTheNextBallFaces) {
  const Json game = call(tenpin_score, "X,F/,S71,3", R"({"partial": true})").result;
  EXPECT_EQ(game["frames"], Json::parse(R"([["","X"], ["F","/"], ["7","1"], ["3",""], ["",""],
                                            ["",""], ["",""], ["",""], ["",""], ["","",""]])"));
  EXPECT_EQ(game["splits"], Json::parse("[[2, 0]]"));
  EXPECT_EQ(game["frame"], 4);
  EXPECT_EQ(game["standing"], 7);
}

TEST(CValidate, CapsWhatIsKeptAndCountsEverything) {
  const std::string bad = "Cy: X,13,X,66,5/,X,18,33,X,X36\n";
  const std::string file = "Ann: X,X,X,X,X,X,X,X,X,XXX\nAnn: " + std::string(card) +
                           "\nBo: " + card + "\nAnn: " + card + "\nDi: " + card + '\n' + bad + bad;
  const auto [status, report] =
      validate(file, R"({"lenient": true, "max_games": 2, "max_errors": 1, "csv": true})");
  EXPECT_EQ(status, TENPIN_FAULTY);
  EXPECT_EQ(report["game_count"], 7);
  EXPECT_EQ(report["error_count"], 2);
  EXPECT_EQ(report["player_count"], 3);
  EXPECT_EQ(report["games"].size(), 2U);
  EXPECT_EQ(report["errors"].size(), 1U);
  EXPECT_EQ(report["players"].size(), 2U);
  EXPECT_EQ(report["players"][0]["games"], 3);
  EXPECT_EQ(report["players"][0]["totals"], Json({300, 142}));
  EXPECT_EQ(std::ranges::count(report["csv"].get<std::string>(), '\n'), 8);
}

TEST(CValidate, ListsTotalsThatHaveNoBallsApart) {
  const Json report = validate("Name,Game 1,Game 2,Series\nAnn,150,160,310\n").result;
  EXPECT_EQ(report["games"], Json::array());
  EXPECT_EQ(report["unchecked"][1]["total"], 160);
  EXPECT_EQ(report["players"][0]["totals"], Json({150, 160}));
}

TEST(CValidate, ProposesEditsThatTouchOnlyTheFault) {
  const std::string right = std::string("2026-09-01 Zoë: ") + card + " 142";
  for (const auto& [from, to, kind] :
       std::vector<std::array<std::string, 3>>{{"5/,X", "5/X", "fix"},
                                               {"81", "8,1", "fix"},
                                               {"81", "81,", "fix"},
                                               {"5/", "56", "spare"}}) {
    std::string line = std::string(right).replace(right.find(from), from.size(), to);
    const Json edit = validate(line, R"({"lenient": true})").result["errors"][0]["edits"][0];
    EXPECT_EQ(edit["kind"], kind) << line;
    // Edits count characters, and the ë has two bytes.
    const auto start = edit["start"].get<std::size_t>();
    line.replace(start + 1, edit["end"].get<std::size_t>() - start,
                 edit["text"].get<std::string>());
    EXPECT_EQ(line, right);
  }
}

TEST(CValidate, PlacesEveryFindingWithItsBowlerAndGame) {
  const std::string file = std::string("Ann: ") + card + "\nBo: " + card +
                           "\n14 18 37 46 66 85 94 100 123 143\nann: 66,X,X,X,X,X,X,X,X,XXX\n";
  const Json report =
      validate(file, R"({"lenient": true, "max_errors": 1, "places": true})").result;
  EXPECT_EQ(report["errors"].size(), 1U);
  EXPECT_EQ(report["places"],
            Json::parse(R"([{"line": 3, "column": 30, "name": "Bo", "game_index": 1},
                                              {"line": 4, "column": 7, "name": "ann", "game_index": 2}])"));
  EXPECT_EQ(report["players"][0]["game_indexes"], Json({0, 2}));
}

TEST(CValidate, ANameThatIsNotUtf8StillGivesJson) {
  EXPECT_EQ(validate(card, nullptr, "caf\xE9").result["file"], "caf\uFFFD");
}

TEST(CValidate, NoBytesAreAnEmptyFile) {
  EXPECT_EQ(validate({}).result["errors"][0]["code"], "empty-input");
}

TEST(CPlay, ASeedGivesItsOwnLegalGameUnderEveryRuleSet) {
  for (const auto& [name, rules] : tenpin::rule_sets) {
    std::set<Json> cards;
    for (int seed = 0; seed < 20; ++seed) {
      const std::string options = Json{{"seed", seed}, {"rules", name}}.dump();
      const Reply reply = call(tenpin_play, options.c_str());
      EXPECT_EQ(reply, call(tenpin_play, options.c_str()));
      EXPECT_EQ(oracle_saying("", tenpin::testing::for_oracle(rules))(reply.result.at("balls")),
                std::to_string(reply.status));
      cards.insert(reply.result["card"]);
    }
    EXPECT_EQ(cards.size(), 20U) << name;
  }
}

TEST(CJudge, PassesTheOracleOnEveryCaseThatIsListedUnderEveryRuleSet) {
  for (const auto& [name, rules] : tenpin::rule_sets) {
    Json chosen = Json::parse(small_suite);
    chosen["rules"] = name;
    const std::string options = chosen.dump();
    const auto [status, judgement] =
        judge(oracle_saying("invalid", tenpin::testing::for_oracle(rules)), options.c_str());
    EXPECT_EQ(status, TENPIN_OK) << judgement;
    EXPECT_EQ(judgement["games"], call(tenpin_cases, options.c_str()).result["cases"].size());
  }
}

TEST(CJudge, OnlyTheTwoWordsRejectAGame) {
  EXPECT_EQ(judge(oracle_saying("exception: bad ball")).status, TENPIN_OK);
  for (const char* other : {"", "None", "-1"}) {
    EXPECT_EQ(judge(oracle_saying(other)).status, TENPIN_FAULTY) << other;
  }
}

TEST(CJudge, AnAnswerIsTheWholeText) {
  const Function right = oracle_saying("invalid");
  EXPECT_EQ(judge([&](const auto& balls) { return *right(balls) + ".5"; }).status, TENPIN_FAULTY);
}

TEST(CJudge, StopsAtOnceWhenTheScorerSaysSoOrThrows) {
  int calls = 0;
  EXPECT_EQ(judge([&](const auto&) { return ++calls, std::nullopt; }).status, TENPIN_REFUSED);
  EXPECT_EQ(calls, 1);
  EXPECT_EQ(judge([](const auto&) -> std::string { throw 7; }).status, TENPIN_REFUSED);
}

TEST(CRefusal, NamesWhatIsWrong) {
  const std::string long_line((1 << 20) + 1, '1');
  const std::vector<std::pair<Reply, std::string>> refusals{
      {call(tenpin_score, card, "{"), "not a JSON object"},
      {call(tenpin_score, card, "[]"), "not a JSON object"},
      {call(tenpin_score, card, R"({"partail": true})"), "'partail' is no option"},
      {call(tenpin_score, card, R"({"partial": 1})"), "partial must be true or false"},
      {call(tenpin_score, card, R"({"rules": "fivepin"})"), "not one of tenpin, current-frame"},
      {call(tenpin_score, nullptr, nullptr), "NULL"},
      {call(tenpin_score, "X,13\nX,X", nullptr), "one line"},
      {call(tenpin_score, long_line.c_str(), nullptr), "1 MiB"},
      {call(tenpin_play, R"({"seed": -1})"), "seed must be a whole number"},
      {call(tenpin_play, R"({"average": 300})"), "from 30 to 290"},
      {call(tenpin_cases, R"({"random": 1000001})"), "limited to 1000000"},
      {call(tenpin_judge, nullptr, nullptr, nullptr), "NULL"},
      {call(tenpin_validate, nullptr, std::size_t{1}, nullptr, nullptr), "NULL"},
      {validate(card, R"({"from": "csv"})"), "'csv' is not one of"},
      {validate(card, R"({"ignore": "Notes"})"), "ignore must be a list of strings"},
      {validate(card, R"({"handicap": "90"})"), "90%230"},
      {validate(card, R"({"encoding": "none"})"), "none"},
      {validate({"\177ELF\2\1\1\0\0\0\0\0", 12}), "binary"},
      {validate(long_line), "1 MiB"}};
  for (const auto& [reply, words] : refusals) {
    EXPECT_EQ(reply.status, TENPIN_REFUSED) << words;
    EXPECT_NE(reply.result.value("refusal", "").find(words), std::string::npos) << reply.result;
  }
  EXPECT_EQ(tenpin_score(card, "{", nullptr), TENPIN_REFUSED);
}

TEST(CThreads, EachGetsWhatOneAloneGets) {
  const auto work = [] {
    return std::vector{call(tenpin_score, "x 13 X 66 5/ X 18 33 X X36", nullptr),
                       validate("Name,Card,Total\nZo\xEB,X X X X X X X X X XXX,299\n"),
                       validate("- X,X,X,X,X,X,X,X,X,XXX\n", nullptr, "games.yaml"),
                       call(tenpin_play, R"({"average": 190})"),
                       call(tenpin_cases, small_suite),
                       judge(oracle_saying("invalid"))};
  };
  std::vector<std::future<std::vector<Reply>>> threads(4);
  for (auto& thread : threads) thread = std::async(std::launch::async, work);
  const std::vector<Reply> alone = work();
  for (auto& thread : threads) EXPECT_TRUE(thread.get() == alone);
}

}  // namespace
