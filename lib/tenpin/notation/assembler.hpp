// The one place where tokens meet the rules: it words each fault, and recovers so that one fault
// gives one finding.
#pragma once

#include <span>
#include <tenpin/notation/draft.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {

/// How far a game's frame boundaries can be trusted.
enum class Boxes {
  typed,   ///< A separator may be missing or doubled.
  fixed,   ///< Each frame has a cell of its own.
  padded,  ///< With no frame boundaries: a 0 fills each box that a frame leaves empty.
};

/// The conventions under which tokens are taken.
struct Convention {
  Rules rules{};
  bool partial = false;  ///< The game may be unfinished.
  Boxes boxes = Boxes::typed;
  bool tens_are_strikes = false;  ///< A `10` among marks is one ball.
};

/// How many boxes the frame that has just ended leaves empty.
[[nodiscard]] int empty_boxes(const Game& game);

/// Bowls a ball as well as it can be: an impossible one still uses up a turn.
void follow(Game& game, const Token& ball);

class Assembler {
 public:
  /// `findings` are the tokens' own; each gets its frame here.
  explicit Assembler(Convention convention, Findings findings = {})
      : convention_(convention), findings_(std::move(findings)), game_(convention.rules) {}

  /// Goes on with a game in progress.
  explicit Assembler(const Game& game) : game_(game) {}

  /// Bowls a whole game of one or more marked frames. It goes on after a fault, at the next frame.
  void bowl_frames(std::span<const Group> groups);
  /// Bowls a whole game with no frame boundaries, so it must stop at a fault.
  void bowl_balls(const Group& balls);

  /// Bowls the next ball of a game that is not over, or reports why not and returns false.
  bool bowl(std::span<const Token>& balls);
  /// Gives up on the rest of a frame.
  void skip_frame(int frame);
  /// Reports that the balls stop at this column, if that is too early.
  void stop(int column);

  /// The balls taken so far, with misses in the place of faults.
  [[nodiscard]] const Game& game() const { return game_; }
  [[nodiscard]] Findings& findings() { return findings_; }
  /// Where a `10` among marks was first taken as one pin and a miss.
  [[nodiscard]] const std::optional<Diagnostic>& first_ten() const { return first_ten_; }

  /// The result. If only separators are misplaced, the findings get the corrected card.
  [[nodiscard]] Draft finish() &&;

 private:
  [[nodiscard]] int frame() const { return game_.state().frame; }
  [[nodiscard]] const Rules& rules() const { return game_.rules(); }
  [[nodiscard]] Clearance clearance() const { return game_.clearance(game_.standing()); }
  [[nodiscard]] bool owes_fill() const;
  [[nodiscard]] std::string_view unit() const { return rules().five_pin ? "point" : "pin"; }
  [[nodiscard]] std::string spare_help() const;
  [[nodiscard]] std::string only_standing() const;
  Diagnostic& report(Code code, int column, std::string message);
  void set_frame(int from_column, int to_column, int frame);
  [[nodiscard]] std::optional<Code> find_fault(const Token& ball, int pins) const;
  void report_fault(Code code, const Token& ball, int pins);
  bool take_ten(std::span<const Token> balls);
  void bowl_group(const Group& group, int surplus);
  void report_extra_ball(const Token& ball, int frame);
  void report_short_frame(int column);
  bool continues_in(std::span<const Group> later, int surplus);
  void report_early_tenth(const Group& tenth);
  void report_extra_frames(std::span<const Group> extra);

  Convention convention_;
  Findings findings_;
  Game game_;
  Annotations annotations_;
  Habits habits_;
  std::array<int, game_frames> frame_columns_{};
  std::optional<Diagnostic> first_ten_;
  std::size_t group_size_ = 0;  // The tokens of the frame in hand; 0 with no frame boundaries.
  bool after_dash_ = false;
  bool after_ten_ = false;      // The last ball was the 1 of a `10`.
  bool guessed_ = false;        // game_ is no longer what was written.
  bool frames_unsure_ = false;  // A stray character may have been meant as a separator.
};

}  // namespace tenpin
