// Many scorers in one table. It gives no counts of games, which would be taken for marks: one
// mistake can fail two games or nearly all.
#pragma once

#include <tenpin/judge/judge.hpp>

namespace tenpin {

struct ClassRow {
  std::string source;
  Judgement judgement;
};

/// The table as text of at most 80 columns, a piece at a time.
class ClassTable {
 public:
  ClassTable(const std::vector<std::string>& sources, bool color);

  [[nodiscard]] std::string heading() const;
  [[nodiscard]] std::string row(const ClassRow& row) const;
  [[nodiscard]] static std::string count(const std::vector<ClassRow>& rows);

 private:
  int source_width_;
  bool color_;
};

[[nodiscard]] std::string class_csv_heading();
[[nodiscard]] std::string class_csv_row(const ClassRow& row);

}  // namespace tenpin
