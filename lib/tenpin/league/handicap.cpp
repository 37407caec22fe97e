#include <algorithm>
#include <cmath>
#include <tenpin/league/handicap.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

std::optional<Handicap> Handicap::read(std::string_view text) {
  // `38.571` has no thousands.
  const auto pins = read_number(text, 9999);
  return pins ? std::optional(Handicap{*pins, std::trunc(*pins)}) : std::nullopt;
}

bool Handicap::is(double pins) const {
  return std::abs(pins - dropped) < 1e-9 ||
         (exact != dropped && (pins == std::trunc(exact) || std::abs(pins - exact) <= 0.5));
}

std::optional<HandicapRule> parse_handicap(std::string_view text) {
  const std::size_t sign = text.find('%');
  const auto percent = parse_whole(text.substr(0, sign));
  const auto base =
      sign == std::string_view::npos ? std::nullopt : parse_whole(text.substr(sign + 1));
  if (!percent || !base || *percent > 100 || *base > max_score) return std::nullopt;
  return HandicapRule{*percent, *base};
}

int handicap_for(const HandicapRule& rule, int average) {
  return std::max(rule.base - average, 0) * rule.percent / 100;
}

}  // namespace tenpin
