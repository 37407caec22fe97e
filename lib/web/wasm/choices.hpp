// One choice of the user's, and what follows from it in the rest of a layout.
#pragma once

#include <web/wasm/samples.hpp>

namespace tenpin::page {

/// Gives the column of this name a role, as a layout file writes it. Frames, balls and games are
/// then numbered from left to right. Any other name or role changes nothing.
void give_role(TableLayout& table, std::string_view name, std::string_view role,
               const Rules& rules);
/// The same for a key.
void give_role(TreeLayout& tree, std::string_view name, std::string_view role);

[[nodiscard]] bool is_read(const Layout& layout, const SheetStart& sheet);
/// A sheet that is switched on, and has no known table, gets one with no roles.
void switch_sheet(Layout& layout, const SheetStart& sheet, bool on);

}  // namespace tenpin::page
