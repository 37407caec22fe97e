#include <algorithm>
#include <cli/command.hpp>
#include <cli/console.hpp>
#include <memory>
#include <tenpin/programs/embedded.hpp>

namespace tenpin::cli {

Command adapter_command() {
  const auto language = std::make_shared<std::string>();
  std::vector<std::string> languages;
  languages.reserve(adapters.size());
  for (const Adapter& adapter : adapters) languages.emplace_back(adapter.language);
  return {"adapter",
          "Print a wrapper that makes a function or class judgeable",
          {"tenpin adapter python > adapter.py"},
          {{"LANGUAGE", language.get(), "", "The language of your scorer", languages}},
          [language] {
            if (language->empty()) {
              throw Failure("name a language; 'tenpin adapter --help' lists them");
            }
            print(embedded(std::ranges::find(adapters, *language, &Adapter::language)->file));
            return Exit::ok;
          }};
}

}  // namespace tenpin::cli
