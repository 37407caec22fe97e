#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/layouts/leaves.hpp>
#include <tenpin/notation/brackets.hpp>
#include <tenpin/notation/leaves.hpp>

namespace tenpin {
namespace {

// Brackets close a cell, so its marks are what stands before the first.
void lift_brackets(Box& box, int ball, Play& play) {
  const std::string_view text = box.cell.text;
  const std::vector<Bracket> brackets =
      find_brackets(text, box.one_ball || box.frame < game_frames ? Within::cell : Within::tenth);
  const char* end = text.data() + text.size();
  for (std::size_t i = brackets.size(); i-- > 0; end = brackets[i].whole.text.data()) {
    if (brackets[i].whole.text.data() + brackets[i].whole.text.size() != end) return;
  }
  for (const Bracket& bracket : brackets)
    play.leaves.push_back(
        {nullptr, box.cell, bracket.pins.text, box.frame, box.one_ball ? ball : 0});
  box.cell.text = {text.data(), end};
}

std::optional<Diagnostic> count_fallen(Box& box, Game& so_far, Play& play) {
  static constexpr std::array counts{"0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"};
  const auto pins = read_pin_list(is_blank(box.cell.text) ? "" : box.cell.text);
  if (!pins || so_far.rules().five_pin)
    return find_mangled(box.cell.text)
        .value_or(Diagnostic{
            Code::wrong_leave,
            fmt::format("{} is no list of standing pins, out of ten", quote(box.cell.text))});
  // A frame that lacks a ball is for the assembler to report.
  while (!so_far.over() && so_far.state().frame < box.frame) (void)so_far.roll(0);
  const bool extra = so_far.over() || (box.frame > 0 && so_far.state().frame > box.frame);
  const int fell = (extra ? rack_pins : so_far.standing()) - static_cast<int>(pins->size());
  if (fell < 0)
    return Diagnostic{
        Code::wrong_leave,
        fmt::format("the leave {} has more pins than stood before it", quote(box.cell.text))};
  if (!extra) {
    play.leaves.push_back(
        {nullptr, box.cell, box.cell.text, so_far.state().frame, so_far.state().ball});
    (void)so_far.roll(fell);
  }
  box.cell.text = extra && pins->empty() ? "" : counts[static_cast<std::size_t>(fell)];
  box.one_ball = true;
  return std::nullopt;
}

}  // namespace

bool lift_leaves(Play& play, const Rules& rules) {
  Game so_far(rules);
  int ball = 0;
  for (const Box* last = nullptr; Box & box : play.boxes) {
    ball = last != nullptr && last->frame == box.frame ? ball + 1 : 1;
    last = &box;
    if (auto fault = box.standing ? count_fallen(box, so_far, play) : std::nullopt) {
      play.spoil(box.cell.locate(std::move(*fault)));
      return false;
    }
    if ((box.cell.text.ends_with(')') || box.cell.text.ends_with(']')) && !rules.five_pin)
      lift_brackets(box, ball, play);
  }
  return true;
}

void check_leaves(Play& play, std::vector<Finding>& findings,
                  const std::function<void(const LeaveNote&, LeaveIs)>& note) {
  const Game& game = play.draft.game.value();
  LeaveChecker checker(game, play.draft.annotations);
  const auto is_split = [](const LeaveNote& leave) {
    return leave.field != nullptr && leave.field->role == Role::split;
  };
  std::ranges::stable_sort(play.leaves, {}, [&](const LeaveNote& leave) {
    return std::tuple(is_split(leave), leave.frame, leave.ball);
  });
  for (const LeaveNote& leave : play.leaves) {
    const int frame = std::min(leave.frame, game_frames);
    const int ball = leave.frame > game_frames ? 0 : leave.ball;
    std::optional<Diagnostic> fault;
    if (is_split(leave)) {
      if (is_yes(leave.text) && !game.rules().five_pin) fault = checker.add_split(frame, ball);
    } else if (const auto pins = read_pin_list(is_blank(leave.text) ? "" : leave.text);
               !pins || game.rules().five_pin) {
      note(leave, LeaveIs::unchecked);
    } else {
      fault = checker.add(*pins, frame, ball);
      // The tenth's cell may have a leave for each rack.
      if (const auto each = split({leave.text}, ";/|");
          fault && frame == game_frames && ball == 0 && each.size() == 2) {
        checker.start_again();
        const auto adds = [&](const Piece& part) {
          return !checker.add(read_pin_list(part.text).value_or(*pins), frame, 0);
        };
        if (std::ranges::all_of(each, adds)) fault.reset();
      }
      const bool wrong = fault && fault->code == Code::wrong_leave;
      if (!pins->empty()) note(leave, wrong ? LeaveIs::wrong : LeaveIs::right);
    }
    if (fault) findings.push_back(leave.cell.locate(std::move(*fault)));
  }
}

}  // namespace tenpin
