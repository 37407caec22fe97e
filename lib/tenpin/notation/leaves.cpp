#include <fmt/format.h>

#include <algorithm>
#include <tenpin/notation/leaves.hpp>

namespace tenpin {
namespace {

// `247` is 2-4-7, and `710` is 7-10.
std::vector<int> unpack(std::string_view digits) {
  std::vector<int> pins;
  for (; !digits.empty(); digits.remove_prefix(pins.back() == rack_pins ? 2 : 1))
    pins.push_back(digits == "10" ? rack_pins : digits[0] - '0');
  const bool rising = std::ranges::adjacent_find(pins, std::greater_equal()) == pins.end();
  return rising ? pins : std::vector<int>();
}

Diagnostic wrong_leave(int frame, std::string message) {
  return {.code = Code::wrong_leave, .message = std::move(message), .frame = frame};
}

}  // namespace

std::optional<std::vector<int>> read_pin_list(std::string_view text) {
  text = without_point(trim(text));
  if (text.starts_with('\'')) text.remove_prefix(1);
  for (const std::string_view word : {" pin", " split"}) {
    if (to_lower(text).ends_with(word)) text.remove_suffix(word.size());
  }
  if (is_among(text, "0 X x /")) text = {};
  std::vector<int> pins;
  std::string digits;
  const auto end_number = [&](bool last) {
    const std::vector<int> packed =
        last && pins.empty() && !digits.empty() ? unpack(digits) : std::vector<int>();
    // A date has a year, a zero in front, or a serial number.
    const bool date =
        (digits.size() > 1 && digits[0] == '0') || (packed.empty() && digits.size() > 3);
    if (!packed.empty()) pins = packed;
    if (packed.empty() && !digits.empty() && !date) pins.push_back(std::stoi(digits));
    digits.clear();
    return !date && pins.size() <= max_tokens;
  };
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t c = take_char(rest);
    if (c >= '0' && c <= '9') {
      digits += static_cast<char>(c);
    } else if (std::u32string_view(U" -–,;/|+&()[]{}").find(c) == npos || !end_number(false)) {
      return std::nullopt;
    }
  }
  if (!end_number(true)) return std::nullopt;
  // So has `7/4/26`.
  if (text.find('/') != npos && !pins.empty() && std::ranges::max(pins) > rack_pins)
    return std::nullopt;
  return pins;
}

bool lists_pins(std::string_view text) {
  const auto pins = text.size() > 2 && !is_digits(text) ? read_pin_list(text) : std::nullopt;
  return pins && pins->size() > 1 && pins->size() <= rack_pins && std::ranges::min(*pins) > 0 &&
         std::ranges::max(*pins) <= rack_pins;
}

std::string leave_text(const Leave& leave) {
  return fmt::format("{}", fmt::join(leave.pins(), "-"));
}

LeaveChecker::LeaveChecker(const Game& game, Annotations& annotations) : annotations_(annotations) {
  Game so_far(game.rules());
  for (const int pins : game.balls()) {
    balls_.push_back({so_far.state(), so_far.standing() - pins});
    (void)so_far.roll(pins);
  }
}

// The index of a ball; past the last if there is none.
std::size_t LeaveChecker::find(int frame, int ball, std::optional<int> left) const {
  if (frame == 0) return std::min(static_cast<std::size_t>(ball - 1), balls_.size());
  std::size_t found = balls_.size();
  for (std::size_t i = 0; i < balls_.size(); ++i) {
    const auto& [before, standing] = balls_[i];
    if (before.frame != frame || (ball > 0 ? before.ball != ball : standing == 0 || i < next_))
      continue;
    // The tenth may have its only leave from a later rack.
    if (found == balls_.size() ||
        (before.fresh_rack && standing == left && balls_[found].left != left))
      found = i;
  }
  return found;
}

std::optional<Diagnostic> LeaveChecker::check_split(std::size_t ball) const {
  const Leave& leave = annotations_.leaves[ball];
  if (!annotations_.splits[ball] || leave.empty() || leave.is_split()) return std::nullopt;
  const int frame = balls_[ball].before.frame;
  return Diagnostic{
      .code = Code::false_split,
      .message = fmt::format("frame {} marks a split, and {} is none", frame, leave_text(leave)),
      .frame = frame,
      .help =
          "in a split the head pin is down, and so is a pin between or just ahead of those that "
          "stand"};
}

std::optional<Diagnostic> LeaveChecker::add(std::span<const int> pins, int frame, int ball) {
  const std::size_t at =
      find(frame, ball, pins.empty() ? std::nullopt : std::optional(static_cast<int>(pins.size())));
  if (at < balls_.size()) {
    frame = balls_[at].before.frame;
    next_ = at + 1;
  }
  Leave leave;
  for (const int pin : pins) {
    if (pin < 1 || pin > rack_pins)
      return wrong_leave(frame, fmt::format("there is no pin {}: they are numbered 1 to 10", pin));
    if (leave.has(pin))
      return wrong_leave(frame, fmt::format("pin {} comes twice in this leave", pin));
    leave.add(pin);
  }
  if (leave.empty()) return std::nullopt;
  if (at == balls_.size())
    return wrong_leave(frame, fmt::format("the leave {} is of no ball that left pins standing",
                                          leave_text(leave)));
  const int left = balls_[at].left;
  if (leave.size() != left) {
    Diagnostic fault =
        wrong_leave(frame, fmt::format("the leave {} is {}, and ball {} of frame {} leaves {}",
                                       leave_text(leave), plural(leave.size(), "pin"),
                                       balls_[at].before.ball, frame, left));
    fault.help = "either the leave or the count is mistyped";
    return fault;
  }
  for (std::size_t earlier = at;; --earlier) {
    const Leave& stood = annotations_.leaves[earlier];
    for (const int pin : pins) {
      if (!stood.empty() && !stood.has(pin))
        return wrong_leave(frame, fmt::format("pin {} stands in frame {}, after only {} stood", pin,
                                              frame, leave_text(stood)));
    }
    if (balls_[earlier].before.fresh_rack) break;
  }
  annotations_.leaves[at] = leave;
  return check_split(at);
}

std::optional<Diagnostic> LeaveChecker::add_split(int frame, int ball) {
  start_again();
  std::size_t at = find(frame, ball, std::nullopt);
  if (at == balls_.size()) return std::nullopt;
  // A mark for the whole tenth may be about its second rack.
  if (ball == 0 && annotations_.leaves[balls_.size() - 1].is_split() && frame == game_frames &&
      balls_.back().before.fresh_rack && !annotations_.leaves[at].is_split())
    at = balls_.size() - 1;
  while (!balls_[at].before.fresh_rack) --at;
  if (annotations_.splits[at] || balls_[at].left == 0 || balls_[at].left == rack_pins)
    return std::nullopt;
  annotations_.splits[at] = true;
  return check_split(at);
}

}  // namespace tenpin
