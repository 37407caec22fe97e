// A layout as a YAML file that a person can read and correct.
#pragma once

#include <span>
#include <tenpin/layouts/layout.hpp>
#include <tenpin/sources/lines.hpp>
#include <variant>

namespace tenpin {

inline constexpr int layout_version = 1;

/// The layout in a file, or the one reason why there is none, with its line.
[[nodiscard]] std::variant<Layout, std::string> load_layout(ReadBytes read);

[[nodiscard]] std::string layout_text(const Layout& layout);

/// Why no reader could obey a layout, though each of its lines is sound.
[[nodiscard]] Refusal why_unreadable(const TableLayout& table);
[[nodiscard]] Refusal why_unreadable(const TreeLayout& tree);

// What loading and printing share.

template <class Value>
struct Term {
  std::string_view name;
  Value value;
};

inline constexpr auto role_terms = std::to_array<Term<Role>>({
    {"ignore", Role::ignore},
    {"note", Role::note},
    {"other", Role::other},
    {"label", Role::label},
    {"player", Role::player},
    {"first name", Role::first_name},
    {"last name", Role::last_name},
    {"player id", Role::player_id},
    {"team", Role::team},
    {"date", Role::date},
    {"week", Role::week},
    {"event", Role::event},
    {"game number", Role::game_number},
    {"frame number", Role::frame_number},
    {"ball number", Role::ball_number},
    {"present", Role::present},
    {"absent", Role::absent},
    {"leave", Role::leave},
    {"split", Role::split},
    {"game", Role::game},
    {"card", Role::card},
    {"marks", Role::marks},
    {"pins", Role::pins},
    {"pins standing", Role::standing},
    {"fill", Role::fill},
    {"total", Role::total},
    {"pinfall", Role::pinfall},
    {"series", Role::series},
    {"handicap", Role::handicap},
    {"average", Role::average},
    {"running total", Role::running_total},
    {"frame score", Role::frame_score},
    {"frame pins", Role::frame_pins},
});

/// These follow a role, or the word for a sum.
inline constexpr auto plus_terms = std::to_array<Term<Plus>>({
    {" with or without handicap", Plus::either},
    {" without handicap", Plus::none},
    {" with handicap", Plus::once},
    {" with handicap for each game", Plus::each_game},
});

inline constexpr auto row_terms = std::to_array<Term<RowRole::Kind>>({
    {"ignore", RowRole::Kind::ignore},
    {"leave", RowRole::Kind::leave},
    {"absent", RowRole::Kind::absent},
    {"player", RowRole::Kind::player},
    {"handicap", RowRole::Kind::handicap},
    {"sum", RowRole::Kind::sum},
    {"series", RowRole::Kind::series},
    {"team sum", RowRole::Kind::team_sum},
    {"grand sum", RowRole::Kind::grand_sum},
});

inline constexpr auto extent_terms = std::to_array<Term<Extent>>({
    {"none", Extent::none},
    {"line", Extent::line},
    {"row", Extent::row},
    {"two rows", Extent::two_rows},
    {"two rows, totals first", Extent::totals_first},
    {"column", Extent::column},
    {"a row a frame", Extent::frame_rows},
    {"a row a ball", Extent::ball_rows},
});

inline constexpr auto player_terms = std::to_array<Term<PlayerFrom>>({
    {"nowhere", PlayerFrom::nowhere},
    {"title", PlayerFrom::title},
    {"sheet", PlayerFrom::sheet},
    {"corner", PlayerFrom::corner},
});

/// A role as a layout file has it, such as `total with handicap`.
[[nodiscard]] std::string role_text(Role role, Plus plus);

/// The fields that a name stands for, in which `{frame}` and `{ball}` are numbers: `F{frame}` is
/// ten. With `of_frame`, `{ball}` is one of a frame's, and otherwise one of a game's.
[[nodiscard]] std::vector<Field> expand(const Field& pattern, bool of_frame);

}  // namespace tenpin
