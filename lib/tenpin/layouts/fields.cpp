#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/fields.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

// Past these, fields that are taken alike share one entry, so that memory stays constant.
constexpr std::size_t max_fields = 4096;
constexpr std::size_t longest_name = 200;

// Whether a letter lost, added, changed or swapped with the next makes one word of the other.
bool one_slip_apart(std::string_view a, std::string_view b) {
  for (; !a.empty() && b.starts_with(a.front()); b.remove_prefix(1)) a.remove_prefix(1);
  for (; !a.empty() && b.ends_with(a.back()); b.remove_suffix(1)) a.remove_suffix(1);
  return std::max(a.size(), b.size()) == 1 ||
         (a.size() == 2 && std::ranges::equal(a.rbegin(), a.rend(), b.begin(), b.end()));
}

// A wrong total under `totl` cannot show by its value what it is.
Heading read_misspelt(std::string_view name, const Heading& otherwise) {
  const std::string word = to_lower(name);
  for (const std::string_view meant : {"total", "score", "series"}) {
    if (one_slip_apart(word, meant) && !is_among(word, "core scope shore sore store serie serves"))
      return read_heading(Lettering(meant));
  }
  return otherwise;
}

}  // namespace

bool same_heading(std::string_view given, std::string_view heading) {
  return to_lower(compose(trim(given))) == to_lower(compose(heading));
}

Heading Fields::read(std::string_view name, Lettering lettering) const {
  const auto is = [&](const std::optional<std::string>& given) {
    return given && same_heading(*given, name);
  };
  if (std::ranges::any_of(options_.ignored, is)) return {Role::ignored};
  if (is(options_.name_column)) return {Role::name};
  if (is(options_.handicap_column)) return {Role::handicap};
  if (is(options_.total_column)) return {Role::total};
  Heading heading = read_heading(std::move(lettering));
  if (heading.role == Role::unknown) heading = read_misspelt(name, heading);
  // The user's choice takes the place of ours. Any other total must then show that it is one.
  const Role role = heading.role;
  if (options_.name_column && (role == Role::name || role == Role::first_name ||
                               role == Role::last_name || role == Role::bowler)) {
    return {Role::label};
  }
  if (options_.handicap_column && role == Role::handicap) return {Role::other};
  if (options_.total_column && (role == Role::total || role == Role::pins)) return {.sure = false};
  return heading;
}

Field& Fields::add(std::string_view noun, std::string_view name, const Heading& heading) {
  if (all_.size() >= max_fields) name = "...";
  name = name.substr(0, longest_name);
  Field*& field = by_name_[fmt::format("{} {} {} {} {} {} {}", noun, static_cast<int>(heading.role),
                                       std::min(heading.frame, 99), std::min(heading.ball, 99),
                                       heading.sure, heading.scratch, name)];
  if (field == nullptr)
    field = &all_.emplace_back(Field{heading, std::string(name), noun, all_.size()});
  return *field;
}

Field& Fields::key(std::string_view name) {
  if (const auto found = keys_.find(name); found != keys_.end()) return *found->second;
  Field& field = add("key", name, read(name, Lettering(name)));
  keys_.emplace(field.name, &field);
  return field;
}

}  // namespace tenpin
