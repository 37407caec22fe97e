// JSON and JSON Lines: gathers lines into whole values, within the limits.
#pragma once

#include <tenpin/files/record.hpp>
#include <tenpin/notation/game_reader.hpp>

namespace tenpin {

/// Whether a file that starts like this is JSON. `[10, 1, 3]` on a line is read as rolls.
[[nodiscard]] bool starts_json(std::string_view line);

class JsonLines : public LayoutReader {
 public:
  JsonLines(const ReadOptions& options, RecordSink sink)
      : games_(options, "json,"), sink_(std::move(sink)) {}

  Refusal read(Line line) override;
  void finish() override;
  [[nodiscard]] std::string description() const override { return "json"; }

 private:
  GameReader games_;
  RecordSink sink_;
  std::string value_;
  std::uint64_t line_ = 0;
  int depth_ = 0;
  char last_ = '\0';           // The value's last character that is no space.
  bool value_a_line_ = false;  // The file has shown itself to be JSON Lines.
};

}  // namespace tenpin
