// A game as its own text gives it, before the rest of the file has had its say.
#pragma once

#include <memory>
#include <tenpin/notation/reading.hpp>

namespace tenpin {

/// How a player writes, which may tell what they mean by a frame `10`.
struct Habits {
  bool strikes_as_x =
      false;  ///< In frames 1 to 9. The tenth shows nothing: `101010` is hard to read.
  bool misses_as_dash = false;
  bool misses_as_zero = false;  ///< Other than in a `10`.

  void add(const Habits& other) {
    strikes_as_x |= other.strikes_as_x;
    misses_as_dash |= other.misses_as_dash;
    misses_as_zero |= other.misses_as_zero;
  }
  [[nodiscard]] bool make_ten_one_pin() const {
    return strikes_as_x && misses_as_zero && !misses_as_dash;
  }

  friend bool operator==(const Habits&, const Habits&) = default;
};

/// A second way to read the same text.
struct Doubt {
  Reading other;
  std::vector<Diagnostic> findings;  ///< What to report if nothing settles it.
  bool about_ten;                    ///< The first reading takes `10` as 1-, the other as a strike.
};

/// A reading that does not stand while it has a doubt.
struct Draft : Reading {
  Habits habits{};
  std::shared_ptr<Doubt> doubt{};
  std::array<int, game_frames> frame_columns{};  ///< Where the assembler saw each start.
};

/// No game, for this one reason.
[[nodiscard]] inline Draft no_draft(Diagnostic fault) {
  Draft draft;
  draft.diagnostics.push_back(std::move(fault));
  return draft;
}

}  // namespace tenpin
