// The parser against the ABNF in the docs and the oracle, and the fast path against the parser.
#include <gtest/gtest.h>

#include <tests/proof/abnf.hpp>
#include <tests/support/checks.hpp>

namespace tenpin::testing {
namespace {

const Abnf& grammar() {
  static const Abnf abnf(TENPIN_SOURCE_DIR "/docs/grammar.md");
  return abnf;
}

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

  Setting(int hole, const std::array<std::string, 2>& leading) {
    for (int frame = 1; frame < hole; ++frame) {
      before += (hole - frame > 2 ? "72" : leading[hole - frame == 2 ? 0 : 1]) + ',';
    }
    for (int frame = hole + 1; frame <= 10; ++frame) after += ",34";
  }
  [[nodiscard]] std::string with(const std::string& frame) const { return before + frame + after; }
};

std::set<std::string> oracle_spellings(int frame) {
  std::set<std::string> spellings;
  for (const oracle::Frame& legal : oracle::legal_frames(frame)) spellings.insert(legal.marks);
  return spellings;
}

TEST(GrammarProof, AbnfAndOracleListTheSameFrames) {
  EXPECT_EQ(grammar().spellings("frame"), oracle_spellings(1));
  EXPECT_EQ(grammar().spellings("tenth"), oracle_spellings(10));
  EXPECT_EQ(oracle_spellings(1).size(), 66U);
  EXPECT_EQ(oracle_spellings(10).size(), 241U);
}

TEST(GrammarProof, EveryByteStringInAnOrdinaryFrame) {
  const std::set<std::string> legal = grammar().spellings("frame");
  for (int frame = 1; frame < 10; ++frame) {
    const Setting setting(frame, {"X", "X"});
    const auto agrees = [&](const std::string& text) {
      const std::string card = setting.with(text);
      return parse_card(card).has_value() == legal.contains(text) && oracle_agrees(card);
    };
    EXPECT_EQ(find_failure(every_byte(), 2, agrees), std::nullopt) << "frame " << frame;
  }
}

TEST(GrammarProof, EveryByteStringInTheTenth) {
  const std::set<std::string> legal = grammar().spellings("tenth");
  std::string card = "--,--,--,--,--,--,--,--,--,";
  const std::size_t tenth = card.size();
  const auto agrees = [&](const std::string& text) {
    card.resize(tenth);
    return parse_card(card += text).has_value() == legal.contains(text);
  };
  EXPECT_EQ(find_failure(every_byte(), 3, agrees), std::nullopt);
}

TEST(GrammarProof, SeparatorsAndLengthFollowTheCardRule) {
  // Cards of 7 to 13 frames, with their ends and separators in every arrangement.
  const auto agrees = [](const std::string& text) {
    const std::array cards{"X,X,X,X,X,X,X," + text, text + ",X,X,X,X,X,X,XXX"};
    return std::ranges::all_of(cards, [](const std::string& card) {
      return parse_card(card).has_value() == grammar().matches("card", card) && oracle_agrees(card);
    });
  };
  EXPECT_EQ(find_failure("X,", 11, agrees), std::nullopt);
}

bool fast_paths_agree(const std::string& card) {
  static const std::vector<CardScorer> scorers = card_scorers();
  const std::string next_lines = "X,X,X,X,X,X,X,X,X,XXX\n" + std::string(card_window, 'X');
  return std::ranges::all_of(scorers, [&](CardScorer scorer) {
    return fast_path_agrees(scorer, card + '\n' + next_lines) &&
           fast_path_agrees(scorer, card + "\r\n" + next_lines);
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
