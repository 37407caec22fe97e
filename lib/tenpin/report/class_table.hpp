// Many scorers in one table. It gives no counts of games, which would be taken for marks: one
// mistake can fail two games or nearly all.
#pragma once

#include <tenpin/judge/judge.hpp>

namespace tenpin {

struct Row {
  std::string source;
  Judgement judgement;
};

[[nodiscard]] std::string class_text(const std::vector<Row>& rows, bool color);
[[nodiscard]] std::string class_csv(const std::vector<Row>& rows);

}  // namespace tenpin
