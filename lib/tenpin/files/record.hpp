// What reading a file yields: a stream of records.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tenpin/notation/reading.hpp>

namespace tenpin {

/// The longest line or table row.
inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;
/// The largest JSON document.
inline constexpr std::size_t max_json_bytes = std::size_t{64} << 20;

/// Why a file cannot be read on: it is binary, unsupported or past a limit. Empty if it can.
using Refusal = std::optional<std::string>;

/// A line as UTF-8, without its line end.
struct Line {
  std::uint64_t number = 0;
  std::string_view text;
};

/// The lines that diagnostics point into, by number.
using Source = std::map<std::uint64_t, std::string>;

struct Record {
  enum class Kind {
    game,     ///< Legal or not. Each gets one answer from `score`.
    skipped,  ///< A row or JSON value with no balls.
    remark,   ///< A comment, a count line, `Game Over`, or a finding about the whole file.
  };

  Kind kind = Kind::game;
  std::uint64_t line = 0;
  Reading reading{};
  std::optional<int> recorded_total{};  ///< Of a skipped row.
  std::string_view text{};              ///< Where a game is a line: that line, while the sink runs.
  Source source{};

  /// Puts diagnostics that have no line yet on this one.
  void locate(Line at);
};

using RecordSink = std::function<void(Record&)>;

/// A record for a finding that belongs to no game.
[[nodiscard]] Record make_remark(Diagnostic finding, Line at);

/// Turns one layout's lines into records.
class LayoutReader {
 public:
  virtual ~LayoutReader() = default;
  virtual Refusal read(Line line) = 0;
  virtual void finish() = 0;
  /// What the file was read as, for the summary.
  [[nodiscard]] virtual std::string description() const = 0;
};

}  // namespace tenpin
