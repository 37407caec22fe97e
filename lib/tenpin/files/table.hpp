// CSV and TSV tables: a game a row.
#pragma once

#include <tenpin/files/header.hpp>
#include <tenpin/files/record.hpp>
#include <tenpin/notation/game_reader.hpp>

namespace tenpin {

class Table : public LayoutReader {
 public:
  /// Reads the rows below a header.
  Table(Header header, Line header_line, const FileOptions& options, RecordSink sink);

  Refusal read(Line line) override;
  void finish() override;
  [[nodiscard]] std::string description() const override;

 private:
  void adopt(Header header, Line line);
  Diagnostic report_second_game(const Piece& at);
  void look_for_second_game(const std::optional<Game>& read);
  [[nodiscard]] Piece cell(Column column) const;
  [[nodiscard]] std::string player() const;
  void add_fill_balls(Group& tenth, Findings& findings) const;
  std::optional<Reading> read_frames();
  std::optional<Reading> read_rolls();
  std::optional<Reading> read_card();
  std::optional<Reading> read_balls();
  void read_row();
  void locate(Record& record) const;

  FileOptions options_;
  Header header_;
  std::string header_text_;
  std::string total_heading_;
  bool second_reported_ = false;
  GameReader games_;
  RecordSink sink_;
  std::string text_;  // The row so far; a quoted cell may span lines.
  int text_end_ = 1;  // The column after it.
  std::uint64_t line_ = 0;
  Row row_;
  std::vector<Group> frames_;
};

}  // namespace tenpin
