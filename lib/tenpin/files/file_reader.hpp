// A file's bytes to a stream of records. The records do not depend on how the bytes are split.
#pragma once

#include <memory>
#include <tenpin/files/detect.hpp>
#include <tenpin/files/game_lines.hpp>
#include <tenpin/files/lines.hpp>

namespace tenpin {

class FileReader {
 public:
  /// With `totals`, strict cards may go there in bulk and get no records.
  FileReader(FileOptions options, RecordSink sink, TotalsSink totals = {});
  FileReader(const FileReader&) = delete;
  FileReader& operator=(const FileReader&) = delete;

  /// Reads the next bytes. After a refusal, call neither this nor finish().
  [[nodiscard]] Refusal feed(std::string_view bytes) { return splitter_.feed(bytes); }
  [[nodiscard]] Refusal finish();

  [[nodiscard]] Layout layout() const { return layout_; }
  /// What the file was read as, for the summary.
  [[nodiscard]] std::string description() const { return reader_->description(); }

 private:
  Refusal read(Line line);
  Refusal start(const Detection& detection);
  Refusal release_held(std::size_t from);

  FileOptions options_;
  RecordSink sink_;
  TotalsSink totals_;
  LineSplitter splitter_;
  GameLines lines_;  // Also answers faulty games while the layout is undecided.
  std::unique_ptr<LayoutReader> other_;
  LayoutReader* reader_ = &lines_;
  Layout layout_ = Layout::lines;
  std::vector<HeldLine> held_;
  std::size_t held_bytes_ = 0;
  std::size_t faulty_games_ = 0;  // Answered while the layout is undecided.
  bool decided_ = false;
  bool answered_ = false;  // A game, or a finding in place of games, has gone out.
};

}  // namespace tenpin
