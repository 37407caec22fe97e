#include <algorithm>
#include <array>
#include <tests/known/known.hpp>

namespace known {
namespace {

std::mt19937 seeded(std::span<const std::uint8_t> bytes) {
  std::uint32_t seed = 1;
  for (const std::uint8_t byte : bytes) seed = seed * 31 + byte;
  return std::mt19937(seed);
}

std::vector<Game> make_games(Choices& choices, std::size_t most, oracle::Rules rules) {
  const std::array names{"Ann", "Bo Li", "Zoë",     "'t Hooft", "O'Neil",
                         "Max", "山田",  "Kim Sum", "Mary-Jo"};
  const std::size_t series = 1 + choices.below(3);
  const std::size_t first = choices.below(names.size());
  std::vector<Game> games;
  for (std::size_t bowler = 0, count = 1 + choices.below(std::max<std::size_t>(most / series, 1));
       bowler < count; ++bowler) {
    const int handicap = 11 + static_cast<int>(choices.below(60));
    for (std::size_t number = 1; number <= series; ++number) {
      Game& game =
          games.emplace_back(make_game(choices, names[(first + bowler) % names.size()], rules));
      game.number = static_cast<int>(number);
      game.handicap = handicap;
      game.year += static_cast<int>(bowler / names.size());
    }
  }
  return games;
}

std::string join(const std::vector<Row>& rows, const std::string& separator, const std::string& end,
                 bool csv, const std::string& edge = "") {
  std::string text;
  for (const Row& row : rows) {
    text += row.empty() ? "" : edge;
    for (const Cell& cell : row) {
      const bool quoted =
          csv && cell.kind != Cell::Kind::heading && cell.text.find(separator) != std::string::npos;
      text.append(&cell == row.data() ? "" : separator)
          .append(quoted ? '"' + cell.text + '"' : cell.text);
    }
    text.append(row.empty() ? "" : edge).append(end);
  }
  return text;
}

}  // namespace

Choices::Choices(std::span<const std::uint8_t> bytes) : bytes_(bytes), random_(seeded(bytes)) {}

std::size_t Choices::below(std::size_t count) {
  if (bytes_.empty() || count > 256) return random_() % count;
  const std::size_t byte = bytes_.front();
  bytes_ = bytes_.subspan(1);
  return byte % count;
}

std::string Game::card(const std::string& between) const {
  std::string text;
  for (const oracle::Frame& frame : frames)
    text.append(text.empty() ? "" : between).append(frame.marks);
  return text;
}

std::size_t boxes_in(int frame, oracle::Rules rules) {
  std::size_t most = 0;
  for (const oracle::Frame& legal : oracle::legal_frames(frame, rules))
    most = std::max(most, legal.balls.size());
  return most;
}

std::string mark_of(const oracle::Frame& frame, std::size_t ball) {
  std::string rest = frame.marks;
  for (std::size_t i = 0;; ++i) {
    const std::size_t size = frame.balls[i] >= 10 && rest[0] == '1' ? 2 : 1;
    if (i == ball) return rest.substr(0, size);
    rest.erase(0, size);
  }
}

bool make_a_game(const oracle::Balls& balls, oracle::Rules rules) {
  const auto is_whole = [&](oracle::Balls some) {
    while (!oracle::can_be_bowled(some, rules) && some.back() == 0) some.pop_back();
    return oracle::can_be_bowled(some, rules) && oracle::running_totals(some, rules).size() == 10;
  };
  oracle::Balls unpadded;
  oracle::Balls rest = balls;
  for (int frame = 1; frame < 10 && rest.size() > boxes_in(1, rules); ++frame) {
    const auto after = std::ssize(oracle::after_frame(rest, rules));
    unpadded.insert(unpadded.end(), rest.begin(), rest.end() - after);
    rest.erase(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(boxes_in(1, rules)));
  }
  unpadded.insert(unpadded.end(), rest.begin(), rest.end());
  return is_whole(balls) || is_whole(unpadded);
}

// Good bowlers are common, so that high totals are.
Game make_game(Choices& choices, const std::string& name, oracle::Rules rules) {
  Game game{name};
  const std::size_t strikes = choices.below(10);
  for (int number = 1; number <= 10; ++number) {
    const auto& legal = oracle::legal_frames(number, rules);
    const oracle::Frame* frame =
        &legal[choices.below(10) < strikes ? 0 : choices.below(legal.size())];
    // In pin counts a miss after a short frame could be padding, which is rightly an error.
    const bool after_short = number > 1 && (game.balls.back() == 10 ||
                                            game.frames.back().balls.size() < boxes_in(1, rules));
    if (frame->balls[0] == 0 && after_short) frame = &legal[0];
    // So are ten counts of 10, which may be ten frames of 1 and 0.
    if (rules == oracle::Rules::current_frame && number == 10 && game.balls == oracle::Balls(9, 10))
      frame = &legal[legal.size() - 1];
    game.frames.push_back(*frame);
    game.balls.insert(game.balls.end(), frame->balls.begin(), frame->balls.end());
  }
  game.running = oracle::running_totals(game.balls, rules);
  return game;
}

File make_file(Choices& choices, std::size_t most_games, bool slip, oracle::Rules rules) {
  enum Source { csv, more_csv, markdown, xlsx, ods, lines, more_lines, tree, more_trees, count };
  const auto source = static_cast<Source>(choices.below(count));
  // The games take many choices, so they have a generator of their own and leave the bytes to the
  // layout.
  const std::array seed{static_cast<std::uint8_t>(choices.below(256)),
                        static_cast<std::uint8_t>(choices.below(256)),
                        static_cast<std::uint8_t>(choices.below(256))};
  Choices for_games(seed);
  File file{.rules = rules, .games = make_games(for_games, most_games, rules)};
  if (source >= tree) {
    write_tree(choices, file, slip);
    return file;
  }
  std::string separator = source == markdown ? " | " : choices.any({",", ";", "\t"});
  Grid grid =
      source >= lines ? lay_out_lines(choices, file, separator) : lay_out_table(choices, file);
  if (slip) slip_in(choices, grid, file, separator == ";" ? ',' : ';');
  if (source == xlsx || source == ods) {
    file.bytes = source == xlsx ? write_xlsx(grid.rows) : write_ods(grid.rows);
    file.what += source == xlsx ? ", in xlsx\n" : ", in ods\n";
    file.what += join(grid.rows, ";", "\n", false);
    return file;
  }
  const auto header =
      std::ranges::find_if(grid.rows, [](const Row& row) { return row.size() > 1; });
  if (source == markdown && header != grid.rows.end())
    grid.rows.insert(header + 1, Row(header->size(), {"---"}));
  file.bytes = join(grid.rows, separator, choices.any({"\n", "\r\n"}), source < markdown,
                    source == markdown ? "|" : "");
  return file;
}

}  // namespace known
