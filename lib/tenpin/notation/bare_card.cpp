#include <algorithm>
#include <bitset>
#include <tenpin/notation/bare_card.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/notation/prose.hpp>
#include <utility>

namespace tenpin {
namespace {

// Whether a frame is only marks. A long one may be a date or a year.
bool is_bare(std::string_view frame, Boxes boxes) {
  return mark_chars.make_up(frame) &&
         (frame.size() <= most_frame_balls || (boxes == Boxes::typed && frame.size() < 8 &&
                                               !is_digits(frame) && !is_date_or_time(frame)));
}

// Whether a frame is a stray letter, with at most a digit beside it.
bool is_stray(std::string_view frame) {
  return count_name_letters(frame) == 1 &&
         (frame.size() == 1 || (frame.size() == 2 && std::ranges::any_of(frame, is_digit)));
}

// More than ten pieces may be single balls, a frame that is cut in two, or a game and its total.
bool may_be_more(std::span<const std::string_view> frames) {
  const auto is_short = [](std::string_view frame) { return frame.size() < 2; };
  const auto is_ball = [](std::string_view frame) {
    return frame.size() == 1 && (frame[0] | 0x20) != 'x';
  };
  if (frames.size() <= game_frames) return false;
  const bool eleventh = frames.size() == game_frames + 1 && PlainFrames().take(frames.back());
  return (is_digits(frames.back()) && !eleventh) || std::ranges::any_of(frames, is_ball) ||
         std::ranges::all_of(frames, is_short);
}

}  // namespace

// A fault's code does not depend on which of the first nine frames has it. So the good frames are
// bowled first, all at once, and only the others go to the assembler.
bool read_bare_frames(std::span<const std::string_view> frames, Boxes boxes, const Context& context,
                      Draft& draft) {
  if (context.rules != Rules() || frames.front().empty() || frames.back().empty() ||
      may_be_more(frames))
    return false;
  PlainFrames front;
  std::bitset<game_frames> misspelt;
  Tokens list;
  list.reserve(most_game_balls);
  std::vector<Group> rest;
  rest.reserve(frames.size());
  Findings findings;
  // Two stray letters may be a name, and so may one if the other frames can be a game.
  bool may_stray = boxes == Boxes::typed && frames.size() <= game_frames && !context.partial;
  const std::size_t movable = std::min<std::size_t>(frames.size(), game_frames) - 1;
  bool moved = false;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const std::string_view frame = frames[i];
    if (i < movable && front.take(frame)) {
      moved = !rest.empty();
      if (frame[0] == 'x' || frame[0] == '0' || frame.back() == '0') misspelt.set(i);
    } else if (is_bare(frame, boxes) || (std::exchange(may_stray, false) && is_stray(frame))) {
      const int column = rest.empty() ? 1 : rest.back().end + 1;
      rest.push_back(read_marks({frame, column}, list, findings, false));
    } else {
      return false;
    }
  }
  Game game;
  (void)game.roll_all(front.balls());
  Assembler assembler(game, {.partial = context.partial, .boxes = boxes, .worded = false},
                      std::move(findings));
  assembler.bowl_frames(rest);
  if (assembler.first_ten() ||
      (frames.size() > game_frames && parse_whole(frames.back()) == assembler.game().total()))
    return false;
  draft = std::move(assembler).finish();
  draft.habits.add(front.habits());
  if (misspelt.any()) draft.diagnostics.reserve(game_frames / 2);
  for (std::size_t i = 0; misspelt.any(); misspelt.reset(i++)) {
    if (misspelt[i]) read_marks({frames[i]}, list, draft.diagnostics, false);
  }
  return !moved || !draft.game;
}

bool read_bare_card(std::string_view text, const Context& context, Draft& draft) {
  if (!clearing_marks.any_in(text)) return false;
  std::array<std::string_view, 2 * std::size_t{game_frames}> frames;
  std::size_t count = 0;
  std::size_t spaces = 0;
  for (std::size_t start = 0; count < frames.size();) {
    const std::size_t end = find_after_frame(text, start, ',');
    frames[count++] = {text.data() + start, end - start};
    if (end == text.size()) break;
    const std::size_t space = text.substr(end).starts_with(", ") ? 1 : 0;
    start = end + 1 + space;
    spaces += space;
  }
  // Fewer marks may be a title or a note.
  if (count < game_frames / 2 || count == frames.size() ||
      text.size() - spaces - count < shortest_game ||
      !read_bare_frames({frames.data(), count}, Boxes::typed, context, draft))
    return false;
  if (spaces > 0) draft.diagnostics.emplace_back().code = Code::stray_space;
  return true;
}

}  // namespace tenpin
