// Which known mistakes explain a scorer's wrong answers.
#pragma once

#include <span>
#include <tenpin/judge/answer.hpp>
#include <tenpin/judge/mistakes.hpp>
#include <vector>

namespace tenpin {

/// None, one or two mistakes. They are only named if, on every case that they get wrong, the scorer
/// gave their very answer.
class Diagnosis {
 public:
  explicit Diagnosis(std::span<const Trial> trials);

  /// The mistake that accounts for this wrong answer, or null.
  [[nodiscard]] const Mistake* explain(const Trial& trial) const;

 private:
  std::vector<const Mistake*> mistakes_;
};

}  // namespace tenpin
