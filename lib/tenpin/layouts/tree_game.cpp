#include <fmt/format.h>

#include <algorithm>
#include <tenpin/layouts/tree_game.hpp>
#include <tenpin/notation/plain.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

using Kind = Value::Kind;

void add_frame(const Value& frame, int number, const auto& add) {
  if (!frame.is(Kind::list) || frame.empty())
    return add(Box{frame.empty() && frame.is(Kind::list) ? frame.cell() : shown_cell(frame), number,
                   frame.is(Kind::list)});
  int balls = 0;
  for (Value ball = frame.begin(); ball != frame.end() && balls++ < 8; ++ball)
    add(Box{shown_cell(ball), number, true});
}

}  // namespace

std::optional<Finding> TreeGame::find_unread(const Value& value, const Field& field,
                                             std::span<const Play> plays) const {
  return is_game_sized(value.text())
             ? tenpin::find_unread(value.cell(), field, plays, desk_.rules())
             : std::nullopt;
}

// Frames under keys of their own may come in any order, and count from 0 or 1.
void TreeGame::take_frame_number(const Value& value, int by_key, Play& play) {
  const int last = frame_number_ ? parse_whole(frame_number_->text).value_or(-1) : -1;
  const int number = parse_whole(value.text()).value_or(-2);
  const int least = by_key > 0 ? by_key - 1 : last;
  if (least >= 0 && number != least && number - 1 != least)
    play.findings.push_back(value.cell().locate(
        {Code::misnumbered_frame,
         by_key > 0 ? fmt::format("frame {} is numbered {}", by_key, value.text())
                    : fmt::format("frame {} follows frame {}", value.text(), last)}));
  frame_number_ = value.cell();
}

void TreeGame::take(const Value& value, const Field& field, int frame, int depth, Play& play) {
  const int own = field.frame > 0 ? field.frame : frame;
  if (field.role == Role::card || field.role == Role::game) {
    if (!value.is(Kind::null)) cards_.emplace_back(value, &field);
  } else if (field.role == Role::marks) {
    add_frame(value, own, [&](const Box& box) { balls_.push_back({box, 0}); });
  } else if (field.role == Role::leave || field.role == Role::split) {
    take_leaves(value, field, own, play);
  } else if (field.role == Role::fill) {
    int place = most_frame_balls;
    if (field.name.ends_with('*'))
      place += static_cast<int>(std::ranges::count(balls_, true, &Ball::fill));
    if (own >= game_frames && !(value.is(Kind::list) && value.empty()))
      add_frame(value, part_ ? own : game_frames, [&](const Box& box) {
        balls_.push_back({{box.cell, box.frame, true, true}, place++, true});
      });
  } else if (field.role == Role::pins || field.role == Role::standing) {
    // One list holds frames of balls, or only balls.
    const bool loose = field.frame == 0 && field.ball == 0 && depth < 2;

    const bool standing = field.role == Role::standing;

    balls_.push_back({{standing ? leave_cell(value) : shown_cell(value), loose ? 0 : own, true,
                       field.ball > 2 || field.frame > 0, standing},
                      field.ball});
  } else if (is_of_frame(field.role) && value.is(Kind::list)) {
    int number = 0;
    for (Value item = value.begin(); item != value.end() && number++ <= game_frames; ++item) {
      if (!item.text().empty()) play.figures.push_back({&field, item.cell(), number});
    }
  } else if (field.role == Role::frame_number && value.scalar()) {
    take_frame_number(value, field.frame, play);
  } else if (field.role == Role::ball_number) {
    ball_number_ = parse_whole(value.text());
  } else if (is_game_sized(value.text())) {
    if (is_figure(field.role) && find_game(value.text(), desk_.rules()).empty())
      return play.figures.push_back({&field, value.cell()});
    unread_.emplace_back(value, &field);
  } else if (is_figure(field.role) && !value.text().empty()) {
    play.figures.push_back(
        {&field, value.cell(), is_of_frame(field.role) ? std::min(own, game_frames) : 0});
  }
}

void TreeGame::visit(const Value& value, const Path& path, int frame, int depth, Play& play) {
  const bool inside = value.is(Kind::object)
                          ? !path.keys.empty()
                          : path.item && value.is(Kind::list) && !value.empty() &&
                                (path.field == nullptr || value.starts_with(Kind::object));
  if (!inside) {
    if (path.field != nullptr) return take(value, *path.field, frame, depth, play);
    // Where an object with balls should be.
    if (path.balls && depth > 0 && !value.is(Kind::null))
      add_frame(value, frame, [&](const Box& box) { balls_.push_back({box, 0}); });
    return;
  }
  if (value.is(Kind::object)) {
    check_keys(value, path, play.findings);
    return for_members(value, [&](const Value& key, const Value& member) {
      const Path* inner = path.find(key.text());
      if (inner != nullptr && !inner->games) visit(member, *inner, frame, depth, play);
    });
  }
  int items = 0;
  for (Value item = value.begin(); item != value.end() && items++ < static_cast<int>(max_tokens);
       ++item) {
    const std::size_t before = balls_.size();
    const int number = depth == 0 && path.item->balls ? ++frames_ : depth == 0 ? items : frame;
    const std::size_t leaves = play.leaves.size();
    visit(item, *path.item, number, depth + 1, play);
    // A leave beside one ball is that ball's.
    if (balls_.size() == before + 1 && balls_.back().box.one_ball && balls_.back().place == 0) {
      for (LeaveNote& leave : std::span(play.leaves).subspan(leaves)) {
        leave.frame = balls_.back().box.frame;
        leave.ball = static_cast<int>(std::ranges::count(
            balls_, leave.frame, [](const Ball& ball) { return ball.box.frame; }));
      }
    }
    const bool loose = before > 0 && balls_[before - 1].box.frame == 0;
    if (path.item->balls && balls_.size() == before)
      balls_.push_back({{shown_cell(item), loose ? 0 : number, loose || depth > 0}, 0});
  }
}

void TreeGame::gather(const Value& value, const Path& path, Play& play, bool part) {
  cards_.clear();
  unread_.clear();
  balls_.clear();
  frames_ = 0;
  part_ = part;
  frame_number_.reset();
  ball_number_.reset();
  static const Field bare{.role = Role::game};
  const bool flat = !value.is(Kind::object) &&
                    (!path.item || !path.item->balls || !value.starts_with(Kind::object));
  if (flat) cards_.emplace_back(value, &bare);
  if (!flat) visit(value, path, after_list, 0, play);
}

std::vector<Box> TreeGame::boxes() {
  const bool framed = frames_ > 0 && std::ranges::any_of(balls_, [](const Ball& ball) {
                        return ball.box.frame > 0 && ball.box.frame != after_list;
                      });
  for (Ball& ball : balls_) {
    if (ball.box.frame == after_list) ball.box.frame = framed ? frames_ + 1 : 0;
  }
  std::ranges::stable_sort(balls_, {}, [](const Ball& ball) {
    return std::tuple(ball.box.frame, ball.place, ball.fill);
  });
  std::vector<Box> all;
  for (const Ball* last = nullptr; const Ball& ball : balls_) {
    // A ball or a frame that has no key is a blank one.
    const bool same = last != nullptr && last->box.frame == ball.box.frame;
    // Beside a third ball, a bonus is points.
    if (same && ball.fill && last->place == ball.place) {
      if (all.back().cell.text.empty()) all.back() = ball.box;
      continue;
    }
    const int skipped = ball.box.frame - (last == nullptr ? 0 : last->box.frame) - 1;
    const Cell blank{"", ball.box.cell.origin, ball.box.cell.at};
    if (skipped > 0) all.push_back({blank, ball.box.frame - 1});
    if (ball.box.frame > 0 && ball.place > (same ? last->place : 0) + 1 &&
        !(same && ball.fill && last->place == 0))
      all.push_back({blank, ball.box.frame, true});
    all.push_back(ball.box);
    last = &ball;
  }
  return all;
}

// A text, or a list of balls or of frames, which the `last` may complete.
void TreeGame::read_card(const Value& value, const Field& field, Play& play,
                         std::span<const Ball> last) {
  play.boxes.clear();
  if (!value.is(Kind::list)) {
    play.boxes.push_back({shown_cell(value)});
    return read_boxes(play, Shape::card, reader_, desk_);
  }
  if (value.empty())
    return play.spoil(value.cell().locate({Code::no_game, "the list has no balls"}));
  Counts room;
  const std::span<const Pins> counts = value.pin_counts(room);
  if (desk_.options.shortcuts && !counts.empty() && last.empty() &&
      reader_.context().counts == Notation::rolls &&
      Plain(play.draft, desk_.rules()).take_pins(counts))
    return play.boxes.push_back({value.cell()});
  bool lists = false;
  bool numbers = true;
  int items = 0;
  for (Value item = value.begin(); item != value.end() && items < static_cast<int>(max_tokens);
       ++item) {
    add_frame(item, ++items, [&](const Box& box) { play.boxes.push_back(box); });
    lists |= item.is(Kind::list);
    numbers &= item.is(Kind::number) || item.is(Kind::null);
  }
  for (const Ball& ball : last) play.boxes.push_back(ball.box);
  const auto is_words = [&](const Box& box) {
    return count_name_letters(box.cell.text, desk_.rules()) > 1 && !is_blank(box.cell.text);
  };
  if (items < game_frames - 2 && is_words(play.boxes[0]))
    return play.spoil(value.cell().locate(misfit(
        Code::unknown_layout, "this list may be a row of a table, and no header was found")));
  const auto two_balls = [&](const Box& box) {
    return parse_whole(box.cell.text) > desk_.rules().rack();
  };
  const auto is_empty = [](const Box& box) { return box.cell.text.empty(); };
  const bool said = field.name.ends_with("rames");
  const auto from = desk_.options.game.from;
  const bool frames =
      lists || (items <= game_frames + (said ? 2 : 0) && !(from && counts_pins(*from)) &&
                (numbers ? std::ranges::any_of(play.boxes, two_balls) : said));
  // In a list with a place for every ball, programs write -1 for those that were not bowled.
  for (Box& box : play.boxes) {
    if (box.cell.text == "-1" && items >= desk_.rules().longest_game() - 1) box.cell.text = "";
  }
  // Beside lists, a lone 10 is one ball.
  for (Box& box : play.boxes) box.one_ball |= lists && box.cell.text == "10";
  while (!frames && play.boxes.size() > 1 && is_empty(play.boxes.back())) play.boxes.pop_back();
  if (BoxRow row(desk_.rules()); !frames && numbers && std::ranges::any_of(play.boxes, is_empty))
    std::erase_if(play.boxes, [&](const Box& box) { return row.is_unused(box.cell.text); });
  read_boxes(play, frames ? Shape::frames : numbers ? Shape::rolls : Shape::pieces, reader_, desk_);
  if (frames && is_rising(value))
    play.spoil(value.cell().locate(
        {.code = Code::unknown_layout,
         .message = "these ten rising numbers may be frames, or running totals",
         .help = "write frames as texts, such as \"13\", or as lists of their balls"}));
}

bool TreeGame::read(Play& play) {
  const auto is_last = [](const Ball& ball) { return ball.box.frame == game_frames; };
  if (!balls_.empty() && !cards_.empty() && cards_[0].first.is(Kind::list) &&
      std::ranges::all_of(balls_, is_last)) {
    read_card(cards_[0].first, *cards_[0].second, play, balls_);
    cards_.erase(cards_.begin());
  } else if (!balls_.empty()) {
    play.boxes = boxes();
    const bool frames = play.boxes.back().frame > 0;
    if (!frames)
      std::erase_if(play.boxes, [&](const Box& box) {
        return box.cell.text.empty() && &box != play.boxes.data();
      });
    for (Box& box : play.boxes) box.spare |= !frames && balls_[0].place > 0;
    read_boxes(play,
               frames                   ? Shape::frames
               : play.boxes[0].standing ? Shape::throws
                                        : Shape::rolls,
               reader_, desk_);
  }
  // An object may give its game twice, as a card and as rolls.
  std::stable_partition(cards_.begin(), cards_.end(), [&](const auto& card) {
    return cards_.size() == 1 || could_be_game(card.first, desk_.rules());
  });
  for (bool read = !balls_.empty(); const auto& [value, field] : cards_) {
    const bool total = value.is(Kind::number) && value.text().size() < shortest_game;
    if (total || marks_absence(value.text())) {
      if (field->role == Role::game && (parse_whole(value.text()) > rack_pins || !total))
        play.figures.push_back({field, value.cell()});
    } else if (!std::exchange(read, true)) {
      if (!value.is(Kind::null) && !value.is(Kind::boolean)) read_card(value, *field, play);
    } else if (play.draft.game && could_be_game(value, desk_.rules())) {
      Play second;
      read_card(value, *field, second);
      if (second.draft.game == play.draft.game) continue;
      play.findings.push_back(value.cell().locate(
          {.code = Code::second_game,
           .message = "this object holds two different games",
           .label = describe(play.draft) + " and " +
                    (second.findings.empty() ? describe(second.draft) : "no game"),
           .help = "give each an object of its own; or pass --ignore " +
                   quote(field->name.substr(field->name.rfind('/') + 1))}));
    }
  }
  if (play.boxes.empty()) play.kind = Play::Kind::no_balls;
  for (const auto& [value, field] : unread_) {
    if (auto finding = find_unread(value, *field, {&play, 1}))
      play.findings.push_back(std::move(*finding));
  }
  const auto spoils = [](const Finding& finding) {
    return finding.code == Code::second_game || finding.code == Code::misnumbered_frame ||
           finding.code == Code::duplicate_key || finding.code == Code::no_game;
  };
  if (const auto first = std::ranges::find_if(play.findings, spoils); first != play.findings.end())
    play.spoil(Finding(*first));
  report_junk(play);
  return play.kind == Play::Kind::bowled;
}

}  // namespace tenpin
