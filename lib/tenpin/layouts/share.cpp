#include <tenpin/layouts/share.hpp>

namespace tenpin {

Share::Share(const TableLayout& table, const Columns& all, int number, NamesShown& shown,
             const Rules& under)
    : layout(table),
      columns(all),
      part(number),
      names(shown),
      rules(under),
      own(all.of_part(number)),
      games(games_in(own, table.game, figures)),
      leave_rows(has_leave_rows(table)) {
  for (const Column& column : own) roster.bind(*column.field, column.index);
}

std::optional<RowLabel> Share::label_of(const Row& row) const {
  if (layout.rows.empty()) return std::nullopt;
  const std::string_view name = roster.own_name(row);
  for (const Column& column : own) {
    const std::string_view text = row[column.index].text;
    const Role role = column.field->role;
    const bool names_row = !name.empty() && text.data() == name.data();
    const bool may_label = names_row || role == Role::game_number || role == Role::frame_number ||
                           holds_balls(role) ||
                           (name.empty() && role > Role::note && !is_figure(role));
    auto label = may_label || leave_rows ? find_label(text, layout.rows, names) : std::nullopt;
    if (label && !may_label && label->role.kind != RowRole::Kind::leave) continue;
    if (!label || label->role.kind == RowRole::Kind::absent) continue;
    if (label->role.kind == RowRole::Kind::ignore && holds_balls(role) && !name.empty()) continue;
    if (label->owner.empty() && !names_row) label->owner = name;
    return label;
  }
  return std::nullopt;
}

}  // namespace tenpin
