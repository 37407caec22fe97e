// Tables of examples for one line of text. A result reads `TOTAL code@column/frame ...`.
#pragma once

#include <gtest/gtest.h>

#include <tenpin/notation/game_reader.hpp>
#include <tests/unit/brief.hpp>

namespace tenpin::testing {

struct Example {
  std::string text;
  std::string result;
};

inline void expect(const std::vector<Example>& examples, const ReadOptions& options = {}) {
  for (const auto& [text, result] : examples) {
    EXPECT_EQ(brief(read_game(text, options)), result) << text;
  }
}

// Lines of one file.
inline void expect_in_turn(const std::vector<Example>& examples, const ReadOptions& options = {}) {
  GameReader reader(options);
  for (const auto& [text, result] : examples) {
    const Draft draft = reader.read(text);
    EXPECT_EQ(draft.doubt ? brief("", {}, draft.doubt->findings) : brief(draft), result) << text;
  }
}

inline std::string times(int count, const std::string& text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

inline std::string misses(int frames) { return times(frames, ",--"); }
inline std::string first(const std::string& frame) { return frame + misses(9); }
inline std::string tenth(const std::string& frame) {
  return times(9, "--,") + frame;
}  // At column 28.

inline const std::string card = "X,13,X,81,5/,X,18,33,X,X36";
inline const std::string spaced = "X 13 X 81 5/ X 18 33 X X36";
inline const std::string rolls = "10 1 3 10 8 1 5 5 10 1 8 3 3 10 10 3 6";
inline const std::string both_ways = "5,3,5,3,6,2,9,0,7,3,10,0,6,1,8,0,7,2,8,0";

}  // namespace tenpin::testing
