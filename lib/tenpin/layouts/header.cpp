#include <algorithm>
#include <bitset>
#include <map>
#include <set>
#include <tenpin/layouts/header.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

using enum Role;

// What the headings share that differ only in their numbers, with a mark at one of those.
std::string family_of(const Lettering& lettering, std::size_t marked) {
  std::string family(lettering.word(0));
  for (std::size_t i = 0; i < lettering.count; ++i)
    family.append(1, i == marked ? '*' : '#').append(lettering.word(i + 1));
  return family;
}

// Programs number columns from 0; these come out numbered from 1.
std::vector<Heading> read_headings(const std::vector<std::string>& texts, const Fields& fields) {
  std::vector<Lettering> letterings(texts.begin(), texts.end());
  std::set<std::string> from_zero;
  for (const Lettering& lettering : letterings) {
    for (std::size_t i = 0; i < lettering.count; ++i) {
      if (lettering.numbers[i].value == 0 && !lettering.word(0).empty())
        from_zero.insert(family_of(lettering, i));
    }
  }
  std::vector<Heading> headings;
  headings.reserve(texts.size());
  for (Lettering& lettering : letterings) {
    for (std::size_t i = 0; i < lettering.count && !from_zero.empty(); ++i)
      lettering.numbers[i].value += from_zero.contains(family_of(lettering, i)) ? 1 : 0;
    headings.push_back(fields.read(texts[headings.size()], std::move(lettering)));
  }
  return headings;
}

// The columns of one game's balls, by role, frame and ball.
using BallColumns = std::map<std::tuple<Role, int, int>, std::size_t>;

class Builder {
 public:
  explicit Builder(Header& header)
      : header_(header), headings_(header.headings), size_(headings_.size()) {}

  void build(const RowsShow& evidence) {
    header_.known = static_cast<int>(std::ranges::count_if(
        headings_, [](const Heading& heading) { return heading.role > label && !heading.bare; }));
    find_labels();
    find_ball_games();
    if (header_.games.empty()) find_parts(evidence.throws);
    if (header_.games.empty()) find_cards(evidence.cards);
    find_figures();
  }

 private:
  [[nodiscard]] Column best(Role role) const {
    Column found;
    for (std::size_t i = 0; i < size_; ++i) {
      if (headings_[i].role == role && (!found || headings_[i].rank < headings_[*found].rank))
        found = i;
    }
    return found;
  }

  [[nodiscard]] bool is(std::size_t column, Role role) const {
    return headings_[column].role == role;
  }

  void find_labels() {
    header_.surname = best(last_name);
    for (std::size_t i = 0; i < size_; ++i) {
      if (is(i, bowler)) header_.bowlers.push_back(i);
      if (header_.surname && to_lower(header_.texts[i]) == "first") headings_[i] = {first_name};
    }
    header_.name = header_.surname && best(first_name) ? best(first_name) : best(name);
    if (!header_.name) header_.name = best(first_name);
    header_.id = best(id);
    header_.team = best(team);
    header_.date = best(date);
    header_.week = best(week);
    header_.game_number = best(game_number);
  }

  // A heading that comes again, but not straight away, starts another game.
  void find_ball_games() {
    const auto of_balls = [](const Heading& each) {
      return each.role >= frame && each.role <= roll;
    };
    // A row of pin counts reads as headings of frames, and is seldom worth sorting out.
    std::bitset<game_frames + 1> frames;
    for (const Heading& each : headings_) {
      if (of_balls(each) && each.frame <= game_frames)
        frames.set(static_cast<std::size_t>(each.frame));
    }
    if ((frames >> 1).count() < game_frames && !best(roll)) return;
    std::map<int, BallColumns> numbered;
    std::map<std::tuple<Role, int, int>, int> seen;
    for (std::size_t i = 0; i < size_; ++i) {
      const Heading& heading = headings_[i];
      const bool repeated = i > 0 && header_.texts[i] == header_.texts[i - 1];
      if (!of_balls(heading) || repeated) continue;
      const std::tuple key{heading.role, heading.frame, heading.ball};
      numbered[heading.game > 0 ? heading.game : ++seen[key]].emplace(key, i);
    }
    for (const auto& [number, columns] : numbered) {
      GameColumns found = by_ball(columns);
      if (found.boxes.empty()) found = by_frame(columns);
      if (found.boxes.empty()) found = by_roll(columns);
      if (found.boxes.empty()) continue;
      found.number = std::to_string(number);
      header_.games.push_back(std::move(found));
      header_.kind = Header::Kind::balls;
    }
  }

  // Fill balls may have columns of their own, as in `Bonus` or `F11`. Those must stand where the
  // balls would, since a `Bonus` elsewhere may be points.
  void add_fills(GameColumns& found) const {
    for (std::size_t i = found.boxes.back().column + 1; i < size_; ++i) {
      if (!is(i, fill) && headings_[i].frame <= game_frames) break;
      found.boxes.push_back({i, game_frames, found.boxes[0].one_ball, true});
    }
  }

  [[nodiscard]] GameColumns by_ball(const BallColumns& columns) const {
    GameColumns found{Shape::frames};
    for (int number = 1; number <= game_frames; ++number) {
      if (!columns.contains({ball, number, 1})) return {};
      for (int place = 1; columns.contains({ball, number, place}); ++place) {
        found.boxes.push_back({columns.at({ball, number, place}), number, true, place > 2});
      }
    }
    add_fills(found);
    return found;
  }

  // A frame's heading may stand over all of its balls: as a merged cell, which is saved as the
  // heading and blanks, or repeated.
  [[nodiscard]] GameColumns by_frame(const BallColumns& columns) const {
    GameColumns found{Shape::frames};
    for (int number = 1; number <= game_frames; ++number) {
      const auto at = columns.find({frame, number, 0});
      if (at == columns.end()) return {};
      const std::size_t first = at->second;
      const auto belongs = [&](std::size_t i) {
        return i >= size_ || header_.texts[i].empty() || header_.texts[i] == header_.texts[first];
      };
      // A row of pin counts may hold every number from 1 to 10, but no game has them side by side.
      if (headings_[first].bare && number > 1 && first != found.boxes.back().column + 1) return {};
      if (number == 1) found.merged = belongs(first + 1);
      for (std::size_t i = first;
           i == first || (found.merged && i < first + most_frame_balls && belongs(i)); ++i) {
        found.boxes.push_back({i, number, found.merged});
      }
    }
    add_fills(found);
    return found;
  }

  // Every rule set has games of two balls a frame.
  [[nodiscard]] static GameColumns by_roll(const BallColumns& columns) {
    GameColumns found{Shape::rolls};
    for (int number = 1; columns.contains({roll, 0, number}); ++number) {
      found.boxes.push_back({columns.at({roll, 0, number}), 0, true, true});
    }
    return found.boxes.size() / 2 >= game_frames ? found : GameColumns();
  }

  void find_parts(bool throws) {
    const Column frames = best(frame_number);
    const Column balls = best(ball_number);
    GameColumns part{frames ? Shape::frames : Shape::throws};
    for (int number = 1; frames && number <= most_frame_balls; ++number) {
      const auto found = std::ranges::find_if(headings_, [&](const Heading& heading) {
        return (heading.role == roll && heading.ball == number) ||
               (heading.role == frame && heading.frame == number) ||
               (heading.role == fill && number == 3);
      });
      if (found == headings_.end()) break;
      part.boxes.push_back(
          {static_cast<std::size_t>(found - headings_.begin()), 0, true, number == 3});
    }
    for (const Role role : {pins, card, total}) {
      if (part.boxes.empty() && best(role) && (role != total || balls))
        part.boxes.push_back({*best(role), 0, balls || !frames});
    }
    if (part.boxes.empty() || !(frames || throws)) return;
    header_.kind = Header::Kind::parts;
    header_.frame_number = frames;
    header_.ball_number = balls;
    header_.games.push_back(std::move(part));
  }

  // Each column that is headed as the first is holds another game: `Game 1`, `Game 2`.
  void find_cards(const std::vector<std::size_t>& shown) {
    Column first = shown.empty() ? best(card) : shown[0];
    for (const std::size_t i : shown) {
      if (is(i, card) && (!is(*first, card) || headings_[i].rank < headings_[*first].rank))
        first = i;
    }
    // Numbers that reach nine head frames, of which one is missing.
    const bool has_games = std::ranges::any_of(headings_, [](const Heading& heading) {
      return heading.role == game || (heading.role == frame && heading.frame >= game_frames - 1);
    });
    const auto numbered = [&](std::size_t i) {
      const Heading& heading = headings_[i];
      return heading.role == game ||
             (!has_games &&
              ((heading.role == frame && (heading.bare || is_digit(header_.texts[i][0]))) ||
               (heading.role == running && !heading.sure) ||
               (heading.role == total && heading.game > 0)));
    };
    const std::string letters = first ? Lettering(header_.texts[*first]).letters : "";
    for (std::size_t i = 0; i < size_; ++i) {
      const bool alike = i == first || (!letters.empty() && !is(i, ignored) &&
                                        Lettering(header_.texts[i]).letters == letters);
      if (first && !numbered(*first) ? !alike : !numbered(i)) continue;
      const int number = std::max(headings_[i].game, headings_[i].frame);
      header_.games.push_back({Shape::card, {{i}}});
      header_.games.back().number = std::to_string(number > 0 ? number : std::ssize(header_.games));
      headings_[i] = {numbered(i) ? game : card};
    }
    const bool totals = best(total) || best(series) || best(pins);
    if (header_.games.empty() && totals) header_.games.emplace_back();
    if (!header_.games.empty())
      header_.kind = shown.empty() ? Header::Kind::totals : Header::Kind::balls;
  }

  // `Score1` to `Score9` are running totals, and `Score1` to `Score3` may be anything. Beside
  // several games they are those games' totals.
  void settle_numbered(std::size_t column, const std::map<std::string, int>& families) {
    Heading& heading = headings_[column];
    if (heading.role == frame && heading.frame <= game_frames &&
        header_.games[0].boxes.size() > game_frames) {
      heading = {.role = unknown, .game = heading.game, .frame = heading.frame};
    }
    if (heading.role != running || heading.sure) return;
    const int size = families.at(Lettering(header_.texts[column]).letters);
    heading.sure = size >= game_frames - 1;
    if (size > 1 && size == std::ssize(header_.games))
      heading = {.role = total, .game = heading.frame};
  }

  // A column belongs to the game that it names. If each game has one so headed, they go in order.
  void find_figures() {
    auto& all = header_.games;
    if (all.empty()) return;
    std::vector<bool> boxes(size_);
    for (const GameColumns& columns : all) {
      for (const BoxColumn& box : columns.boxes) {
        if (box.column < size_) boxes.at(box.column) = true;
      }
    }
    std::map<std::string_view, std::size_t> count;
    std::map<std::string_view, std::size_t> seen;
    std::map<std::string, int> families;
    for (std::size_t i = 0; i < size_; ++i) {
      if (boxes[i]) continue;
      ++count[header_.texts[i]];
      families[Lettering(header_.texts[i]).letters] += headings_[i].frame > 0 ? 1 : 0;
    }
    for (std::size_t i = 0; i < size_; ++i) {
      Heading& heading = headings_[i];
      if (boxes[i]) {
        if (header_.kind == Header::Kind::parts) heading = {ball};
        continue;
      }
      settle_numbered(i, families);
      if (heading.role == game) heading = {.role = total, .game = heading.game};
      // Most often `Total Hdcp` is the handicap itself, where no other column is and a total
      // follows.
      if (heading.with_handicap && !best(handicap) &&
          std::ranges::any_of(std::span(headings_).subspan(i + 1), [](const Heading& later) {
            return (later.role == total || later.role == series) && !later.scratch;
          })) {
        heading = {handicap};
      }
      auto owner = std::ranges::find(all, std::to_string(heading.game), &GameColumns::number);
      const std::size_t nth = seen[header_.texts[i]]++;
      if (owner == all.end() && count[header_.texts[i]] >= all.size() && nth < all.size())
        owner = all.begin() + static_cast<std::ptrdiff_t>(nth);
      if (all.size() == 1) owner = all.begin();
      if (heading.role == name && all.size() > 1 && owner != all.end()) owner->name = i;
      if (!may_be_figure(heading.role)) continue;
      const bool of_row = owner == all.end() || heading.role == average ||
                          (heading.role == series && all.size() == 1);
      (of_row ? header_.figures : owner->figures).push_back({i, heading.frame});
    }
  }

  Header& header_;
  std::vector<Heading>& headings_;
  std::size_t size_;
};

}  // namespace

Header read_header(std::vector<std::string> texts, const Fields& fields, const RowsShow& evidence) {
  Header header{.texts = std::move(texts)};
  header.headings = read_headings(header.texts, fields);
  Builder(header).build(evidence);
  return header;
}

bool starts_table(const Header& header) {
  const auto is_value = [](const std::string& text) {
    return text != "10" && is_digit(text[0]) && is_digit(text[1]);
  };
  return header.kind > Header::Kind::totals ||
         (header.kind == Header::Kind::totals && header.known >= 2 &&
          std::ranges::none_of(header.texts, is_value));
}

bool may_head(const Header& header, const Row& row, std::size_t column) {
  const std::size_t width = header.texts.size();
  if (width <= column || header.texts[0].starts_with("# ")) return false;
  if (header.known > 0 &&
      (width > 1 || header.headings[0].role == game || header.headings[0].role == card))
    return true;
  const auto is_word = [](const std::string& text) { return count_name_letters(text) > 0; };
  return width > 1 && width == row.cells.size() && std::ranges::all_of(header.texts, is_word);
}

std::vector<std::size_t> cards_in(const Row& row, const ReadOptions& options) {
  std::vector<std::size_t> columns;
  for (std::size_t i = 0; i < std::min(row.cells.size(), max_tokens); ++i) {
    const std::string_view text = row.cells[i].text;
    if (std::ssize(text) >= options.rules.shortest_game() && count_name_letters(text) == 0 &&
        GameReader({options.from, false, options.rules}).read(text).game) {
      columns.push_back(i);
    }
  }
  return columns;
}

std::vector<std::string> headings_in(const Row& row) {
  std::vector<std::string> texts;
  texts.reserve(std::min(row.cells.size(), max_columns));
  for (const Cell& cell : std::span(row.cells).first(std::min(row.cells.size(), max_columns))) {
    texts.push_back(cell.unquoted());
  }
  return texts;
}

}  // namespace tenpin
