#include <algorithm>
#include <tenpin/layouts/options.hpp>

namespace tenpin {

std::optional<Role> given_role(std::string_view name, const FileOptions& options) {
  const auto is = [&](const std::optional<std::string>& given) {
    return given && key_of(*given) == key_of(name);
  };
  if (std::ranges::any_of(options.ignored, is)) return Role::ignore;
  if (is(options.name_column)) return Role::player;
  if (is(options.handicap_column)) return Role::handicap;
  return is(options.total_column) ? std::optional(Role::total) : std::nullopt;
}

void edit_field(Field& field, std::string_view name, const FileOptions& options) {
  if (const auto role = given_role(name, options)) {
    if (role != field.role)
      field = {.name = field.name, .role = *role, .part = field.part, .optional = field.optional};
  } else if (options.name_column && is_name(field.role)) {
    field.role = Role::label;
  } else if (options.handicap_column && field.role == Role::handicap) {
    field.role = Role::other;
  }
}

void pin_layout(Layout layout, FileOptions& options) {
  for (TableLayout& table : layout.tables) {
    for (Field& column : table.columns) edit_field(column, column.name, options);
  }
  for (Field& key : layout.tree.keys)
    edit_field(key, key.name.substr(key.name.rfind('/') + 1), options);
  if (!options.encoding) options.encoding = layout.encoding;
  if (!options.handicap) options.handicap = layout.handicap;
  if (options.game.rules == Rules()) options.game.rules = layout.rules.value_or(Rules());
  options.layout = std::make_shared<const Layout>(std::move(layout));
}

}  // namespace tenpin
