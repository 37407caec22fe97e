#include <fmt/format.h>

#include <algorithm>
#include <tenpin/layouts/formats.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {

std::string format_names() {
  std::vector<std::string_view> names;
  names.reserve(notations.size() + layout_names.size());
  for (const Notation notation : notations) names.push_back(name_of(notation));
  for (const auto& [name, layout] : layout_names) names.push_back(name);
  return fmt::format("{}", fmt::join(names, ", "));
}

Refusal hold_to_format(std::string_view from, FileOptions& options) {
  for (const Piece& word : split({from}, ",")) {
    const auto* layout =
        std::ranges::find(layout_names, word.text, &std::pair<std::string_view, Layout>::first);
    if (layout != layout_names.end() && !options.layout) {
      options.layout = layout->second;
    } else if (find_notation(word.text) && !options.game.from) {
      options.game.from = find_notation(word.text);
    } else {
      return fmt::format("{} is not one of {}", quote(from), format_names());
    }
  }
  if (options.layout == Layout::contest && !options.game.from) options.game.from = Notation::card;
  if (!options.layout) options.layout = Layout::lines;
  return std::nullopt;
}

void go_by_name(std::string_view file, FileOptions& options) {
  if (!options.layout && (file.ends_with(".yaml") || file.ends_with(".yml")))
    options.layout = Layout::yaml;
}

}  // namespace tenpin
