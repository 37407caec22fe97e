#include <algorithm>
#include <cli/input.hpp>
#include <cli/suite_flags.hpp>
#include <tenpin/notation/style.hpp>

namespace tenpin::cli {

Option any_rules_option(std::string& rules) {
  Option option = rules_option(rules);
  option.choices.emplace_back("doubling");
  return option;
}

std::vector<Option> SuiteFlags::with(std::vector<Option> own) {
  std::vector<std::string> styles;
  styles.reserve(list_styles.size());
  for (const ListStyle& style : list_styles) styles.emplace_back(style.name);
  own.insert(
      own.end(),
      {{"--notation", &notation, "", "How games are written", notation_names()},
       zero_option(zero),
       {"--separator", &separator, "CHAR",
        "What stands in place of the notation's spaces; \\n is a new line"},
       {"--fill",
        &fill,
        "",
        "Where the tenth's fill balls stand",
        {fill_names.begin(), fill_names.end()}},
       {"--strike", &strike, "", "The mark for a strike", {"X", "x"}},
       {"--illegal", &illegal, "", "Add impossible and unfinished games, to be rejected"},
       {"--running", &running, "", "Want the running totals, and not only the last"},
       {"--partial", &partial, "", "Add unfinished games, whose answer is the settled total"},
       {"--suite", &size, "", "The full suite, or the one of at most 500 games", {"full", "small"}},
       {"--seed", &seed, "N", "The seed of the random games (1)"},
       {"--random", &random, "N", "How many random games (2000; none in the small suite)"},
       any_rules_option(rules),
       {"--lists", &lists, "", "How a match's two lists are written", styles}});
  return own;
}

Spelling SuiteFlags::spelling() const {
  if (doubling() && (notation || zero || separator || illegal)) {
    throw Failure("--notation, --zero, --separator and --illegal do not apply to --rules doubling");
  }
  if (doubling() && (running || partial || fill || strike)) {
    throw Failure("--running, --partial, --fill and --strike do not apply to --rules doubling");
  }
  if (!doubling() && lists) throw Failure("--lists needs --rules doubling");
  if (random > 1'000'000U) throw Failure("--random is limited to 1000000 games");
  const Notation chosen = *find_notation(notation.value_or(separator ? "rolls" : "card"));
  const std::string between = separator == "\\n" ? "\n" : separator.value_or(" ");
  if (between.size() != 1 || (separator && style_of(chosen).between_frames != " ")) {
    throw Failure("--separator is one character, for --notation rolls, padded, spaced or marks");
  }
  const WriteOptions write{chosen, zero.value_or("-")[0]};
  if (!can_spell(game_rules(), {write})) throw Failure(cannot_spell);
  return {write,
          lists ? *std::ranges::find(list_styles, *lists, &ListStyle::name) : list_styles[0],
          between[0],
          false,
          Fill(std::ranges::find(fill_names, fill.value_or("tenth")) - fill_names.begin()),
          strike.value_or("X")[0]};
}

Suite SuiteFlags::suite(const Spelling& spelling, bool small) const {
  const JudgeOptions options{
      spelling.game, illegal, size ? size == "small" : small, seed, random, partial, game_rules()};
  Suite chosen = doubling() ? doubling_suite(options) : tenpin_suite(options);
  if (running) drop_unsettled(chosen);
  return chosen;
}

std::vector<std::string> SuiteFlags::words() const {
  std::vector<std::string> all;
  if (illegal) all.emplace_back("--illegal");
  if (size) all.insert(all.end(), {"--suite", *size});
  if (seed != 1) all.insert(all.end(), {"--seed", std::to_string(seed)});
  if (random) all.insert(all.end(), {"--random", std::to_string(*random)});
  return all;
}

}  // namespace tenpin::cli
