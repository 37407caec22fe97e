#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/parts.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

// These bound the memory that unfinished games can take.
constexpr std::size_t max_open_games = 10'000;
constexpr std::size_t max_open_bytes = std::size_t{64} << 20;
// How many rows a game that has reached its tenth frame waits for more.
constexpr std::uint64_t patience = 500;
// How many games may wait behind one that has stopped short, to keep their order.
constexpr std::size_t max_waiting = 200;

bool has_second(const Portion& part) {
  return part.boxes.size() > 1 && !is_blank(part.boxes[1].cell.text);
}

void drop_unused(std::vector<Box>& boxes, std::size_t keep) {
  const auto unused = [](std::string_view text) {
    return is_blank(text) || text == "-" || parse_whole(text) == 0;
  };
  while (boxes.size() > keep && unused(boxes.back().cell.text)) boxes.pop_back();
}

// The finding for a part that does not follow the one before it.
std::optional<Finding> find_misnumbered(const Portion& part, const Portion* last) {
  const int before = last != nullptr ? last->frame : 0;
  const bool next_ball = last != nullptr && part.frame == before && part.boxes.size() == 1 &&
                         (!part.ball || part.ball != last->ball);
  if (next_ball && part.ball && last->ball && part.ball != *last->ball + std::int64_t{1} &&
      part.frame < game_frames)
    return part.frame_cell->locate(
        {Code::misnumbered_frame,
         fmt::format("in frame {}, ball {} follows ball {}", part.frame, *part.ball, *last->ball)});
  // Balls may be numbered through the game.
  if (part.frame == before + 1 && part.ball > 1 && part.ball <= most_frame_balls &&
      (last == nullptr || last->ball >= part.ball))
    return part.frame_cell->locate(
        {Code::misnumbered_frame,
         fmt::format("frame {} starts at ball {}", part.frame, *part.ball)});
  if (next_ball || part.frame == before + 1) return std::nullopt;
  const std::string shown = quote(part.frame_cell->text);
  return part.frame_cell->locate(
      {Code::misnumbered_frame, last == nullptr ? "the game starts at frame " + shown
                                                : fmt::format("frame {} follows frame {}", shown,
                                                              quote(last->frame_cell->text))});
}

}  // namespace

void Parts::add(const Labels& labels, std::string_view number, Portion part) {
  // Each ball of a numbered game may have its own time.
  const std::string_view when = number.empty() ? labels.date : day_of(labels.date);
  const std::array key{compose(labels.name), std::string(labels.id),   std::string(labels.team),
                       std::string(when),    std::string(labels.week), std::string(labels.event),
                       std::string(number)};
  const bool numbered = part.frame_cell.has_value();
  const auto frame = numbered ? parse_whole(part.frame_cell->text) : std::nullopt;
  auto found = by_key_.find(key);
  // Parts with a frame's number and parts without make no one game.
  if (found != by_key_.end() && found->second->parts[0].frame_cell.has_value() != numbered) {
    by_key_.erase(found);
    found = by_key_.end();
  }
  // A merged cell has the frame's number only in its first row.
  if (found != by_key_.end()) part.frame = found->second->parts.back().frame;
  if (numbered && !part.frame_cell->text.empty()) part.frame = std::min(frame.value_or(99), 99);
  if (found != by_key_.end() && numbered) {
    const std::vector<Portion>& parts = found->second->parts;
    const bool restarts =
        part.frame <= std::min(parts[0].frame, 1) && parts.back().frame > part.frame + 1;
    if (restarts || parts.size() == max_tokens) {
      by_key_.erase(found);
      found = by_key_.end();
    }
  }
  if (found == by_key_.end())
    found = by_key_.emplace(key, open_.insert(open_.end(), {key, {}, Game(desk_.rules())})).first;
  Open& game = *found->second;
  if (std::exchange(game.stalled, false)) open_.splice(open_.end(), stalled_, found->second);
  // An impossible ball still uses up a turn, so that the player's later games stay in step.
  if (Findings ignored; !numbered)
    follow(game.so_far, read_ball({part.boxes[0].cell.text}, desk_.rules(), ignored));
  game.last_frame = std::max(game.last_frame, part.frame);
  game.last_row = ++rows_;
  bytes_ += part.bytes;
  game.parts.push_back(std::move(part));

  if (game.so_far.over()) give(found->second);
  if (numbered) give_idle();
  if (open_.size() > max_open_games)
    desk_.refusal = "more than the limit of 10,000 players have unfinished games";
  if (bytes_ > max_open_bytes)
    desk_.refusal = "the rows of unfinished games are larger than the limit of 64 MiB";
}

void Parts::give_idle() {
  if (stalled_.size() + open_.size() > max_open_games)
    give((stalled_.empty() ? open_ : stalled_).begin());
  while (!open_.empty() && open_.front().last_row + patience < rows_) {
    if (open_.front().last_frame >= game_frames) {
      give(open_.begin());
    } else if (open_.size() > max_waiting) {
      open_.front().stalled = true;
      stalled_.splice(stalled_.end(), open_, open_.begin());
    } else {
      break;
    }
  }
}

void Parts::lay_out(Open& game, Play& play) {
  std::vector<Portion>& parts = game.parts;
  const bool numbered = parts[0].frame_cell.has_value();
  if (numbered)
    std::ranges::stable_sort(parts, {},
                             [](const Portion& part) { return std::pair(part.frame, part.ball); });
  const int from_zero = numbered && parts[0].frame == 0 ? 1 : 0;
  for (Portion& part : parts) part.frame += from_zero;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    Portion& part = parts[i];
    const bool last = i + 1 == parts.size();
    if (auto fault =
            numbered ? find_misnumbered(part, i > 0 ? &parts[i - 1] : nullptr) : std::nullopt) {
      return play.spoil(std::move(*fault));
    }
    // Fill balls may be frames 11 and 12. Each then holds one, and zeros in its other boxes.
    const bool fill = part.frame > game_frames;
    if (!last && parts[i + 1].frame > game_frames) {
      const bool strike = parse_whole(part.boxes[0].cell.text) >= game.so_far.rules().strike_pins ||
                          to_lower(part.boxes[0].cell.text) == "x";
      // After a strike, a miss is a ball if only one more follows.
      const bool counts = i + 2 == parts.size() && has_second(part) && !has_second(parts[i + 1]);
      drop_unused(part.boxes, fill || (strike && !counts) ? 1 : 2);
    }
    const int frame = std::min(part.frame, game_frames);
    const auto earlier = static_cast<int>(std::ranges::count(play.boxes, frame, &Box::frame));
    for (LeaveNote leave : part.leaves) {
      leave.frame = part.frame;
      if (part.boxes.size() == 1 && part.boxes[0].one_ball) leave.ball = earlier + 1;
      play.leaves.push_back(leave);
    }
    for (const Box& box : part.boxes) {
      if (fill && is_blank(box.cell.text) && !box.standing) continue;
      play.boxes.push_back({box.cell, frame, box.one_ball, box.spare || fill, box.standing});
    }
    play.findings.insert(play.findings.end(), part.findings.begin(), part.findings.end());
    for (const Figure& figure : part.figures) {
      // A figure is about its frame once the frame's last ball is in.
      const bool of_frame = is_of_frame(figure.field->role);
      if (of_frame && !last &&
          (!numbered || fill || parts[i + 1].frame == part.frame ||
           parts[i + 1].frame > game_frames))
        continue;
      if (of_frame && last && (fill || !numbered) && figure.field->role != Role::running_total)
        continue;
      play.figures.push_back({figure.field, figure.cell,
                              !of_frame  ? 0
                              : numbered ? frame
                                         : game_frames});
    }
  }
}

void Parts::give(Iterator game) {
  const auto& [name, id, team, date, week, event, number] = game->key;
  const Portion& first = game->parts[0];
  const Shape shape = first.frame_cell ? Shape::frames : Shape::throws;
  entry_.start(first.line, first.sheet);
  entry_.labels = {name, id, team, date, week, event};
  Play& play = entry_.add();
  play.number = number;
  for (const Portion& part : game->parts) bytes_ -= part.bytes;
  lay_out(*game, play);
  if (play.findings.empty() || play.findings[0].code != Code::misnumbered_frame)
    read_boxes(play, shape, games_, desk_);
  report_junk(play);
  desk_.sink.take(entry_);
  if (const auto found = by_key_.find(game->key); found != by_key_.end() && found->second == game)
    by_key_.erase(found);
  (game->stalled ? stalled_ : open_).erase(game);
}

void Parts::finish() {
  // Past a limit, the rest of each game is unread, not missing.
  for (std::list<Open>* games : {&stalled_, &open_}) {
    while (!games->empty() && !desk_.refusal) give(games->begin());
  }
}

}  // namespace tenpin
