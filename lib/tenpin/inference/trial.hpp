// What the real reader makes of a sample under a proposed layout, and which figures that bears out.
#pragma once

#include <functional>
#include <tenpin/inference/words.hpp>
#include <tenpin/layouts/entry.hpp>

namespace tenpin {

/// The meanings that a figure may have, in order of preference.
inline constexpr auto meanings = std::to_array<std::pair<Role, Plus>>({
    {Role::total, Plus::none},
    {Role::total, Plus::once},
    {Role::total, Plus::each_game},
    {Role::pinfall, Plus::none},
    {Role::handicap, Plus::each_game},
    {Role::running_total, Plus::none},
    {Role::frame_score, Plus::none},
    {Role::frame_pins, Plus::none},
});

/// What a field's values come to, beside games that are legal.
struct Votes {
  int values = 0;
  int scores = 0;     ///< Those that are whole, and more than one frame scores.
  int above = 0;      ///< Those that are more than their games give.
  int far_above = 0;  ///< By as much as another game.
  std::array<int, meanings.size()> right{};
};

/// What a field's values come to as leaves, beside games that are legal.
struct LeaveVotes {
  int values = 0;
  int right = 0;
  int lists = 0;    ///< A lone number may be anything.
  int telling = 0;  ///< Right ones that are not also the number of pins left.

  void add(const LeaveVotes& more);
  /// Whether they are leaves. Where words say so, they may be wrong ones.
  [[nodiscard]] bool confirm(bool by_words) const;
};

class Fit final : public EntrySink {
 public:
  void take(Entry& entry) override;
  void report(Finding) override {}

  /// More for each legal game and each figure that is right, and less for what is no game.
  [[nodiscard]] int worth() const;
  /// Whether any figure is the right total, with the handicap or without.
  [[nodiscard]] bool has_right_total() const;

  int legal = 0;
  int faulty = 0;
  int junk = 0;         ///< Most of its frames are none.
  int telling = 0;      ///< Games, right or wrong, that are more than a few numbers repeated.
  int second_rows = 0;  ///< Whose numbers are mostly right.
  std::map<std::string, Votes> votes;  ///< By field.
  std::map<std::string, LeaveVotes> leaves;

 private:
  void vote(const Figure& figure, const Basis& basis, const Game* game);
};

/// A field that may be a recorded figure. Several with the same `family` are judged together.
struct MaybeFigure {
  Field* field;
  Words words;
  std::string family{};
  bool of_frames = false;  ///< It may be about single frames.
  bool in_place = false;   ///< It stands where a total would.
};

/// Gives each candidate the role that its words allow and the most games bear out. `run` reads the
/// sample under the fields' present roles.
void settle_figures(std::span<MaybeFigure> candidates, bool has_handicap,
                    const std::function<Fit()>& run);

/// Whether words may head a figure: they say so, or are unknown.
[[nodiscard]] bool may_be_figure(const Words& words);

/// The role that words give without a trial: a label's, a handicap's or an average's.
[[nodiscard]] Role label_role(const Words& words);

}  // namespace tenpin
