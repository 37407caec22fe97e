// The throws layout: a name and one ball a line, with players taking turns.
#pragma once

#include <map>
#include <tenpin/files/record.hpp>
#include <tenpin/notation/assembler.hpp>

namespace tenpin {

/// Whether a line is a name and one possible ball.
[[nodiscard]] bool is_throw(std::string_view line);

class Throws : public LayoutReader {
 public:
  Throws(bool partial, RecordSink sink) : partial_(partial), sink_(std::move(sink)) {}

  Refusal read(Line line) override;
  void finish() override;
  [[nodiscard]] std::string description() const override { return "throws"; }

 private:
  struct Player {
    Assembler assembler;
    Record record;
    std::uint64_t last_line = 0;
    std::string last_text{};
  };

  static void take_findings(Player& player);
  void emit(Player& player);

  bool partial_;
  RecordSink sink_;
  std::map<std::string, Player, std::less<>> playing_;
};

}  // namespace tenpin
