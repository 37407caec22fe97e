// The parser against the ABNF in the docs and the oracle, and the fast path against the parser.
#include <gtest/gtest.h>

#include <tests/proof/abnf.hpp>
#include <tests/support/checks.hpp>
#include <tests/support/each_rule_set.hpp>

namespace tenpin::testing {
namespace {

// The grammars of all the rule sets are in one page. Each but ten-pin's has its name in front.
class GrammarProof : public EachRuleSet {
 protected:
  static const Abnf& grammar() {
    static const Abnf abnf(TENPIN_SOURCE_DIR "/docs/grammar.md");
    return abnf;
  }
  static std::string rule(const std::string& name) {
    return rules() == Rules() ? name : std::string(GetParam().name) + '-' + name;
  }
  static bool parses(const std::string& text) {
    return parse_card_under(rules(), text).has_value();
  }
  // A whole frame anywhere, with no mark.
  static std::string open() { return rules().five_pin ? "235" : rules().third_ball ? "341" : "34"; }
};
INSTANTIATE_TEST_SUITE_P(, GrammarProof, ::testing::ValuesIn(rule_sets), EachRuleSet::name);

std::string every_byte() {
  std::string bytes;
  for (int byte = 0; byte < 256; ++byte) bytes += static_cast<char>(byte);
  return bytes;
}

// Calls `holds` on each string of up to `longest` of these characters, and returns one that fails.
std::optional<std::string> find_failure(const std::string& characters, std::size_t longest,
                                        const auto& holds, std::string text = "") {
  if (!holds(text)) return text;
  for (std::size_t i = 0; i < characters.size() && text.size() < longest; ++i) {
    if (auto failure = find_failure(characters, longest, holds, text + characters[i])) {
      return failure;
    }
  }
  return std::nullopt;
}

// A card around a hole at one frame, with these frames just before it.
struct Setting {
  std::string before;
  std::string after;

  Setting(int hole, const std::array<std::string, 2>& leading, const std::string& open = "34") {
    for (int frame = 1; frame < hole; ++frame) {
      before += (hole - frame > 2 ? open : leading[hole - frame == 2 ? 0 : 1]) + ',';
    }
    for (int frame = hole + 1; frame <= 10; ++frame) after += ',' + open;
  }
  [[nodiscard]] std::string with(const std::string& frame) const { return before + frame + after; }
};

constexpr std::string_view marks = "123456789-/X0";

TEST_P(GrammarProof, AbnfAndOracleListTheSameFrames) {
  for (const auto& [name, frame] : {std::pair{"frame", 1}, {"tenth", 10}}) {
    std::set<std::string> spellings;
    std::set<oracle::Balls> balls;
    const auto& frames = oracle::legal_frames(frame, for_oracle(rules()));
    for (const oracle::Frame& legal : frames) {
      spellings.insert(legal.marks);
      balls.insert(legal.balls);
    }
    EXPECT_EQ(grammar().spellings(rule(name)), spellings);
    // One spelling for each frame, and one frame for each spelling.
    EXPECT_EQ(spellings.size(), frames.size());
    EXPECT_EQ(balls.size(), frames.size());
  }
}

// Every string of two bytes, and every string of four marks.
TEST_P(GrammarProof, EveryShortStringInEveryFrame) {
  for (int frame = 1; frame <= 10; ++frame) {
    const std::set<std::string> legal = grammar().spellings(rule(frame < 10 ? "frame" : "tenth"));
    const Setting setting(frame, {"X", "X"}, open());
    const auto agrees = [&](const std::string& text) {
      const std::string card = setting.with(text);
      return legal.contains(text) ? parses(card) && oracle_agrees(card, rules()) : !parses(card);
    };
    EXPECT_EQ(find_failure(every_byte(), 2, agrees), std::nullopt) << "frame " << frame;
    EXPECT_EQ(find_failure(std::string(marks), 4, agrees), std::nullopt) << "frame " << frame;
  }
}

TEST_P(GrammarProof, EveryByteAfterTheStartOfAFrame) {
  for (const auto& [name, frame] : {std::pair{"frame", 9}, {"tenth", 10}}) {
    const std::set<std::string> legal = grammar().spellings(rule(name));
    const Setting setting(frame, {"X", "X"}, open());
    const auto agrees = [&](const std::string& text) {
      return parses(setting.with(text)) == legal.contains(text);
    };
    for (const std::string& start : legal) {
      for (std::size_t size = std::min<std::size_t>(start.size(), 2); size <= start.size(); ++size)
        EXPECT_EQ(find_failure(every_byte(), size + 1, agrees, start.substr(0, size)),
                  std::nullopt);
    }
  }
}

TEST_P(GrammarProof, SeparatorsAndLengthFollowTheCardRule) {
  // Cards of 7 to 13 frames, with their ends and separators in every arrangement.
  const auto agrees = [](const std::string& text) {
    const std::array cards{"X,X,X,X,X,X,X," + text, text + ",X,X,X,X,X,X," + open()};
    return std::ranges::all_of(cards, [](const std::string& card) {
      return parses(card) == grammar().matches(rule("card"), card) && oracle_agrees(card, rules());
    });
  };
  EXPECT_EQ(find_failure("X,", 11, agrees), std::nullopt);
}

TEST(TenpinGrammarProof, EveryByteStringInTheTenth) {
  const std::set<std::string> legal = Abnf(TENPIN_SOURCE_DIR "/docs/grammar.md").spellings("tenth");
  EXPECT_EQ(legal.size(), 241U);
  std::string card = "X,X,X,X,X,X,X,X,X,";
  const std::size_t tenth = card.size();
  const auto agrees = [&](const std::string& text) {
    card.resize(tenth);
    return parse_card(card += text).has_value() == legal.contains(text);
  };
  EXPECT_EQ(find_failure(every_byte(), 3, agrees), std::nullopt);
}

bool fast_paths_agree(const std::string& card) {
  static const std::vector<CardScorer> scorers = card_scorers();
  static const std::vector<CardCounter> counters = card_counters();
  const std::string other = "X,X,X,X,X,X,X,X,X,XXX\n";
  const std::string rest = other + other + other;
  // As the first line of a block, and across the end of its first word.
  const std::array texts{card + '\n' + rest, other + other + card + "\r\n" + rest};
  return std::ranges::all_of(texts, [&](const std::string& text) {
    return std::ranges::all_of(scorers,
                               [&](CardScorer scorer) { return fast_path_agrees(scorer, text); }) &&
           std::ranges::all_of(counters,
                               [&](CardCounter counter) { return counter_agrees(counter, text); });
  });
}

TEST(FastPathProof, EverySpellingAndNearMissAtEveryFrameAfterEveryBonus) {
  const std::string near("123456789-/X,0\r\n\0", 17);
  for (int frame = 1; frame <= 10; ++frame) {
    for (const auto& leading :
         {std::array<std::string, 2>{"12", "34"}, {"12", "4/"}, {"12", "X"}, {"X", "X"}}) {
      const Setting setting(frame, leading);
      const auto agrees = [&](const std::string& text) {
        return fast_paths_agree(setting.with(text));
      };
      EXPECT_EQ(find_failure(near, frame == 10 ? 4 : 3, agrees), std::nullopt) << "frame " << frame;
    }
  }
}

TEST(FastPathProof, EveryByteAtEveryPlace) {
  for (const std::string card :
       {"X,X,X,X,X,X,X,X,X,XXX", "5/,5/,5/,5/,5/,5/,5/,5/,5/,5/5", "X,13,X,81,5/,X,18,33,X,36"}) {
    for (std::size_t at = 0; at <= card.size(); ++at) {
      const auto agrees = [&](const std::string& byte) {
        return fast_paths_agree(std::string(card).replace(at, 1, byte)) &&
               fast_paths_agree(std::string(card).insert(at, byte));
      };
      EXPECT_EQ(find_failure(every_byte(), 1, agrees), std::nullopt) << card << " at " << at;
    }
  }
}

}  // namespace
}  // namespace tenpin::testing
