#include <fmt/core.h>

#include <algorithm>
#include <cli/command.hpp>
#include <cli/console.hpp>
#include <memory>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/codes.hpp>

namespace tenpin::cli {
namespace {

struct Flags {
  std::optional<std::string> code;
  std::string format = "text";
};

Exit explain(const Flags& flags) {
  const bool json = flags.format == "json";
  if (!flags.code) {
    for (const CodeInfo& code : codes()) print(json ? code_json(code) : code_line(code));
    return Exit::ok;
  }
  const auto found = std::ranges::find(codes(), *flags.code, &CodeInfo::name);
  if (found == codes().end()) {
    throw Failure(
        fmt::format("there is no code {}; 'tenpin explain' lists them", quote(*flags.code)));
  }
  print(json ? code_json(*found) : code_text(*found));
  return Exit::ok;
}

}  // namespace

Command explain_command() {
  const auto flags = std::make_shared<Flags>();
  return {"explain",
          "Say what a diagnostic means, with a wrong and a right example",
          {"tenpin explain too-many-pins", "tenpin explain"},
          {{"CODE", &flags->code, "", "The name in brackets after a message; without it, list all"},
           {"--format", &flags->format, "", "How to print", {"text", "json"}}},
          [flags] { return explain(*flags); }};
}

}  // namespace tenpin::cli
