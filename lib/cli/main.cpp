// Turns the command line into a call of one subcommand, and its outcome into an exit status.
#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <cli/command.hpp>
#include <cli/console.hpp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <tenpin/report/display.hpp>
#include <utility>

namespace tenpin::cli {
namespace {

// CLI11 would wrap -1 around and read 010 as octal.
std::uint64_t parse_count(const std::string& name, const std::string& text) {
  std::uint64_t count = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
  if (error != std::errc{} || end != text.data() + text.size()) {
    throw CLI::ValidationError(name, "'" + text + "' is not a whole number of 0 or more");
  }
  return count;
}

// CLI11 unpacks an argument like [1,2] into two. A NUL after it, which no real argument can hold,
// prevents that.
std::vector<std::string> shielded_arguments(int argc, char** argv) {
  std::vector<std::string> reversed;
  while (--argc > 0) {
    std::string& argument = reversed.emplace_back(argv[argc]);
    if (argument.starts_with('[')) argument += '\0';
  }
  return reversed;
}

std::string unshielded(const std::string& argument) {
  return argument.substr(0, argument.find('\0'));
}

template <class T>
CLI::Option* bind_option(CLI::App& app, const Option& option, T* target) {
  if constexpr (std::is_same_v<T, bool>) {
    return app.add_flag(option.name, *target);
  } else if constexpr (std::is_same_v<T, double>) {
    return app.add_option(option.name, *target);
  } else if constexpr (std::is_same_v<T, std::vector<std::string>>) {
    // Files may follow a flag that takes names, so it takes one each time that it is given.
    return app.add_option(option.name, *target)
        ->transform(unshielded)
        ->allow_extra_args(option.value_name != "NAME");
  } else {
    return app.add_option_function<std::string>(option.name, [&, target](const std::string& text) {
      if constexpr (std::is_assignable_v<T&, std::string>) {
        *target = unshielded(text);
      } else {
        *target = parse_count(option.name, text);
      }
    });
  }
}

void add_option(CLI::App& app, const Option& option) {
  CLI::Option* added =
      std::visit([&](auto* target) { return bind_option(app, option, target); }, option.target);
  added->description(option.help)->type_name(option.value_name);
  if (option.choices.empty()) return;
  added->check(CLI::IsMember(option.choices).description(""));
  added->type_name(fmt::format("{}", fmt::join(option.choices, "|")));
}

std::string examples_text(const std::vector<std::string>& examples) {
  return fmt::format("Examples:\n  {}", fmt::join(examples, "\n  "));
}

Exit run(int argc, char** argv) {
  const std::vector commands{validate_command(), score_command(),  fmt_command(),
                             layout_command(),   judge_command(),  cases_command(),
                             adapter_command(),  winner_command(), play_command(),
                             odds_command(),     explain_command()};
  std::string color = "auto";
  const Option color_option{
      "--color", &color, "", "When to use colour", {"auto", "always", "never"}};

  CLI::App app("Validate and score ten-pin bowling games, and judge other scorers.", "tenpin");
  app.set_version_flag("--version", "tenpin " TENPIN_VERSION);
  app.require_subcommand(0, 1);
  add_option(app, color_option);
  std::vector<std::string> examples;
  for (const Command& command : commands) {
    CLI::App* sub = app.add_subcommand(command.name, command.summary);
    for (const Option& option : command.options) add_option(*sub, option);
    add_option(*sub, color_option);
    sub->footer(examples_text(command.examples));
    examples.push_back(command.examples.front());
  }
  app.footer(examples_text(examples));

  try {
    app.parse(shielded_arguments(argc, argv));
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
    return Exit::ok;
  } catch (const CLI::Success&) {
    print(app.help());
    return Exit::ok;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    throw Failure(fmt::format("{}; see 'tenpin {}--help'", error.what(),
                              chosen.empty() ? "" : chosen.front()->get_name() + " "));
  }
  choose_color(color);
  for (const Command& command : commands) {
    if (app.got_subcommand(command.name)) return command.run();
  }
  print(app.help(), Stream::err);
  return Exit::failed;
}

}  // namespace
}  // namespace tenpin::cli

int main(int argc, char** argv) {
  using namespace tenpin::cli;
  // A closed pipe or a file size limit is then a failed write like any other.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  buffer_output();
  // Some destructors allocate, so a little memory is kept back for unwinding.
  static void* reserve = std::malloc(1 << 18);
  std::set_new_handler([] {
    std::free(std::exchange(reserve, nullptr));
    throw std::bad_alloc();
  });
  try {
    const Exit status = run(argc, argv);
    flush();
    return static_cast<int>(status);
  } catch (const std::bad_alloc&) {
    std::fputs("tenpin: out of memory\n", stderr);
    return static_cast<int>(Exit::failed);
  } catch (const std::exception& failure) {
    if (*failure.what() != '\0') {
      std::fprintf(stderr, "tenpin: %s\n", tenpin::visible(failure.what()).c_str());
    }
    return static_cast<int>(Exit::failed);
  }
}
