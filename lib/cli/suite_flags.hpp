// What judge and cases share: the flags that choose a suite and how it is written.
#pragma once

#include <cli/command.hpp>
#include <tenpin/judge/suite.hpp>

namespace tenpin::cli {

/// `--rules`, with `doubling` among its choices.
[[nodiscard]] Option any_rules_option(std::string& rules);

struct SuiteFlags {
  std::string rules = "tenpin";
  std::optional<std::string> notation;
  std::optional<std::string> zero;
  std::optional<std::string> separator;
  std::optional<std::string> fill;
  std::optional<std::string> strike;
  std::optional<std::string> lists;
  std::optional<std::string> size;
  bool illegal = false;
  bool running = false;
  bool partial = false;
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> random;

  /// A command's own options, followed by these.
  [[nodiscard]] std::vector<Option> with(std::vector<Option> own);

  [[nodiscard]] bool doubling() const { return rules == "doubling"; }
  [[nodiscard]] Rules game_rules() const { return find_rules(rules).value_or(Rules()); }
  /// Throws Failure if the flags do not fit together.
  [[nodiscard]] Spelling spelling() const;
  /// `small` applies unless --suite is given.
  [[nodiscard]] Suite suite(const Spelling& spelling, bool small) const;
  /// The flags that choose the games, for a command that asks them again.
  [[nodiscard]] std::vector<std::string> words() const;
};

}  // namespace tenpin::cli
