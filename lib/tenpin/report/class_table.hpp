// Many scorers in one table. It gives no counts of games, which would be taken for marks: one
// mistake can fail two games or nearly all.
#pragma once

#include <tenpin/judge/judge.hpp>

namespace tenpin {

struct ClassRow {
  std::string source;
  Judgement judgement;
};

[[nodiscard]] std::string class_text(const std::vector<ClassRow>& rows, bool color);
[[nodiscard]] std::string class_csv(const std::vector<ClassRow>& rows);

}  // namespace tenpin
