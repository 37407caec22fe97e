// Games are bowled pin by pin and written in each way that records leaves. They must come back.
#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <props/generators.hpp>
#include <random>
#include <tests/support/checks.hpp>

namespace tenpin::testing {
namespace {

struct Shot {
  int frame;
  int ball;
  int pins;
  std::string mark;
  std::vector<int> left;
};

using Shots = std::vector<Shot>;

// The first frame is no strike, so that every game shows a list of pins.
Shots bowl(std::mt19937& random) {
  Shots shots;
  std::vector<int> standing;
  for (Game game; !game.over();) {
    const State state = game.state();
    if (state.fresh_rack) standing = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10};
    std::shuffle(standing.begin(), standing.end(), random);
    const std::size_t left = shots.empty()       ? 3
                             : random() % 3 == 0 ? 0
                                                 : random() % (random() % 4 == 0 ? 11 : 4);
    standing.resize(std::min(left, standing.size()));
    std::ranges::sort(standing);
    const int pins = state.standing - static_cast<int>(standing.size());
    shots.push_back({state.frame, state.ball, pins, std::string(next_mark(game, pins)), standing});
    (void)game.roll(pins);
  }
  return shots;
}

enum class Way {
  typed,
  brackets,
  row_beneath,
  frame_columns,
  ball_columns,
  ball_rows,
  alone,
  json_balls,
  json_frames,
  json_alone
};

// Whether a way records only the first leave of each frame.
bool is_by_frame(Way way) {
  return way == Way::row_beneath || way == Way::frame_columns || way == Way::json_frames;
}

std::string numbered(std::string_view pattern, bool balls = false) {
  std::string text;
  for (int frame = 1; frame <= 10; ++frame) {
    for (int ball = 1; ball <= (!balls ? 1 : frame < 10 ? 2 : 3); ++ball)
      text += fmt::format(fmt::runtime(pattern), frame, ball);
  }
  return text;
}

std::string header(Way way, std::string_view word) {
  if (way == Way::ball_rows) return fmt::format("Name;Game;Frame;Ball;Pins;{}\n", word);
  if (way == Way::alone) return "Name;Game;Frame;Ball;Standing\n";
  if (way == Way::ball_columns)
    return "Name" + numbered(";F{0}B{1}", true) +
           numbered(fmt::format(";F{{0}}B{{1}} {}", word), true) + '\n';
  if (way == Way::frame_columns)
    return "Name" + numbered(fmt::format(";F{{0}};{} {{0}}", word)) + '\n';
  return way == Way::typed || way >= Way::json_balls ? "" : "Name" + numbered(";F{0}") + '\n';
}

std::string write(const Shots& shots, int number, Way way, std::string_view word,
                  std::string_view gap) {
  std::vector<std::string> marks(10), brackets(10), firsts(10), counts(21), leaves(21), items;
  std::string rows;
  for (const Shot& shot : shots) {
    const auto frame = static_cast<std::size_t>(shot.frame - 1);
    const std::size_t box = 2 * frame + static_cast<std::size_t>(shot.ball) - 1;
    const std::string left =
        fmt::format("{}", fmt::join(shot.left, way >= Way::json_balls ? "," : gap));
    marks[frame] += shot.mark;
    if (!left.empty()) brackets[frame] += fmt::format(" ({})", left);
    if (firsts[frame].empty()) firsts[frame] = left;
    counts[box] = std::to_string(shot.pins);
    leaves[box] = left;
    rows += fmt::format("Ann;{};{};{};{}{}\n", number, shot.frame, shot.ball,
                        way == Way::alone ? "" : counts[box] + ';', left);
    items.push_back(
        fmt::format(R"({{{}"standing":[{}]}})",
                    way == Way::json_alone ? "" : fmt::format(R"("pins":{},)", shot.pins), left));
  }
  if (way == Way::ball_rows || way == Way::alone) return rows;
  if (way == Way::ball_columns)
    return fmt::format("Ann;{};{}\n", fmt::join(counts, ";"), fmt::join(leaves, ";"));
  if (way == Way::row_beneath)
    return fmt::format("Ann;{}\n{};{}\n", fmt::join(marks, ";"), word, fmt::join(firsts, ";"));
  for (std::size_t i = 0; i < marks.size(); ++i) {
    marks[i] = way == Way::json_frames
                   ? fmt::format(R"({{"marks":"{}","leave":[{}]}})", marks[i], firsts[i])
                   : marks[i] + (way == Way::frame_columns ? ';' + firsts[i] : brackets[i]);
  }
  if (way >= Way::json_balls)
    return fmt::format(R"({{"name":"Ann","{}":[{}]}})"
                       "\n",
                       way == Way::json_frames ? "frames" : "shots",
                       fmt::join(way == Way::json_frames ? marks : items, ","));
  return fmt::format("Ann{}{}\n", way == Way::typed ? ": " : ";",
                     fmt::join(marks, way == Way::typed ? "," : ";"));
}

struct File {
  Way way = static_cast<Way>(*between(0, static_cast<int>(Way::json_alone)));
  std::string word = *rc::gen::element<std::string>("Leave", "Pins standing", "Zork");
  std::string gap = *rc::gen::element<std::string>("-", " ", ",");
  std::mt19937 random{*rc::gen::noShrink(rc::gen::arbitrary<std::uint32_t>())};
  std::vector<Shots> games{bowl(random), bowl(random), bowl(random)};

  [[nodiscard]] std::string text() const {
    std::string text = header(way, word);
    for (int number = 0; const Shots& game : games) text += write(game, ++number, way, word, gap);
    RC_LOG() << text;
    return text;
  }
};

RC_GTEST_PROP(Leaves, ComeBackFromEveryLayoutAndFromTheSheetNotation, ()) {
  const File made;
  const std::string text = made.text();
  FileResult file = read_bytes(text);
  RC_ASSERT(file.errors == 0U && file.games == made.games.size());
  if (file.layout)
    RC_ASSERT(read_bytes(text, under(layout_text(*file.layout))).records == file.records);
  std::erase_if(file.records, [](const Kept& record) { return !record.game; });
  for (std::size_t game = 0; game < made.games.size(); ++game) {
    const Kept& record = file.records[game];
    RC_ASSERT(record.game->balls().size() == made.games[game].size());
    int recorded = 0;  // The last frame with a leave.
    for (std::size_t i = 0; const Shot& shot : made.games[game]) {
      const bool written =
          !shot.left.empty() &&
          (std::exchange(recorded, shot.frame) != shot.frame || !is_by_frame(made.way));
      RC_ASSERT(record.game->balls()[i] == shot.pins);
      RC_ASSERT(record.annotations.leaves[i++].pins() ==
                (written ? shot.left : std::vector<int>()));
    }
    const Reading again = read_game(write_game(*record.game, {Notation::sheet}, record.annotations),
                                    {Notation::sheet});
    RC_ASSERT(again.diagnostics.empty() && again.annotations == record.annotations);
  }
}

RC_GTEST_PROP(Leaves, OneThatIsWrongIsOneFinding, ()) {
  File made;
  RC_PRE(made.way != Way::alone && made.way != Way::json_alone);
  std::vector<int>& left = made.games[made.random() % 3][0].left;
  const int fault = *between(0, 2);
  if (fault == 0) left.pop_back();
  if (fault > 0) left.back() = fault == 1 ? left[0] : 11;
  const FileResult file = read_bytes(made.text());
  RC_ASSERT(file.errors == 1U);
  for (const Kept& record : file.records) {
    for (const Finding& finding : record.findings) RC_ASSERT(finding.code == Code::wrong_leave);
  }
}

}  // namespace
}  // namespace tenpin::testing
