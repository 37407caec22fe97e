// Tables with a column for each frame or ball. Numbers propose, and the rules confirm.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/inference/sample.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

// The columns of one game.
struct Proposal {
  std::vector<std::pair<std::size_t, Field>> boxes;
  std::string letters;
  bool plain = false;  // Its headings have only words for frames and balls.
  Fit trial{};

  void add(std::size_t column, Role role, std::size_t frame, std::size_t ball = 0) {
    boxes.push_back(
        {column, {.role = role, .frame = static_cast<int>(frame), .ball = static_cast<int>(ball)}});
  }
};

constexpr std::size_t ten = game_frames;

bool is_of_balls(const Words& words) {
  using enum Sense;
  return words.only({game, frame, ball, first, second, third, pins, card, number});
}

bool may_hold_balls(const Sample& sample, const Strand& strand) {
  Profile all;
  for (const std::size_t column : strand.columns) {
    all.filled += sample.profiles[column].filled;
    all.marks += sample.profiles[column].marks;
  }
  using enum Sense;
  return strand.words.sense != game &&
         !strand.words.has_any({other, total, points, running, average, player, note, week}) &&
         (all.filled == 0 || all.mostly(&Profile::marks) || is_of_balls(strand.words));
}

// The tenth's last balls follow its first.
void add_fills(const Sample& sample, Proposal& proposal) {
  const Field last = proposal.boxes.back().second;
  int ball = last.ball;
  for (std::size_t column = proposal.boxes.back().first + 1;
       column < sample.open.size() && sample.open[column] != 0; ++column) {
    const Words& words = sample.words[column];
    const Heading& heading = sample.headings[column];
    const std::vector<int> numbers = numbers_in(heading.text);
    const bool of_balls = !words.has_any({Sense::other, Sense::total, Sense::points, Sense::running,
                                          Sense::player}) &&
                          sample.profiles[column].words == 0;
    const bool tenth = heading.own.empty() ? ball < sample.options.game.rules.boxes(game_frames)
                                           : words.has(Sense::third) ||
                                                 std::ranges::count(numbers, game_frames) > 0 ||
                                                 words.letters == proposal.letters;
    const bool later =
        !numbers.empty() && (numbers[0] == game_frames + 1 || numbers[0] == game_frames + 2);
    if (words.sense == Sense::fill || (later && of_balls)) {
      proposal.add(column, Role::fill, 0);
      ball = 0;
    } else if (ball > 0 && ball < most_frame_balls && of_balls && tenth &&
               (sample.profiles[column].scores == 0 || numbers.size() > 1) &&
               (numbers.empty() || std::ranges::max(numbers) >= game_frames - 1)) {
      proposal.add(column, Role::pins, ten, static_cast<std::size_t>(++ball));
    } else {
      break;
    }
  }
}

// With these strands as the balls of each frame, or one as its marks.
Proposal by_frame(const Sample& sample, std::span<const Strand* const> strands) {
  Proposal proposal{
      {}, strands[0]->words.letters, std::ranges::all_of(strands, is_of_balls, &Strand::words)};
  const std::size_t first = strands[0]->columns[0];
  const auto goes_on = [&](std::size_t column, std::size_t from) {
    return column < sample.open.size() && sample.open[column] != 0 &&
           (sample.headings[column].own.empty() ||
            sample.headings[column].text == sample.headings[from].text);
  };
  const bool merged = strands.size() == 1 && goes_on(first + 1, first);
  for (std::size_t frame = 1; frame <= ten; ++frame) {
    const std::size_t start = strands[0]->columns[frame - 1];
    for (std::size_t ball = 0; ball < strands.size(); ++ball)
      proposal.add(strands[ball]->columns[frame - 1],
                   strands.size() > 1 || merged ? Role::pins : Role::marks, frame,
                   strands.size() > 1 || merged ? ball + 1 : 0);
    for (std::size_t ball = 1; merged && ball < most_frame_balls && goes_on(start + ball, start) &&
                               sample.profiles[start + ball].scores <=
                                   sample.profiles[start + ball].filled / (frame == ten ? 1.5 : 1);
         ++ball)
      proposal.add(start + ball, Role::pins, frame, ball + 1);
  }
  // The tenth's third ball may stand apart, under the heading that comes next: B3 after B1 and B2.
  if (strands.size() == 2) {
    const std::string& one = sample.headings[strands[0]->columns[ten - 1]].text;
    std::string third = sample.headings[strands[1]->columns[ten - 1]].text;
    if (const auto at = std::ranges::mismatch(third, one).in1; at != third.end()) ++*at;
    const auto found = std::ranges::find(sample.headings, third, &Heading::text);
    const auto column = static_cast<std::size_t>(found - sample.headings.begin());
    if (found != sample.headings.end() && column > proposal.boxes.back().first + 1 &&
        sample.open[column] != 0 && third != one)
      proposal.add(column, Role::pins, ten, 3);
  }
  add_fills(sample, proposal);
  return proposal;
}

std::vector<Proposal> propose(const Sample& sample, const std::vector<Strand>& strands) {
  constexpr std::size_t most = 256;
  std::vector<const Strand*> framed;
  std::vector<Proposal> proposals;
  for (const Strand& strand : strands) {
    if (strand.columns.size() < ten || !may_hold_balls(sample, strand) ||
        framed.size() + proposals.size() > most)
      continue;
    if (strand.all <= ten + 2) framed.push_back(&strand);
    if (strand.columns.size() < 2 * ten - 2 || strand.columns.size() < strand.all) continue;
    Proposal& rolls =
        proposals.emplace_back(Proposal{{}, strand.words.letters, is_of_balls(strand.words)});
    for (const std::size_t column : strand.columns)
      rolls.add(column, Role::pins, 0, rolls.boxes.size() + 1);
  }
  // Headings of one kind that take turns are the balls of each frame, and neither is all of it.
  const auto paired = [&](std::size_t i) {
    if (i + 1 >= framed.size()) return false;
    const Words& words = framed[i]->words;
    return framed[i + 1]->columns[0] < framed[i]->columns[1] &&
           words.senses == framed[i + 1]->words.senses && !words.has(Sense::unknown) &&
           (!words.has(Sense::game) || words.has(Sense::ball));
  };
  for (std::size_t i = 0; i < framed.size(); ++i) {
    if (i > 0 && paired(i - 1)) continue;
    // The balls of a frame are headed alike, but for a number, a letter or a word such as `first`.
    const auto alike = [&](const Strand* other) {
      const std::string& a = framed[i]->words.letters;
      const std::string& b = other->words.letters;
      return other->words.senses == framed[i]->words.senses || other->words.ordinal() > 0 ||
             !other->words.known() ||
             (a.size() == b.size() && a.substr(0, a.size() - 1) == b.substr(0, b.size() - 1));
    };
    std::vector<const Strand*> balls{framed[i]};
    if (!paired(i)) proposals.push_back(by_frame(sample, balls));
    for (std::size_t next = i + 1;
         next < std::min(i + 7, framed.size()) && balls.size() < most_frame_balls; ++next) {
      if (!alike(framed[next])) continue;
      balls.push_back(framed[next]);
      std::ranges::stable_sort(balls, {}, [&](const Strand* strand) {
        return numbers_in(sample.headings[strand->columns[0]].text);
      });
      proposals.push_back(by_frame(sample, balls));
    }
  }
  return proposals;
}

void apply(Sample& sample, const Proposal& proposal, int game) {
  for (const auto& [column, field] : proposal.boxes)
    sample.assign(column, field.role, game, field.frame, field.ball);
}

// A row of leaves may stand beneath each game, and one of running totals beneath or above.
Fit find_extent(Sample& sample) {
  const bool leaves = find_leave_rows(sample);
  Fit best = sample.run();
  if (sample.layout.second_row == Role::leave) return best;
  std::pair chosen{Extent::row, Role::running_total};
  for (const auto& way : {std::pair{Extent::two_rows, Role::running_total},
                          {Extent::two_rows, Role::frame_score},
                          {Extent::totals_first, Role::running_total}}) {
    // Only a row with no marks can be one.
    if (std::ranges::all_of(sample.rows, [](const Row* row) { return has_marks(*row); })) break;
    std::tie(sample.layout.game, sample.layout.second_row) = way;
    Fit trial = sample.run();
    if (trial.worth() <= best.worth() || (trial.second_rows == 0 && trial.junk >= best.junk))
      continue;
    best = std::move(trial);
    chosen = way;
  }
  std::tie(sample.layout.game, sample.layout.second_row) = chosen;
  // Running totals may have stood in their way.
  return !leaves && chosen.first != Extent::row && find_leave_rows(sample) ? sample.run() : best;
}

// A strand that is nearly long enough has a heading missing, and its games must not pass unread.
void note_gap(Sample& sample, const std::vector<Strand>& strands) {
  for (const Strand& strand : strands) {
    if (strand.all < ten - 2 || !may_hold_balls(sample, strand)) continue;
    const auto scores = [&](std::size_t column) {
      return sample.profiles[column].mostly(&Profile::scores) &&
             sample.profiles[column].numbers == sample.profiles[column].filled;
    };
    if (!strand.columns.empty() && strand.words.letters.empty() &&
        std::ranges::all_of(strand.columns, scores) && strand.all == strand.columns.size())
      continue;
    sample.layout.doubt =
        fmt::format("the headings count {} frames or balls, and number {} is missing or mistyped",
                    strand.all, strand.columns.size() + 1);
  }
}

}  // namespace

bool find_frames(Sample& sample) {
  const std::vector<Strand> strands = sample.strands();
  std::vector<Proposal> proposals = propose(sample, strands);
  if (proposals.empty()) note_gap(sample, strands);
  if (proposals.empty()) return false;
  const auto before = std::pair(sample.layout, sample.open);
  for (Proposal& proposal : proposals) {
    apply(sample, proposal, 0);
    for (const std::size_t column : sample.open_columns()) sample.assign(column, Role::ignore);
    if (proposals.size() > 1) proposal.trial = sample.run(true);
    std::tie(sample.layout, sample.open) = before;
  }
  // Flags of 0 and 1 are legal games too, and so tell less.
  const auto claim = [](const Proposal& each) {
    return std::tuple(2 * each.trial.legal + each.trial.faulty + 3 * each.trial.telling +
                          (each.plain ? each.trial.legal : 0),
                      each.plain, each.boxes.size());
  };
  const Proposal& best = *std::ranges::max_element(proposals, {}, claim);
  std::vector<const Proposal*> games{&best};
  std::set<std::size_t> taken;
  const auto take = [&](const Proposal& each) {
    if (std::ranges::any_of(each.boxes, [&](const auto& box) { return taken.contains(box.first); }))
      return false;
    for (const auto& box : each.boxes) taken.insert(box.first);
    return true;
  };
  take(best);
  for (const Proposal& other : proposals) {
    const auto width = [](const Proposal& each) {
      return std::ranges::count(each.boxes, 1, [](const auto& box) { return box.second.frame; });
    };
    if (other.letters == best.letters && width(other) == width(best) && take(other))
      games.push_back(&other);
  }
  for (const Proposal& other : proposals) {
    if (other.trial.telling > 0 && other.trial.legal >= std::max(best.trial.legal, 1) &&
        take(other))
      games.push_back(&other);
  }
  std::ranges::sort(games, {}, [](const Proposal* game) { return game->boxes[0].first; });
  for (int number = 0; const Proposal* game : games)
    apply(sample, *game, games.size() > 1 ? ++number : 0);

  // Weeks are numbered as frames are.
  const Fit trial = find_extent(sample);
  const bool bare = best.letters.empty() || !best.plain;
  const int filled = trial.legal + trial.faulty + trial.junk;
  const bool cards =
      trial.legal == 0 && std::ranges::any_of(sample.profiles, [](const Profile& cells) {
        return cells.mostly(&Profile::cards);
      });
  if (filled == 0
          ? best.plain && !cards
          : trial.telling > 0 || (!cards && (trial.junk == 0 || trial.legal >= trial.junk) &&
                                  (!bare || trial.second_rows > 0 || sample.has_right_total()))) {
    // Another game, which is headed as these are.
    std::vector<Strand> rest = sample.strands();
    std::erase_if(rest, [&](const Strand& strand) {
      return bare || strand.words.letters != best.letters || !strand.words.has(Sense::game);
    });
    note_gap(sample, rest);
    return true;
  }
  std::tie(sample.layout, sample.open) = before;
  if (filled > 0 && !cards)
    sample.layout.doubt = "the columns are numbered as frames are, and hold other numbers";
  return false;
}

}  // namespace tenpin
