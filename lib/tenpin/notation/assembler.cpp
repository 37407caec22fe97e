#include <fmt/format.h>

#include <algorithm>
#include <tenpin/notation/assembler.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

using Kind = Token::Kind;

bool holds_one_ball(const Group& group) { return group.size == 1; }

// Whether the marks are a whole tenth frame with a fill ball, which no other frame can be.
bool is_long_tenth(const Group& group, const Rules& rules) {
  if (std::ssize(group.tokens()) <= rules.boxes(1)) return false;
  Game game(rules);
  while (game.state().frame < game_frames) (void)game.roll(rules.rack());
  Assembler tenth(game);
  std::span<const Token> rest = group.tokens();
  while (!rest.empty() && !tenth.game().over() && tenth.bowl(rest)) {
  }
  return rest.empty() && tenth.game().over();
}

}  // namespace

int empty_boxes(const Game& game) {
  const int frame = game.state().frame - 1;
  if (frame == 0 || game.state().ball > 1) return 0;
  return game.rules().boxes(frame) - static_cast<int>(game.balls(frame).size());
}

void follow(Game& game, const Token& ball) {
  const bool clears = ball.kind == Kind::strike
                          ? game.state().fresh_rack || next_mark(game, game.standing()) == "X"
                          : ball.kind == Kind::spare && !game.state().fresh_rack;
  if (game.roll(clears ? game.standing() : ball.pins)) (void)game.roll(0);
}

std::string Assembler::spare_help() const {
  if (clearance() == Clearance::ten) {
    return fmt::format("{} in three balls are no spare, and the third is written {}",
                       rules().five_pin ? "15 points" : "ten pins",
                       next_mark(game_, game_.standing()));
  }
  if (game_.state().fresh_rack && rules().five_pin) return "a strike is written X";
  return fmt::format("a spare is written {}/",
                     next_mark(Game(rules()), rules().rack() - game_.standing()));
}

std::string Assembler::only_standing() const {
  return fmt::format("only {} {} standing", plural(game_.standing(), unit()),
                     game_.standing() == 1 ? "was" : "were");
}

bool Assembler::owes_fill() const {
  const State& state = game_.state();
  return rules().has_fill_balls(state.frame) &&
         (state.fresh_rack || (state.ball == 3 && clearance() == Clearance::spare));
}

Diagnostic& Assembler::report(Code code, int column, std::string message) {
  Diagnostic& finding = findings_.emplace_back();
  finding.code = code;
  finding.message = std::move(message);
  finding.column = column;
  finding.frame = std::min(frame(), game_frames);
  return finding;
}

void Assembler::set_frame(int from_column, int to_column, int frame) {
  for (Diagnostic& finding : findings_) {
    const bool inside = finding.column >= from_column && finding.column < to_column;
    if (inside && finding.frame == 0) finding.frame = frame;
  }
}

// Why a token may not be written here, if it may not.
inline std::optional<Code> Assembler::find_fault(const Token& ball, int pins) const {
  const State& state = game_.state();
  const bool third = ball.kind >= Kind::strike && clearance() == Clearance::ten;
  if (ball.kind == Kind::strike && !state.fresh_rack && !(third && rules().ten_box))
    return Code::misplaced_strike;
  if (ball.kind == Kind::spare && (state.fresh_rack || third)) return Code::misplaced_spare;
  if (pins > state.standing) return Code::too_many_pins;
  if (!can_bowl(state, pins) || (!ball.leave.empty() && !state.fresh_rack))
    return Code::impossible_ball;
  if (ball.split && state.standing < rack_pins) return Code::misplaced_split;
  return std::nullopt;
}

void Assembler::report_fault(Code code, const Token& ball, int pins) {
  const State& state = game_.state();
  const bool third = clearance() == Clearance::ten;
  const std::string_view place = state.fresh_rack ? "a full rack"
                                 : third          ? "a third ball"
                                                  : "a second ball";
  if (code == Code::misplaced_split || !ball.leave.empty())
    std::erase_if(findings_,
                  [&](const Diagnostic& spelling) { return spelling.column == ball.column; });
  Diagnostic& fault = report(code, ball.column, "");
  fault.help = spare_help();
  if (code == Code::too_many_pins) {
    fault.message = fmt::format(
        "{} down {} {}s",
        owes_fill() ? "the fill balls knock" : fmt::format("frame {} knocks", state.frame),
        rules().rack() - state.standing + pins, unit());
    fault.label = only_standing();
  } else if (code == Code::impossible_ball) {
    fault.message =
        ball.leave.empty()
            ? fmt::format("in frame {}, no pins that stand are worth {}", state.frame, pins)
            : fmt::format("frame {} has a first ball's mark on {}", state.frame, place);
    fault.label = fmt::format("this ball can be {}", fmt::join(legal_balls(state), ", "));
    fault.help = "the pins are worth 2, 3, 5, 3 and 2";
  } else if (code == Code::misplaced_strike) {
    fault.message = fmt::format("frame {} has a strike on {}", state.frame, place);
    if (!third)
      fault.label = state.standing < rules().rack() ? only_standing()
                    : rules().five_pin              ? "all five after a miss is a spare"
                                                    : "ten pins after a miss is a spare";
  } else if (code == Code::misplaced_spare) {
    fault.message = fmt::format("frame {} has a spare on {}", state.frame, place);
    if (!third) fault.label = "this is the first ball at these pins";
    if (!third)
      fault.help = fmt::format("a spare follows its first ball, as in 7/; all {} at once is X",
                               rules().five_pin ? "five" : "ten");
  } else {
    fault.message = fmt::format("frame {} marks a split on {}", state.frame, place);
    fault.label = "only a ball at a full rack leaves a split";
    fault.help.clear();
  }
}

// Takes the marks `10` as one ball where they are one, and says so.
bool Assembler::take_ten(std::span<const Token> balls) {
  const State& state = game_.state();
  // Where every frame has room for three balls, a whole frame of three marks has no `10` in it.
  const bool three_marks = rules().third_ball && group_size_ == 3 &&
                           !(convention_.partial && state.frame == game_frames);
  if (state.fresh_rack && !three_marks) {
    if (!first_ten_) first_ten_ = {Code::ambiguous_ten, "", balls[0].column, state.frame};
    return convention_.tens_are_strikes;
  }
  // With no frame boundaries, a third ball of ten is sure only where a miss is a dash.
  if (game_.clearance(rack_pins) != Clearance::ten || (group_size_ == 0 && !after_dash_))
    return false;
  std::erase_if(findings_, [&](const Diagnostic& zero) { return zero.column == balls[0].end; });
  return true;
}

bool Assembler::bowl(std::span<const Token>& balls) {
  Token ball = balls.front();
  const State& state = game_.state();
  if (ball.after_s && !state.fresh_rack && rack_pins - state.standing == game_.balls().back()) {
    annotations_.splits[game_.balls().size() - 1] = true;
    ball.split = false;
  }
  const bool ten = ball.starts_ten && take_ten(balls);
  const bool clears = ball.kind == Kind::strike || ball.kind == Kind::spare;
  const int pins = clears ? state.standing : ten ? rack_pins : ball.pins;
  balls = balls.subspan(ten ? 2 : 1);
  after_dash_ = ball.kind == Kind::dash;

  set_frame(ball.column, ball.end, state.frame);
  if (state.ball == 1) frame_columns_[static_cast<std::size_t>(state.frame - 1)] = ball.column;
  if (const auto fault = find_fault(ball, pins); fault || ball.kind == Kind::unreadable) {
    if (fault) report_fault(*fault, ball, pins);
    guessed_ = true;
    return false;
  }
  if (pins == state.standing && !clears && (!state.fresh_rack || rules().five_pin) &&
      !is_digit(next_mark(game_, pins)[0])) {
    report(Code::spare_as_digits, ball.column, spare_help());
  }
  habits_.strikes_as_x |=
      ball.kind == Kind::strike && state.fresh_rack && state.frame < game_frames;
  habits_.misses_as_dash |= after_dash_;
  habits_.misses_as_zero |= ball.is_number(0) && !after_ten_;
  after_ten_ = ball.starts_ten && !ten;
  annotations_.fouls[game_.balls().size()] = ball.foul;
  annotations_.splits[game_.balls().size()] = ball.split;
  annotations_.leaves[game_.balls().size()] = ball.leave;
  return !game_.roll(pins);
}

void Assembler::skip_frame(int frame) {
  guessed_ = true;
  while (game_.state().frame == frame) (void)game_.roll(0);
}

void Assembler::report_short_frame(int column) {
  if (owes_fill()) {
    const bool strike = counted_pins({}, game_.balls(game_frames)[0], rules()) == rules().rack();
    const bool both = game_.state().ball == 2;
    report(Code::missing_fill_ball, column,
           both ? "frame 10 is missing both fill balls" : "frame 10 is missing a fill ball")
        .label = strike ? "a strike in the tenth earns two" : "a spare in the tenth earns one";
  } else {
    auto& fault = report(Code::missing_ball, column,
                         fmt::format("frame {} has only {}", frame(),
                                     game_.state().ball == 2 ? "one ball" : "two balls"));
    fault.label = plural(game_.standing(), unit()) + " still standing";
    fault.help = "a miss is a ball too";
  }
  skip_frame(frame());
}

void Assembler::report_extra_ball(const Token& ball, int frame) {
  guessed_ = true;
  const std::size_t balls = game_.balls(frame).size();
  if (frame < game_frames) {
    const auto what = balls == 1           ? "a second ball after a strike"
                      : balls == 3         ? "a fourth ball"
                      : rules().third_ball ? "a third ball after a spare"
                                           : "a third ball";
    report(Code::extra_ball, ball.column, fmt::format("frame {} has {}", frame, what)).frame =
        frame;
  } else if (balls < most_frame_balls) {
    report(Code::unearned_fill_ball, ball.column, "frame 10 has a ball after the game ended")
        .label = rules().has_fill_balls(frame) ? "only a strike or a spare earns a fill ball"
                                               : "these rules have no fill balls";
  } else {
    report(Code::ball_after_game, ball.column, "frame 10 has a ball after the game ended").label =
        "the tenth has three balls at most";
  }
}

void Assembler::stop(int column) {
  if (game_.over() || convention_.partial) return;
  if (frame() == game_frames && game_.state().ball > 1) return report_short_frame(column);
  guessed_ = true;
  if (frames_unsure_) return;
  report(Code::too_few_frames, column,
         fmt::format("the game stops after {} whole frame{}", frame() - 1, frame() == 2 ? "" : "s"))
      .label = "a game has ten";
}

void Assembler::bowl_balls(const Group& balls) {
  std::span<const Token> rest = balls.tokens();
  while (!rest.empty() && !game_.over()) {
    const int frame = this->frame();
    if (!bowl(rest)) return;
    int pads = convention_.boxes == Boxes::padded ? empty_boxes(game_) : 0;
    for (; pads > 0 && !rest.empty() && rest[0].is_number(0); --pads) rest = rest.subspan(1);
    if (pads > 0 && !rest.empty() && !game_.over()) return report_extra_ball(rest[0], frame);
  }
  while (!rest.empty() && rest[0].pads()) rest = rest.subspan(1);
  if (rest.empty()) return stop(balls.end);
  guessed_ = true;
  if (rest[0].kind != Kind::unreadable) report_extra_ball(rest[0], game_frames);
}

// `surplus` is how many more groups are left than frames.
void Assembler::bowl_group(const Group& group, int surplus) {
  int frame = this->frame();
  group_size_ = group.size;
  for (std::span<const Token> rest = group.tokens(); !rest.empty();) {
    const Token& ball = rest[0];
    if (ball.kind == Kind::unreadable) {
      frames_unsure_ |= std::ssize(group.tokens()) > rules().boxes(1);
      return skip_frame(frame);
    }
    if (this->frame() > frame) {
      if (ball.pads()) {
        rest = rest.subspan(1);
        continue;
      }
      const bool may_be_two = convention_.boxes == Boxes::typed && !convention_.partial;
      if (surplus++ >= 0 || !may_be_two) return report_extra_ball(ball, frame);
      // No frame starts with a spare, so the slash may be a mistyped separator.
      frames_unsure_ |= ball.kind == Kind::spare;
      if (ball.kind == Kind::spare) return report_extra_ball(ball, frame);
      const bool spaced = (&ball - 1)->end < ball.column;
      report(spaced ? Code::wrong_separator : Code::missing_separator, ball.column,
             fmt::format("no {} stands between frames {} and {}", spaced ? "comma" : "separator",
                         frame, frame + 1));
      ++frame;
    }
    if (!bowl(rest)) return skip_frame(frame);
  }
}

// Whether the frame in progress goes on in the next group.
bool Assembler::continues_in(std::span<const Group> later, int surplus) {
  if (surplus <= 0) return false;
  if (owes_fill()) {
    if (!std::ranges::all_of(later, holds_one_ball)) return false;
    report_once(findings_, {Code::fill_as_frame, "a fill ball is written as a frame of its own",
                            later[0].column, game_frames});
    return true;
  }
  const auto more = std::ssize(later[0].tokens());
  const bool fits = more > 0 && game_.state().ball + more - 1 <= rules().boxes(frame());
  if (!fits && !rules().has_fill_balls(frame())) return false;
  report(Code::extra_separator, later[0].column - 1,
         fmt::format("a separator cuts frame {} in two", frame()));
  return true;
}

void Assembler::report_extra_frames(std::span<const Group> extra) {
  Assembler as_fill(game_);
  const bool may_fill = owes_fill() && extra.size() == 1 && !guessed_;
  if (may_fill) as_fill.bowl_balls(extra[0]);
  if (may_fill && !as_fill.guessed_) {
    auto& fault = report(Code::ambiguous_fill, extra[0].column,
                         "an eleventh frame of two balls can be read in two ways");
    fault.label = "the fill balls, or a frame too many";
    fault.help = fmt::format("as fill balls, write {} ({}); if a frame was typed twice, remove it",
                             format_card(as_fill.game_), as_fill.game_.total());
  } else {
    // Where two games are joined, the tenth runs into the next first.
    if (extra.size() >= game_frames - 2)
      std::erase_if(findings_, [](const Diagnostic& fault) { return fault.frame == game_frames; });
    auto& fault =
        report(Code::too_many_frames, extra[0].column, "the game has more than ten frames");
    fault.frame = game_frames + 1;
    fault.label = "frame 11 starts here";
  }
  guessed_ = true;
}

// Which frame was dropped cannot be told, so there is no correction.
void Assembler::report_early_tenth(const Group& tenth) {
  guessed_ = true;
  if (frames_unsure_) return;
  auto& fault =
      report(Code::too_few_frames, tenth.column,
             fmt::format("the game has only {} frame{}", frame(), frame() == 1 ? "" : "s"));
  fault.label = "only a tenth frame has three balls";
  fault.help = "a frame or a separator is missing";
}

void Assembler::bowl_frames(std::span<const Group> groups) {
  const int end = groups.back().end;
  while (!groups.empty()) {
    if (game_.over()) return report_extra_frames(groups);
    const Group& group = groups.front();
    const int frame = this->frame();
    const int surplus = static_cast<int>(groups.size()) - (game_frames - frame + 1);
    groups = groups.subspan(1);
    if (group.size == 0) {
      const bool doubled = surplus > 0;
      report(Code::empty_frame, group.column, fmt::format("frame {} is empty", frame)).help =
          doubled ? "a separator is typed twice" : "a frame with no pins is written --";
      if (!doubled) skip_frame(frame);
      continue;
    }
    if (groups.empty() && surplus < 0 && !convention_.partial && is_long_tenth(group, rules())) {
      return report_early_tenth(group);
    }
    bowl_group(group, surplus);
    set_frame(group.column, group.end, frame);
    if (game_.state().ball == 1 || (convention_.partial && groups.empty())) continue;
    if (continues_in(groups, surplus)) continue;
    if (owes_fill() && !groups.empty()) return report_extra_frames(groups);
    report_short_frame(group.end);
  }
  stop(end);
}

Draft Assembler::finish() && {
  if (!std::ranges::is_sorted(findings_, {}, &Diagnostic::column))
    std::ranges::stable_sort(findings_, {}, &Diagnostic::column);
  const bool legal = std::ranges::all_of(findings_, is_spelling);
  if (!guessed_ && !legal) {
    for (Diagnostic& finding : findings_) finding.fix = format_card(game_);
  }
  Draft draft{{.annotations = annotations_, .diagnostics = std::move(findings_)},
              habits_,
              nullptr,
              frame_columns_};
  if (!guessed_ && legal) draft.game = game_;
  return draft;
}

}  // namespace tenpin
