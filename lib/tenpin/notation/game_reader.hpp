// Reads a file's games one line after another, remembering what earlier lines have settled.
#pragma once

#include <string>
#include <string_view>
#include <tenpin/notation/body.hpp>

namespace tenpin {

class GameReader {
 public:
  /// `layout_flag` is as for Context.
  explicit GameReader(const ReadOptions& options, std::string layout_flag = "")
      : expected_{options.from, options.from}, context_(options, std::move(layout_flag)) {}

  [[nodiscard]] Reading read(std::string_view line);

  /// Notes strict cards that were read by other means.
  void saw_cards(bool with_strike);

  /// Whether strict cards need no finding here.
  [[nodiscard]] bool takes_cards() const;

  /// The notation that was forced, or else that of the last game.
  [[nodiscard]] std::optional<Notation> notation() const { return expected_.likely; }

  [[nodiscard]] Context& context() { return context_; }

 private:
  Reading read_named(std::string_view line);
  void hold_to_notation(Reading& reading);

  Expectation expected_;
  Context context_;
  bool uniform_ = true;       // Every game so far is in one notation.
  bool named_ = false;        // A finding has named that notation.
  std::string name_goes_on_;  // Such as `Game`, once a line was only legal with the name `Game 1`.
};

/// The finding for a comment that starts at this column.
[[nodiscard]] Diagnostic comment_finding(int column);

}  // namespace tenpin
