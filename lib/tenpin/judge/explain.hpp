// Splits failures that look alike into faults, each with the condition that its games share.
#pragma once

#include <tenpin/judge/condition.hpp>
#include <tenpin/judge/lab.hpp>

namespace tenpin {

struct Fault {
  Trial smallest;
  std::string when;  ///< Empty for the failures that no simple condition covers.
  std::vector<const Trial*> failures;
  std::optional<FrameShape> shape{};  ///< If `when` is about some frames in a row.
  bool exact = false;                 ///< Whether its error and the others' add up to every answer.

  /// Whether the other is likelier to be the same mistake than a second: it is the same exception,
  /// or its smallest game has the frames that bring this one about.
  [[nodiscard]] bool accounts_for(const Fault& other) const;
  /// Takes over its games, and widens the condition to cover them.
  void absorb(const Fault& other);
};

/// The failure to start shrinking from.
[[nodiscard]] const Trial& simplest(const std::vector<const Trial*>& trials);

/// `failures` are the ones among `trials` that `alike` takes. Each ends in exactly one fault.
/// With `one_fault` they are known to have one cause, whose conditions are joined.
[[nodiscard]] std::vector<Fault> explain(std::span<const Trial> trials,
                                         const std::vector<const Trial*>& failures,
                                         const TrialTest& alike, bool one_fault, Lab& lab);

}  // namespace tenpin
