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

// Whether a frame is a stray letter, with at most a frame's marks beside it. In front, a letter
// and an X may be a name.
bool is_stray(std::string_view frame, bool first) {
  return !(first && clearing_marks.any_in(frame)) && frame.size() <= most_frame_balls + 1 &&
         count_name_letters(frame) == 1 &&
         std::ranges::count_if(frame, std::cref(mark_chars)) + 1 == std::ssize(frame);
}

// More than ten pieces may be single balls, a frame that is cut in two, or a game and its total.
bool may_be_more(std::span<const std::string_view> frames) {
  const auto is_short = [](std::string_view frame) { return frame.size() < 2; };
  const auto is_ball = [](std::string_view frame) {
    return frame.size() == 1 && (frame[0] | 0x20) != 'x';
  };
  if (frames.size() <= game_frames) return false;
  const bool eleventh = frames.size() == game_frames + 1 && PlainFrame::of(frames.back()).size > 0;
  return (is_digits(frames.back()) && !eleventh) || std::ranges::any_of(frames, is_ball) ||
         std::ranges::all_of(frames, is_short);
}

}  // namespace

// A fault's code does not depend on which of the first nine frames has it. So the good frames are
// bowled first, all at once, and only the others go to the assembler.
bool read_bare_frames(std::span<const std::string_view> frames, Boxes boxes, const Context& context,
                      Draft& draft, bool strays) {
  if (context.rules != Rules() || frames.front().empty() || frames.back().empty() ||
      may_be_more(frames))
    return false;
  std::array<const PlainFrame*, game_frames> front{};
  std::size_t plain = 0;
  std::bitset<game_frames> misspelt;
  // These keep their room from one card to the next.
  thread_local std::pair<Tokens, std::vector<Group>> scratch;
  auto& [list, rest] = scratch;
  list.clear();
  rest.clear();
  Findings findings = std::move(draft.diagnostics);
  findings.clear();
  // A stray letter may be a name if the other frames can be a game, or if they hold other fields.
  const bool may_stray = strays && frames.size() <= game_frames && !context.partial &&
                         (frames.back().size() < 3 || !is_digits(frames.back()));
  const std::size_t movable = std::min<std::size_t>(frames.size(), game_frames) - 1;
  bool moved = false;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const std::string_view frame = frames[i];
    if (const PlainFrame& found = PlainFrame::of(i < movable ? frame : ""); found.size > 0) {
      front[plain++] = &found;
      moved = !rest.empty();
      if (frame[0] == 'x' || frame[0] == '0' || frame.back() == '0') misspelt.set(i);
    } else if (is_bare(frame, boxes) || (may_stray && rest.empty() && is_stray(frame, i == 0))) {
      const int column = rest.empty() ? 1 : rest.back().end + 1;
      rest.push_back(read_marks({frame, column}, list, findings, false));
    } else {
      return false;
    }
  }
  front[plain] = &PlainFrame::of({});
  const PlainFrames good([&](std::size_t i) -> auto& { return *front[i]; });
  Game game;
  (void)game.roll_all(good.balls());
  Assembler assembler(game, {.partial = context.partial, .boxes = boxes, .worded = false},
                      std::move(findings));
  assembler.bowl_frames(rest);
  if (assembler.first_ten() ||
      (frames.size() > game_frames && parse_whole(frames.back()) == assembler.game().total()))
    return false;
  draft = std::move(assembler).finish();
  draft.habits.add(good.habits());
  // Where spelling is no fault, it only tells a legal game's notation.
  if (!draft.game && !context.strict) return true;
  for (std::size_t i = 0; misspelt.any(); misspelt.reset(i++)) {
    if (misspelt[i]) read_marks({frames[i]}, list, draft.diagnostics, false);
  }
  return !moved || !draft.game;
}

void read_bare_counts(std::span<const Pins> counts, Context& context, Draft& draft) {
  Tokens list(counts.size());
  for (int column = 1; Token & ball : list) {
    ball.kind = Token::Kind::number;
    ball.pins = counts[static_cast<std::size_t>(column - 1)];
    ball.column = column;
    ball.end = ++column;
  }
  draft = assemble_counts({list, 0, 1, list.back().end}, {}, context);
}

bool read_bare_card(std::string_view text, const Context& context, Draft& draft, bool named) {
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
  // A letter may be a name if a space follows it, or a key such as `Week:` comes before.
  const bool strays = spaces == 0 && !named;
  // Fewer marks may be a title or a note.
  if (count < game_frames / 2 || count == frames.size() ||
      text.size() - spaces - count < shortest_game ||
      !read_bare_frames({frames.data(), count}, Boxes::typed, context, draft, strays))
    return false;
  if (spaces > 0) draft.diagnostics.emplace_back().code = Code::stray_space;
  return true;
}

}  // namespace tenpin
