// The layouts with a game a line: plain, and the contest layout with a count in front.
#pragma once

#include <span>
#include <tenpin/files/lines.hpp>
#include <tenpin/files/options.hpp>
#include <tenpin/notation/game_reader.hpp>

namespace tenpin {

/// Receives the totals of strict cards in bulk, in place of their records.
using TotalsSink = std::function<void(std::span<const std::uint16_t>)>;

/// The number on a contest file's first line, if this can be one.
[[nodiscard]] std::optional<std::uint64_t> parse_count_line(std::string_view line);

/// Whether a line holds nothing but a comment.
[[nodiscard]] bool is_comment(std::string_view line);

class GameLines : public LayoutReader {
 public:
  GameLines(const ReadOptions& options, RecordSink sink)
      : games_(options), sink_(std::move(sink)) {}

  /// Takes the next line that is no comment as the count.
  void expect_count() { wants_count_ = true; }
  /// Notes that the file holds pin counts, for which comments are no finding.
  void expect_counts() { pin_counts_ = true; }

  Refusal read(Line line) override;
  void finish() override;
  [[nodiscard]] std::string description() const override;

  /// Reads the strict cards at the front of a text at speed.
  LineSplitter::Taken read_cards(std::string_view text, const TotalsSink& sink);

 private:
  void saw(Notation notation);
  bool read_count(Line line);

  GameReader games_;
  RecordSink sink_;
  std::optional<Notation> notation_;
  bool mixed_ = false;
  bool pin_counts_ = false;
  bool wants_count_ = false;
  std::optional<std::uint64_t> count_;
  std::uint64_t count_line_ = 0;
  std::string count_text_;
  std::uint64_t found_ = 0;
};

}  // namespace tenpin
