// Reads a file's games one line after another, remembering what earlier lines have settled.
#pragma once

#include <string>
#include <string_view>
#include <tenpin/notation/body.hpp>

namespace tenpin {

class GameReader {
 public:
  /// `layout_flag` is as for Context.
  explicit GameReader(const ReadOptions& options, std::string_view layout_flag = "")
      : expected_{options.from, options.from}, context_(options, layout_flag) {}

  /// Takes a good game that is written as the last one was, or declines. Without `spellings` it
  /// takes any spelling, and reports none.
  [[nodiscard]] bool accept(std::string_view line, bool spellings, Draft& draft);

  /// Reads any line, and explains its faults.
  [[nodiscard]] Draft read(std::string_view line);

  /// The notation that was forced, or else that of the last game.
  [[nodiscard]] std::optional<Notation> notation() const { return expected_.likely; }

  [[nodiscard]] Context& context() { return context_; }

 private:
  Draft read_named(std::string_view line);
  Draft read_with_leaves(std::string_view line);
  void hold_to_notation(Reading& reading);
  void offer_fixes(Reading& reading, std::string_view text) const;

  Expectation expected_;
  Context context_;
  bool uniform_ = true;       // Every game so far is in one notation.
  bool named_ = false;        // A finding has named that notation.
  std::string name_goes_on_;  // Such as `Game`, once a line was only legal with the name `Game 1`.
};

/// What a text that holds only strict cards shows of how its player writes.
[[nodiscard]] Habits habits_in_cards(std::string_view cards);

/// Notes that a draft was read from the narrowed() form of its text.
void add_wide_finding(Draft& draft, std::string_view text, std::string_view narrow);

/// The finding for a comment that starts at this column.
[[nodiscard]] Diagnostic comment_finding(int column);

}  // namespace tenpin
