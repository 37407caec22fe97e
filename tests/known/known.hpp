// Whole files whose answers are known, written in every layout, and the same files after one slip.
// Their games and totals come from the oracle; nothing here calls the library.
#pragma once

#include <cstdint>
#include <oracle/oracle.hpp>
#include <random>
#include <span>
#include <string>
#include <vector>

namespace known {

/// Turns bytes into choices, so that a fuzzer can steer them and RapidCheck can shrink them. Past
/// the last byte it goes on from a generator that they seed.
class Choices {
 public:
  explicit Choices(std::span<const std::uint8_t> bytes);

  /// From 0 to `count` - 1.
  std::size_t below(std::size_t count);
  bool one_in(std::size_t count) { return below(count) == count - 1; }
  std::string any(std::initializer_list<const char*> texts) {
    return texts.begin()[below(texts.size())];
  }

 private:
  std::span<const std::uint8_t> bytes_;
  std::mt19937 random_;
};

struct Game {
  std::string name;
  std::vector<oracle::Frame> frames{};
  oracle::Balls balls{};
  std::vector<int> running{};
  int number = 1;  ///< In its bowler's series.
  int handicap = 0;
  int year = 2026;  ///< A bowler who comes round again does so a year later.

  [[nodiscard]] std::string card(const std::string& between = ",") const;
};

struct Cell {
  enum class Kind { label, heading, name, balls, figure };

  std::string text;
  Kind kind = Kind::label;
};

using Row = std::vector<Cell>;

/// What became of a file's one slip.
enum class Slip {
  none,
  harmless_or_error,  ///< There must be an error, or else the right games.
  error,              ///< There must be an error.
};

struct File {
  std::string bytes{};
  oracle::Rules rules = oracle::Rules::tenpin;
  std::vector<Game> games{};
  bool named = true;
  bool has_balls = true;
  Slip slip = Slip::none;
  std::string what{};  ///< The layout and the slip, for a failure's message.
};

/// A file of up to `most_games` games, with one slip if asked. A slip that would make another
/// consistent file is left out: slips.cpp lists those.
File make_file(Choices& choices, std::size_t most_games, bool slip,
               oracle::Rules rules = oracle::Rules::tenpin);

// The parts of make_file().

Game make_game(Choices& choices, const std::string& name, oracle::Rules rules);
/// The most balls in a frame, numbered from 1.
std::size_t boxes_in(int frame, oracle::Rules rules);
/// The mark of one of a frame's balls.
std::string mark_of(const oracle::Frame& frame, std::size_t ball);
/// Whether pin counts are a whole game, with or without a 0 in each empty box.
bool make_a_game(const oracle::Balls& balls, oracle::Rules rules);

struct Grid {
  std::vector<Row> rows{};
  bool by_position = true;  ///< A cell means what its column says. Otherwise its row is a line.
};

Grid lay_out_table(Choices& choices, File& file);
Grid lay_out_lines(Choices& choices, File& file, std::string& separator);
void write_tree(Choices& choices, File& file, bool slip);
/// `other` is a separator that the file does not use.
void slip_in(Choices& choices, Grid& grid, File& file, char other);
/// A recorded figure that no reading of its game gives.
std::string altered(Choices& choices, const std::string& figure);
std::string misspelt(Choices& choices, std::string word);
std::string write_xlsx(const std::vector<Row>& rows);
std::string write_ods(const std::vector<Row>& rows);

}  // namespace known
