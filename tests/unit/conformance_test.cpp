// The conformance corpus, and the table of codes against the readers and the docs.
#include <gtest/gtest.h>

#include <set>
#include <tenpin/inference/typed/matches.hpp>
#include <tenpin/rules/doubling.hpp>
#include <tests/unit/brief.hpp>

namespace tenpin::testing {
namespace {

using testing::brief;

std::vector<std::vector<std::string>> rows(const std::string& name) {
  const std::string text = project_file("corpus/" + name);
  std::vector<std::vector<std::string>> table;
  for (const Piece& line : split({text}, "\n", text.size())) {
    if (line.text.empty() || line.text.starts_with("name\t")) continue;
    table.emplace_back();
    for (const Piece& cell : split(line, "\t")) table.back().emplace_back(cell.text);
  }
  EXPECT_FALSE(table.empty());
  return table;
}

Match read_match(const std::string& text, bool strict = false) {
  Match result;
  MatchReader reader(strict, [&](const Match& match) { result = match; });
  reader.read({1, text});
  reader.finish();
  return result;
}

std::string brief(const Match& match) { return testing::brief("", {}, match.findings); }

void expect_one_fault(const auto& findings, const std::vector<std::string>& row) {
  ASSERT_EQ(findings.size(), 1U) << row[0];
  EXPECT_EQ(name_of(info(findings[0].code).fault_class), row[2]) << row[0];
  EXPECT_EQ(info(findings[0].code).name, row[3]) << row[0];
  EXPECT_EQ(std::to_string(findings[0].column), row[4]) << row[0];
}

std::string corpus_of(const RuleSet& set) {
  return std::string(set.rules == Rules() ? "cards" : set.name) + ".tsv";
}

TEST(Conformance, ValidCardsGetTheirTotals) {
  for (const RuleSet& set : rule_sets) {
    for (const auto& row : rows("valid/" + corpus_of(set))) {
      SCOPED_TRACE(set.name);
      EXPECT_EQ(brief(read_game(row[1], {.rules = set.rules})), row[2]) << row[0];
      EXPECT_TRUE(parse_card_under(set.rules, row[1]) && oracle_agrees(row[1], set.rules))
          << row[0];
    }
  }
}

TEST(Conformance, InvalidCardsGetTheirOneFault) {
  for (const RuleSet& set : rule_sets) {
    for (const auto& row : rows("invalid/" + corpus_of(set))) {
      SCOPED_TRACE(set.name);
      expect_one_fault(read_game(row[1], {.rules = set.rules}).diagnostics, row);
      EXPECT_TRUE(!parse_card_under(set.rules, row[1]) && oracle_agrees(row[1], set.rules))
          << row[0];
    }
  }
}

TEST(Conformance, ValidMatchesGetTheirWinners) {
  for (const auto& row : rows("valid/matches.tsv")) {
    const auto [player1, player2, line, findings] = read_match(row[1]);
    EXPECT_TRUE(findings.empty()) << row[0];
    EXPECT_EQ(doubling_winner(player1, player2), Winner(std::stoi(row[2]))) << row[0];
    EXPECT_EQ(doubling_total(player1), std::stoi(row[3])) << row[0];
    EXPECT_EQ(doubling_total(player2), std::stoi(row[4])) << row[0];
  }
}

TEST(Conformance, InvalidMatchesGetTheirOneFault) {
  for (const auto& row : rows("invalid/matches.tsv")) {
    expect_one_fault(read_match(row[1]).findings, row);
  }
}

bool about_matches(Code code) { return code >= Code::bad_match && code <= Code::too_many_turns; }

TEST(Conformance, EveryCodeThatACardCanRaiseHasACase) {
  std::set<std::string, std::less<>> seen;
  for (const auto& row : rows("invalid/cards.tsv")) seen.insert(row[3]);
  for (const CodeInfo& code : codes()) {
    const bool about_files = (code.code >= Code::empty_input && code.code <= Code::bad_json) ||
                             code.code >= Code::extra_field;
    EXPECT_EQ(seen.contains(code.name), !about_files && !about_matches(code.code)) << code.name;
  }
}

std::vector<Code> raised_by(std::string_view example, Code code) {
  FileOptions options{.strict = true};
  if (code == Code::layout_mismatch || code == Code::unknown_bowler)
    options =
        under("{tenpin-layout: 1, bowlers: [Ann], tables: [columns: {Name: player, Card: card}]}");
  if (info(code).explanation.starts_with("In five-pin"))
    options.game.rules = *find_rules("five-pin");
  const FileResult file = read_bytes(example, options);
  EXPECT_EQ(file.refusal, std::nullopt) << example;
  std::vector<Finding> findings;
  for (const Kept& record : file.records)
    findings.insert(findings.end(), record.findings.begin(), record.findings.end());
  if (about_matches(code)) findings = read_match(std::string(example)).findings;
  std::vector<Code> raised(findings.size());
  std::ranges::transform(findings, raised.begin(), &Finding::code);
  return raised;
}

TEST(Codes, EachWrongExampleRaisesItsCodeAloneAndEachRightOneNothing) {
  for (const CodeInfo& code : codes()) {
    EXPECT_EQ(&info(code.code), &code);
    if (code.code == Code::too_many_turns) continue;  // Its examples are too long to print whole.
    EXPECT_EQ(raised_by(code.wrong, code.code), std::vector{code.code}) << code.name;
    EXPECT_EQ(raised_by(code.right, code.code), std::vector<Code>{}) << code.name;
  }
}

TEST(Codes, TheDocsListExactlyTheTable) {
  std::string expected;
  for (const CodeInfo& code : codes()) {
    expected.append("| `")
        .append(code.name)
        .append("` | ")
        .append(name_of(code.fault_class))
        .append(" | ")
        .append(code.explanation)
        .append(" |\n");
  }
  const std::string page = project_file("docs/diagnostics.md");
  EXPECT_EQ(page.substr(page.find("| `too-many-pins`")), expected);
}

TEST(Match, StrictAllowsAThousandTurns) {
  std::string list = "[1";
  for (int turn = 1; turn < 1000; ++turn) list += ",1";
  EXPECT_EQ(brief(read_match(list + "] " + list + "]", true)), "-");
  EXPECT_EQ(brief(read_match(list + ",1] " + list + ",1]", false)), "-");
  EXPECT_EQ(brief(read_match(list + ",1] [1]", true)), "- too-many-turns@1:2002");
}

TEST(Match, ListsTakeCommasSpacesAndLabels) {
  for (const char* text :
       {"[1,10] [0,2]", " [ 1 , 10 ],[0\t2] ", "Input: Player1=[1 10] PLAYER2 = [0, 2,]"}) {
    const Match match = read_match(text);
    EXPECT_EQ(brief(match), "-") << text;
    EXPECT_EQ(match.player1, (std::vector{1, 10})) << text;
    EXPECT_EQ(match.player2, (std::vector{0, 2})) << text;
  }
  EXPECT_EQ(brief(read_match("a=1")), "- bad-pin-count@1:1");
  EXPECT_EQ(read_lists("a=1", false).at(0).player, 0);
  EXPECT_EQ(brief(read_match("player2 = [1] [2]")), "- bad-match@1:12");
  EXPECT_EQ(brief(read_match("player1[1")), "- bad-pin-count@1:1");
  EXPECT_EQ(brief(read_match("player1 = 1,2")), "- bad-match@1:11");
  EXPECT_EQ(brief(read_match("[11] [2] x")), "- bad-pin-count@1:2 bad-match@1:10");
  EXPECT_EQ(brief(read_match("[1] [11] x")), "- bad-pin-count@1:6");
}

TEST(Match, MessagesNameTheTurnAndTheLengths) {
  const auto message = [](const char* text) { return read_match(text).findings.at(0).message; };
  EXPECT_EQ(message("[1,9.0] [1,2]"), "turn 2 is '9.0'");
  EXPECT_EQ(message("[99999999999] [1]"), "turn 1 is '99999999999'");
  EXPECT_EQ(message("[,1] [1,2]"), "turn 1 is blank");
  EXPECT_EQ(message("[1] [1,2]"), "player 1 has 1 turn and player 2 has 2");
}

TEST(Match, FindingsOnOneListAreBounded) {
  EXPECT_EQ(read_match(std::string(1000, ',')).findings.size(), max_tokens);
}

}  // namespace
}  // namespace tenpin::testing
