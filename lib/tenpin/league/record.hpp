// What reading a file yields: a stream of checked records.
#pragma once

#include <functional>
#include <tenpin/layouts/saved.hpp>

namespace tenpin {

/// Its views last while the sink runs.
struct Record {
  enum class Kind {
    game,      ///< Legal or not. Each gets one answer from `score`.
    no_balls,  ///< A game of which only the total is recorded.
    remark,    ///< Findings that belong to no game, or to one that has gone by.
    aside,     ///< A line, a row or a sheet with no game.
  };

  /// How much of a game the file has given before.
  enum class Repeats { none, total, all };

  Kind kind = Kind::game;
  std::uint64_t line = 0;
  std::string_view sheet{};
  std::optional<Game> game{};
  Annotations annotations{};
  Labels labels{};            ///< Its name is as written, and the annotations' is the one to use.
  std::string_view number{};  ///< The game's, as written.
  std::vector<Finding> findings{};
  std::optional<int> recorded_total{};  ///< Of a game with no balls, without any handicap.
  std::uint64_t occasion = 0;  ///< A hash. A bowler's games with the same one are a series.
  bool dated = false;          ///< That occasion is a day, and so the same in any file.
  Repeats repeats = Repeats::none;
  std::string_view text{};  ///< Where a record is a line, that line.
  std::string_view use{};   ///< How an aside was taken.
  bool more = false;  ///< Its line holds more than a name, a game and a comment, or is set aside.
  Written written{};  ///< Only of a game whose balls or total have a finding.
};

/// Where a file's records go.
struct RecordSink {
  std::function<void(Record&)> take;
  /// If set, strict cards may come here in bulk, and get no records.
  std::function<void(std::span<const std::uint16_t>)> totals{};
  /// The same, where only their number is wanted.
  bool only_count = false;
};

}  // namespace tenpin
