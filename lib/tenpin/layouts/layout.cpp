#include <fnmatch.h>

#include <algorithm>
#include <tenpin/layouts/layout.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

std::string key_of(std::string_view text) {
  const std::string folded = fold_case(without_point(trim(text)));
  std::string key;
  for (std::size_t at = 0; at < folded.size(); ++at) {
    const char c =
        folded[at] == '\n' || folded[at] == '\r' || folded[at] == '\t' ? ' ' : folded[at];
    const bool zero =
        c == '0' && (key.empty() || !is_digit(key.back())) && is_digit(folded[at + 1]);
    if (!zero && (c != ' ' || !key.ends_with(' '))) key += c;
  }
  // The first column under a heading needs no number.
  if (key.ends_with(" (1)")) key.resize(key.size() - 4);
  return key;
}

bool has_leave_rows(const TableLayout& table) {
  const auto is_leave = [](const auto& label) { return label.second.kind == RowRole::Kind::leave; };
  return table.game < Extent::frame_rows &&
         (table.second_row == Role::leave || std::ranges::any_of(table.rows, is_leave));
}

bool fits_any(std::string_view sheet, const std::vector<std::string>& patterns) {
  return std::ranges::any_of(patterns, [&](const std::string& pattern) {
    return key_of(pattern) == key_of(sheet) ||
           fnmatch(key_of(pattern).c_str(), key_of(sheet).c_str(), 0) == 0;
  });
}

std::optional<HandicapRule> parse_handicap(std::string_view text) {
  const bool below_zero = text.ends_with('-');
  text.remove_suffix(below_zero ? 1 : 0);
  const std::size_t sign = text.find('%');
  const auto percent = parse_whole(text.substr(0, sign));
  const auto base = sign == npos ? std::nullopt : parse_whole(text.substr(sign + 1));
  if (!percent || !base || *percent > 100 || *base > highest_score) return std::nullopt;
  return HandicapRule{*percent, *base, below_zero};
}

}  // namespace tenpin
