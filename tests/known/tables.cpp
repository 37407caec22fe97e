// Games as the rows of a table, in each layout, with headings and other columns chosen at random.
#include <algorithm>
#include <functional>
#include <tests/known/known.hpp>

namespace known {
namespace {

using Kind = Cell::Kind;
using Series = std::span<const Game>;
using std::to_string;

// Columns that stay side by side.
struct Block {
  std::vector<std::string> headings;
  std::function<Row(Series)> cells;
};

Cell figure(int value) { return {to_string(value), Kind::figure}; }

int sum(Series games) {
  int total = 0;
  for (const Game& game : games) total += game.running.back();
  return total;
}

std::vector<std::string> numbered(const std::string& before, const std::string& after = "",
                                  int count = 10) {
  std::vector<std::string> headings;
  for (int i = 1; i <= count; ++i)
    headings.push_back(std::string(before).append(to_string(i)).append(after));
  return headings;
}

Row frame_cells(const Game& game) {
  Row row;
  for (const oracle::Frame& frame : game.frames) row.push_back({frame.marks, Kind::balls});
  return row;
}

// A box for each ball that a frame may have, as marks or as pin counts.
Row box_cells(const Game& game, oracle::Rules rules, bool marks, bool late_strike) {
  Row row;
  for (const oracle::Frame& frame : game.frames) {
    const std::size_t end = row.size() + boxes_in(&frame == &game.frames.back() ? 10 : 1, rules);
    if (late_strike && frame.marks == "X") row.push_back({"", Kind::balls});
    for (std::size_t i = 0; i < frame.balls.size(); ++i)
      row.push_back({marks ? mark_of(frame, i) : to_string(frame.balls[i]), Kind::balls});
    row.resize(end, {"", Kind::balls});
  }
  return row;
}

class Table {
 public:
  Table(Choices& choices, File& file) : choices_(choices), file_(file) {}

  Grid lay_out() {
    enum Layout {
      frames,
      balls,
      rolls,
      cards,
      two_rows,
      paper,
      across,
      per_frame,
      per_ball,
      totals,
      count
    };
    const std::size_t layout = choices_.below(count);
    file_.what = "table layout " + to_string(layout);
    if (choices_.one_in(3))
      grid_.rows = {{{choices_.any({"Tuesday league", "Week 9", "Scores of 2026-09-01"})}}, {}};
    if (layout == per_frame || layout == per_ball) return by_parts(layout == per_ball);
    const bool series_a_row = layout == across || layout == totals;
    if (series_a_row) {
      add_games_across(layout == totals);
    } else {
      add_game(layout == balls, layout == rolls, layout == cards, layout == paper);
      add_totals(layout == frames || layout == balls);
    }
    add_labels(!series_a_row, layout == paper);
    const bool beneath = layout == two_rows || layout == paper;
    const bool sums = !series_a_row && has_total_ && choices_.one_in(3);
    const bool name_once = !series_a_row && choices_.one_in(3);
    for (Series rest = file_.games; !rest.empty();) {
      const Series series = rest.first(series_size());
      rest = rest.subspan(series.size());
      for (std::size_t i = 0; i < (series_a_row ? 1 : series.size()); ++i) {
        if (layout == paper || (i == 0 && series.data() == file_.games.data())) add_header();
        add_row(series_a_row ? series : series.subspan(i, 1), name_once && i > 0);
        if (beneath) add_running_totals(series[i]);
      }
      if (sums && series.size() > 1) add_series_row(series);
    }
    return grid_;
  }

 private:
  [[nodiscard]] std::size_t series_size() const {
    return static_cast<std::size_t>(file_.games.back().number);
  }

  void add_game(bool balls, bool rolls, bool cards, bool paper) {
    const oracle::Rules rules = file_.rules;
    const int each = static_cast<int>(boxes_in(1, rules));
    const int boxes = 9 * each + static_cast<int>(boxes_in(10, rules));
    if (cards) {
      const std::string between = choices_.any({",", " ", ""});
      blocks_.push_back({{choices_.any({"Card", "scorecard", "Marks"})}, [=](Series games) {
                           return Row{{games[0].card(between), Kind::balls}};
                         }});
    } else if (rolls) {
      blocks_.push_back(
          {numbered(choices_.any({"Roll ", "ball_", "R"}), "", boxes), [=](Series games) {
             Row row(static_cast<std::size_t>(boxes), {"", Kind::balls});
             for (std::size_t i = 0; i < games[0].balls.size(); ++i)
               row[i].text = to_string(games[0].balls[i]);
             return row;
           }});
    } else if (balls || paper) {
      const std::string frame = choices_.any({"f", "Frame ", "F"});
      const std::string ball = choices_.any({"_t", " Ball ", "B"});
      std::vector<std::string> headings;
      for (int i = 0; i < boxes; ++i) {
        const int number = std::min(i / each + 1, 10);
        const int place = i - each * (number - 1) + 1;
        headings.push_back(
            !paper
                ? std::string(frame).append(to_string(number)).append(ball).append(to_string(place))
            : place == 1 ? to_string(number)
                         : "");
      }
      const bool marks = paper || choices_.one_in(2);
      const bool late = paper && choices_.one_in(2);
      blocks_.push_back(
          {headings, [=](Series games) { return box_cells(games[0], rules, marks, late); }});
    } else {
      blocks_.push_back({numbered(choices_.any({"F", "Frame ", "", "frame_"})),
                         [](Series games) { return frame_cells(games[0]); }});
    }
  }

  void add_totals(bool may_run) {
    if (may_run && choices_.one_in(3)) {
      const int count = choices_.one_in(2) ? 9 : 10;
      const bool framed = choices_.one_in(2);
      blocks_.push_back({framed ? numbered("Frame", "Score", count) : numbered("Score", "", count),
                         [=](Series games) {
                           Row row;
                           for (const int total :
                                std::span(games[0].running).first(static_cast<std::size_t>(count)))
                             row.push_back(figure(total));
                           return row;
                         }});
    }
    const std::size_t kind = choices_.below(4);
    has_total_ = kind == 1;
    // A heading that says nothing needs a few rows to show what it is.
    const bool may_be_odd =
        file_.games.size() > 3 &&
        std::ranges::all_of(file_.games, [](const Game& game) { return game.running.back() > 30; });
    const std::string heading = kind == 2 && may_be_odd
                                    ? choices_.any({"Result", "Summe", "Pins"})
                                    : choices_.any({"Total", "score", "Game Total"});
    if (kind == 1 || kind == 2)
      blocks_.push_back({{heading}, [](Series games) { return Row{figure(sum(games))}; }});
    if (kind == 3) add_handicap("Scratch");
  }

  void add_handicap(const std::string& scratch) {
    blocks_.push_back({{scratch, choices_.any({"Hdcp", "Handicap"}), "Total"}, [](Series games) {
                         const int handicap = games[0].handicap;
                         return Row{figure(sum(games)), figure(handicap),
                                    figure(sum(games) + handicap * static_cast<int>(games.size()))};
                       }});
  }

  void add_games_across(bool only_totals) {
    file_.has_balls = !only_totals;
    const bool cards = choices_.one_in(2);
    for (std::size_t i = 0; i < series_size(); ++i) {
      const std::string number = to_string(i + 1);
      if (only_totals || cards) {
        blocks_.push_back({{"Game " + number}, [=](Series games) {
                             return Row{only_totals ? figure(games[i].running.back())
                                                    : Cell{games[i].card(), Kind::balls}};
                           }});
      } else {
        blocks_.push_back(
            {numbered("G" + number + " F"), [=](Series games) { return frame_cells(games[i]); }});
      }
    }
    if (choices_.one_in(2)) return add_handicap("Series");
    blocks_.push_back({{"Series"}, [](Series games) { return Row{figure(sum(games))}; }});
  }

  void add_labels(bool numbered_games, bool paper) {
    const auto add = [&](const std::string& heading, const std::function<Row(Series)>& cells) {
      const std::size_t place = paper ? 0 : choices_.below(blocks_.size() + 1);
      blocks_.insert(blocks_.begin() + static_cast<std::ptrdiff_t>(place), {{heading}, cells});
    };
    add(choices_.any({"Name", "player", "BOWLER"}), [](Series games) {
      return Row{{games[0].name, Kind::name}};
    });
    if (choices_.one_in(3))
      add("Date", [](Series games) { return Row{{to_string(games[0].year) + "-09-01"}}; });
    if (choices_.one_in(3))
      add(choices_.any({"Lane", "Shoes"}),
          [](Series games) { return Row{{to_string(games[0].handicap % 7 + 3)}}; });
    if (choices_.one_in(3) && numbered_games)
      add("Game", [](Series games) { return Row{{to_string(games[0].number)}}; });
    if (choices_.one_in(3))
      add("Notes", [](Series games) {
        return Row{{games[0].balls[0] % 3 == 0 ? "new ball, dry lanes" : ""}};
      });
  }

  void add_header() {
    Row& row = grid_.rows.emplace_back();
    for (const Block& block : blocks_) {
      for (const std::string& heading : block.headings) row.push_back({heading, Kind::heading});
    }
    header_ = row;
  }

  void add_row(Series games, bool no_name) {
    Row& row = grid_.rows.emplace_back();
    for (const Block& block : blocks_) {
      for (const Cell& cell : block.cells(games))
        row.push_back(no_name && cell.kind == Kind::name ? Cell{"", Kind::name} : cell);
    }
    game_row_ = row;
  }

  void add_running_totals(const Game& game) {
    Row row(header_.size());
    for (std::size_t i = 0, frame = 0; i < row.size(); ++i) {
      if (game_row_[i].kind == Kind::balls && !header_[i].text.empty())
        row[i] = figure(game.running[frame++]);
    }
    grid_.rows.push_back(row);
  }

  void add_series_row(Series series) {
    Row row(header_.size());
    for (std::size_t i = 0; i < row.size(); ++i) {
      if (game_row_[i].kind == Kind::name) row[i] = {"Series"};
      if (game_row_[i].kind == Kind::figure &&
          header_[i].text.find_first_of("0123456789") == std::string::npos)
        row[i] = figure(sum(series));
    }
    grid_.rows.push_back(row);
  }

  Grid by_parts(bool balls) {
    const bool running = !balls && choices_.one_in(2);
    std::vector<std::string> headings{"bowler", "game_no", "frame_no"};
    for (const char* heading : balls ? std::vector{"ball", "pins"}
                                     : std::vector{"first_ball", "second_ball", "third_ball"})
      headings.emplace_back(heading);
    if (running) headings.emplace_back("running");
    blocks_ = {{headings, {}}};
    add_header();
    for (const Game& game : file_.games) {
      for (std::size_t frame = 0; frame < 10; ++frame) {
        const Row start{{game.name, Kind::name}, {to_string(game.number)}, {to_string(frame + 1)}};
        Row row = start;
        for (std::size_t ball = 0; const int pins : game.frames[frame].balls) {
          if (balls) (row = start).push_back({to_string(++ball)});
          row.push_back({to_string(pins), Kind::balls});
          if (balls) grid_.rows.push_back(row);
        }
        row.resize(6, {"", Kind::balls});
        if (running) row.push_back(figure(game.running[frame]));
        if (!balls) grid_.rows.push_back(row);
      }
    }
    return grid_;
  }

  Choices& choices_;
  File& file_;
  Grid grid_;
  std::vector<Block> blocks_;
  Row header_;
  Row game_row_;
  bool has_total_ = false;
};

}  // namespace

Grid lay_out_table(Choices& choices, File& file) { return Table(choices, file).lay_out(); }

}  // namespace known
