// Who bowled, and what is remembered of them while a file is read.
#pragma once

#include <memory>
#include <tenpin/layouts/entry.hpp>
#include <tenpin/notation/text.hpp>
#include <unordered_map>

namespace tenpin {

/// Names that differ only in case, spacing or a note in brackets have the same key.
[[nodiscard]] std::string bowler_key(std::string_view name);

/// What some rows come to, for the sum that may follow them.
struct Subtotal {
  std::vector<Basis> by_game;  ///< By place in the row.
  Basis all;
  std::uint64_t block = 0;  ///< In which it began.

  void clear() {
    by_game.clear();
    all = {};
  }
};

/// A game of a bowler's latest occasion.
struct Numbered {
  int number;
  int total;
  std::optional<Game> game;
  std::size_t tag;
  std::uint64_t table;
};

struct Member {
  std::size_t index = 0;  ///< In order of first appearance.
  bool listed = true;     ///< The layout allows them.
  Habits habits{};
  std::unique_ptr<Finding> trusted{};  ///< About the first `10` that the habits settled.

  std::uint64_t named = 0;     ///< The occasion that the file last named for them.
  std::uint64_t occasion = 0;  ///< That, or a later one that their games' numbers began.
  std::vector<Numbered> numbered{};
  std::size_t unnumbered = 0;

  Subtotal since_sum{};
  Subtotal series{};
  Basis since_figure{};  ///< Since the last series that stood beside a game.
  std::unique_ptr<std::pair<double, Finding>>
      promised{};  ///< Such a series, whose games may follow.
};

/// A name as it is written, with its accents composed, and whose it is.
struct Named {
  std::string name;
  Member* bowler = nullptr;
};

class Bowlers {
 public:
  explicit Bowlers(const FileOptions& options);

  /// It lasts as long as this object.
  [[nodiscard]] const Named& find(std::string_view name);

 private:
  std::set<std::string> listed_;
  std::deque<Member> all_;
  std::unordered_map<std::string, Member*> by_key_;
  std::unordered_map<std::string, Named, TextHash, std::equal_to<>> by_name_;
};

}  // namespace tenpin
