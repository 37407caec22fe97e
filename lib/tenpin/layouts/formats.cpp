#include <fmt/format.h>

#include <algorithm>
#include <tenpin/layouts/formats.hpp>
#include <tenpin/notation/tokens.hpp>

namespace tenpin {

std::string format_names() {
  std::vector<std::string_view> names;
  names.reserve(notations.size() + format_table.size());
  for (const Notation notation : notations) names.push_back(name_of(notation));
  for (const auto& [name, format] : format_table) names.push_back(name);
  return fmt::format("{}", fmt::join(names, ", "));
}

Refusal hold_to_format(std::string_view from, FileOptions& options) {
  for (const Piece& word : split({from}, ",")) {
    const auto* format =
        std::ranges::find(format_table, word.text, &std::pair<std::string_view, Format>::first);
    if (format != format_table.end() && !options.format) {
      options.format = format->second;
    } else if (find_notation(word.text) && !options.game.from) {
      options.game.from = find_notation(word.text);
    } else {
      return fmt::format("{} is not one of {}", quote(from), format_names());
    }
  }
  if (options.format == Format::contest && !options.game.from) options.game.from = Notation::card;
  if (!options.format) options.format = Format::lines;
  return std::nullopt;
}

void go_by_name(std::string_view file, FileOptions& options) {
  if (!options.format && (file.ends_with(".yaml") || file.ends_with(".yml")))
    options.format = Format::yaml;
}

}  // namespace tenpin
