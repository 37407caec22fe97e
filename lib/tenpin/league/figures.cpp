#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/boxes.hpp>
#include <tenpin/league/figures.hpp>

namespace tenpin {
namespace {

constexpr std::string_view mistyped = "either the score or a ball is mistyped";

bool is_total(const Figure& figure) {
  return (figure.field->role == Role::total || figure.field->role == Role::pinfall) &&
         figure.records();
}

bool is_right(const Figure& figure, const Basis& basis) {
  const auto value = figure.value();
  return value && basis.gives(*value, figure.field->role, figure.field->plus);
}

// Whether a figure about a frame is wrong. One for a frame that is pending is not.
bool is_wrong_for(const Figure& figure, const Game& game) {
  if (!is_of_frame(figure.field->role) || !figure.records()) return false;
  const auto right = frame_figure(game, figure.frame, figure.field->role);
  return right ? figure.value() != *right : figure.frame > game_frames;
}

Finding locate_figure(const Figure& figure, Diagnostic fault) {
  return figure.cell.locate(find_mangled(figure.cell.text).value_or(std::move(fault)));
}

Finding word_frame(const Figure& figure, const Game& game) {
  const auto right = frame_figure(game, figure.frame, figure.field->role);
  return locate_figure(
      figure, {.code = Code::wrong_running_total,
               .message = right ? fmt::format("frame {} is recorded as {}, and the balls give {}",
                                              figure.frame, as_recorded(figure), *right)
                                : "there are more running totals than frames",
               .frame = figure.frame,
               .help = std::string(mistyped),
               .expected = right});
}

// What the games give, with the handicap where the figure has it.
std::string as_given(const Basis& basis, Role role, Plus plus) {
  const double handicap = (plus == Plus::once ? basis.once : basis.each).exact;
  if (role == Role::handicap) return fmt::format("{:g}", handicap);
  const std::int64_t pins = role == Role::pinfall ? basis.pinfall : basis.pins + basis.credited;
  if (plus == Plus::none || handicap == 0) return std::to_string(pins);
  return fmt::format("{}, or {:.10g} with the handicap", pins,
                     static_cast<double>(pins) + handicap);
}

// The same as one number, unless it may be with the handicap or without.
std::optional<int> as_expected(const Basis& basis, Role role, Plus plus) {
  const double handicap =
      plus == Plus::none ? 0 : (plus == Plus::once ? basis.once : basis.each).dropped;
  if (role == Role::handicap || (plus == Plus::either && handicap != 0)) return std::nullopt;
  return static_cast<int>(role == Role::pinfall ? basis.pinfall : basis.pins + basis.credited) +
         static_cast<int>(handicap);
}

Finding word_total(const Figure& figure, const Basis& basis) {
  const Field& field = *figure.field;
  const bool other = figure.value() && basis.gives(*figure.value(), Role::total, Plus::either);
  return locate_figure(
      figure, {.code = Code::wrong_total,
               .message = fmt::format("the total is recorded as {}, and the balls give {}",
                                      as_recorded(figure), as_given(basis, field.role, field.plus)),
               .help = !other ? std::string(mistyped)
                              : fmt::format("{} is taken to be {} the handicap in every row",
                                            quote(field.name),
                                            field.plus == Plus::none ? "without" : "with"),
               .expected = as_expected(basis, field.role, field.plus)});
}

}  // namespace

std::string as_recorded(const Figure& figure) {
  const auto value = figure.value();
  return value ? fmt::format("{:.10g}", *value) : quote(figure.cell.text);
}

Finding word_sum(const Figure& figure, const Basis& basis, Plus plus, std::string_view covered) {
  const Role role = figure.field->role;
  const std::int64_t games = basis.games + basis.absences;
  return locate_figure(
      figure,
      {.code = Code::wrong_sum,
       .message = fmt::format(
           "the sum is recorded as {}, and {}the {} {} give{} {}", as_recorded(figure),
           role == Role::handicap ? "the handicaps of " : "", plural(games, "game"), covered,
           games == 1 && role != Role::handicap ? "s" : "", as_given(basis, role, plus)),
       .help = basis.absences > 0 ? "either the sum or a game is mistyped; if an absence "
                                    "counts, write its score, as in 'blind 140'"
                                  : "either the sum or a game is mistyped",
       .expected = as_expected(basis, role, plus)});
}

bool check_figures(std::span<const Figure> figures, const Basis& basis, const Game* game,
                   std::vector<Finding>& findings) {
  const std::size_t before = findings.size();
  // A wrong figure is carried into those after it, which are then not wrong again.
  std::int64_t slipped = basis.pins;
  const auto follows_slip = [&](const Figure& figure) {
    Basis other = basis;
    other.pins = slipped;
    return is_right(figure, other);
  };
  for (const Figure& figure : figures) {
    if (game == nullptr || !is_wrong_for(figure, *game)) continue;
    if (findings.size() == before) findings.push_back(word_frame(figure, *game));
    const double right = frame_figure(*game, figure.frame, figure.field->role).value_or(0);
    slipped = basis.pins + static_cast<int>(figure.value().value_or(right) - right);
  }
  if (game != nullptr && !game->over()) return findings.size() == before;
  const Figure* wrong = nullptr;
  for (const Figure& figure : figures) {
    if (!is_total(figure) || is_right(figure, basis) || follows_slip(figure) ||
        (wrong != nullptr && wrong->cell.text == figure.cell.text) ||
        (figure.field->role == Role::pinfall && basis.pinfall == 0))
      continue;
    findings.push_back(game != nullptr
                           ? word_total(figure, basis)
                           : word_sum(figure, basis, figure.field->plus, "of this row"));
    wrong = &figure;
    if (figure.value() && figure.field->plus == Plus::none)
      slipped = static_cast<int>(*figure.value());
  }
  return findings.size() == before;
}

std::optional<bool> support(std::span<const Figure> figures, Basis basis, const Game& game) {
  basis.add(Basis::of(game));
  std::optional<bool> supported;
  for (const Figure& figure : figures) {
    const bool total = figure.field->role == Role::total && figure.records() && game.over();
    if (total ? !is_right(figure, basis) : is_wrong_for(figure, game)) return false;
    if (total || (figure.field->role == Role::running_total && figure.records())) supported = true;
  }
  return supported;
}

}  // namespace tenpin
