// What the tests of whole files share. A finding reads `code@line:column/frame`.
#pragma once

#include <gtest/gtest.h>

#include <tests/unit/brief.hpp>

namespace tenpin::testing::files {

inline const std::string card = "X,13,X,81,5/,X,18,33,X,X36";
inline const std::string second = "9-,-/,X,X,72,8/,-9,X,7/,9/X";  // 162
inline const std::string third = "81,9/,X,63,7-,X,X,8/,9-,45";    // 149
inline const std::string running = "14,18,37,46,66,85,94,100,123,142";
inline const std::string rolls = "10,1,3,10,8,1,5,5,10,1,8,3,3,10,10,3,6";
inline const std::string boxes = "10,,1,3,10,,8,1,5,5,10,,1,8,3,3,10,,10,3,6";
inline const std::string zero_boxes = "10,0,1,3,10,0,8,1,5,5,10,0,1,8,3,3,10,0,10,3,6";

/// Reads a file whole, and again a byte at a time with no shortcuts.
inline std::string read(const std::string& bytes, FileOptions options = {}) {
  std::string whole = brief(read_bytes(bytes, options));
  options.shortcuts = false;
  EXPECT_EQ(brief(read_bytes(bytes, options, 1)), whole);
  return whole;
}

inline std::string numbered(const std::string& before, const std::string& after = "",
                            int count = 10) {
  std::string headings;
  for (int i = 1; i <= count; ++i) {
    headings.append(i > 1 ? "," : "").append(before).append(std::to_string(i)).append(after);
  }
  return headings;
}

inline std::string ball_headings(const std::string& frame, const std::string& ball) {
  std::string headings;
  for (int i = 1; i <= 10; ++i) {
    headings +=
        numbered(std::string(frame).append(std::to_string(i)).append(ball), "", i < 10 ? 2 : 3) +
        (i < 10 ? "," : "");
  }
  return headings;
}

inline std::string with(std::string text, char from, char to) {
  std::ranges::replace(text, from, to);
  return text;
}

}  // namespace tenpin::testing::files
