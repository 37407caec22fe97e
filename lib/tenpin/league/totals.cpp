#include <fmt/core.h>

#include <tenpin/layouts/boxes.hpp>
#include <tenpin/league/recorded.hpp>
#include <tenpin/league/totals.hpp>

namespace tenpin {
namespace {

using namespace meaning;

Meanings fitting(double value, const Basis& basis) {
  const Handicap handicap = basis.handicap.value_or(Handicap());
  const auto is_each = [&](double pins) {
    return (handicap * basis.games).is(pins) ||
           (handicap * basis.games + basis.absent_handicaps).is(pins);
  };
  Meanings found = is_each(value) ? only_handicaps : 0;
  for (const int pins : {basis.pins, basis.pins + basis.credited}) {
    const double extra = value - pins;
    if (Handicap().is(extra)) found |= basis.handicap_written ? scratch : any_total;
    if (handicap.is(extra)) found |= plus_handicap;
    if (is_each(extra)) found |= plus_each_handicap;
    if (basis.absences == 0) break;
  }
  return found;
}

}  // namespace

Meanings meanings_of(const Field& field) {
  if (field.scratch) return scratch;
  if (field.with_handicap) return plus_handicap | plus_each_handicap | only_handicaps;
  return field.pinfall ? any_total | pinfall : any_total;
}

Meanings matches(std::optional<double> value, const Field& field, const Basis& basis) {
  if (!value) return 0;
  const bool fell =
      field.pinfall && basis.game != nullptr && value == pins_down(basis.game->balls());
  return (fitting(*value, basis) | (fell ? pinfall : 0)) & meanings_of(field);
}

Finding word_total(const Figure& figure, const Basis& basis) {
  if (auto mangled = find_mangled(figure.cell.text)) return figure.cell.locate(std::move(*mangled));
  const Field& field = *figure.field;
  const bool one = basis.game != nullptr;
  const std::string what = is_sure(field) && field.role != Role::series && !field.scratch
                               ? "the total"
                               : quote(field.name);
  const int handicap = basis.whole_handicap();
  const std::string with = handicap == 0 || field.scratch ? ""
                           : basis.games == 1             ? fmt::format(", or {} with the handicap",
                                                                        std::int64_t{basis.pins} + handicap)
                                              : fmt::format(" before the handicap of {}", handicap);
  const bool either = matches(number_in(figure.cell), Field(), basis) != 0;
  return figure.cell.locate(
      {.code = one ? Code::wrong_total : Code::wrong_sum,
       .message =
           fmt::format("{} is recorded as {}, and the {} {}{}", what, as_recorded(figure.cell),
                       one                                 ? "balls give"
                       : basis.games + basis.absences == 1 ? "score is"
                                                           : "games give",
                       basis.pins + basis.credited, with),
       .help = either && field.scratch ? "a scratch score never includes the handicap"
               : either                ? "a column includes the handicap in every row or in none"
               : !is_sure(field)
                   ? fmt::format(
                         "its other values are totals; if it is something else, pass --ignore {}",
                         quote(field.name))
               : one ? std::string(mistyped)
                     : "either the sum or a game is mistyped"});
}

}  // namespace tenpin
