// A subcommand described as data, so that only main.cpp pays for compiling CLI11.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

namespace tenpin::cli {

/// The exit statuses, from best to worst.
enum class Exit { ok = 0, faulty = 1, failed = 2 };

/// The job cannot be done: main() prints the message, if there is one, and exits with 2.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A flag, or the positional arguments if its name has no dashes.
struct Option {
  std::string name;
  std::variant<bool*, std::string*, std::optional<std::string>*, std::uint64_t*,
               std::optional<std::uint64_t>*, double*, std::vector<std::string>*>
      target;
  std::string value_name;  ///< As --help shows it; empty for a switch or a choice.
  std::string help;
  std::vector<std::string> choices{};
};

/// `run` owns the variables that the options point to.
struct Command {
  std::string name;
  std::string summary;
  std::vector<std::string> examples;
  std::vector<Option> options;
  std::function<Exit()> run;
};

Command validate_command();
Command score_command();
Command fmt_command();
Command layout_command();
Command judge_command();
Command cases_command();
Command adapter_command();
Command winner_command();
Command play_command();
Command odds_command();
Command explain_command();

}  // namespace tenpin::cli
