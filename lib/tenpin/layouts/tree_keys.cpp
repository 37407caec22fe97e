// Holds an object's keys to its layout.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/tree_game.hpp>

namespace tenpin {
namespace {

// Whether a layout insists on a value at this path or further in. A ball needs no key, but a list
// of frames does.
bool is_required(const Path& path, Desk& desk) {
  const Field* field =
      path.field == nullptr && path.item && path.balls ? path.first_balls() : path.field;
  const Role role = path.field == nullptr ? Role::card : path.field->role;
  bool required = field != nullptr && role != Role::leave && role != Role::split &&
                  (role < Role::pins || role > Role::fill) && !desk.allows_blank(*field);
  for (const auto& [key, inner] : path.keys) required |= is_required(*inner, desk);
  return required;
}

// Whether a name, a score or a card has nothing in it.
bool is_left_blank(const Value& value, const Field& field) {
  if (!value.scalar()) {
    if (!is_score(field.role) || !value.is(Value::Kind::list)) return false;
    bool blank = value.empty();
    for (const Value item : value) blank |= item.scalar() && is_left_blank(item, field);
    return blank;
  }
  if (is_score(field.role)) return !Figure{&field, value.cell()}.records();
  return (is_name(field.role) || field.role == Role::player_id || field.role == Role::card) &&
         is_no_name(trim(value.text()));
}

}  // namespace

void TreeGame::check_keys(const Value& object, const Path& path, std::vector<Finding>& findings) {
  const bool pinned = desk_.options.layout != nullptr;
  const std::size_t before = findings.size();
  const auto mismatch = [&](const Value& at, std::string message) {
    findings.push_back(at.cell().locate(misfit(Code::layout_mismatch, std::move(message))));
  };
  seen_.clear();
  for_members(object, [&](const Value& key, const Value& value) {
    const Path* inner = path.find(key.text());
    if (inner == nullptr && pinned && findings.size() < before + 8)
      mismatch(key, fmt::format("the layout has no key {}", quote(key.text())));
    if (inner == nullptr || inner == path.any.get()) return;
    // Nothing is as good as no key.
    if (inner->field == nullptr && !inner->game &&
        (value.is(Value::Kind::null) || (inner->games && !value.scalar() && value.empty())))
      return;
    const Role role = inner->field == nullptr ? Role::card : inner->field->role;
    if (std::ranges::count(seen_, inner) == 0) {
      seen_.push_back(inner);
    } else if (role > Role::label || inner->games) {
      findings.push_back(key.cell().locate(
          {Code::duplicate_key, fmt::format("the key {} comes twice", quote(key.text()))}));
    }
    if (inner->field != nullptr && is_left_blank(value, *inner->field))
      desk_.report_blank(value.cell(), *inner->field, findings);
  });
  if (seen_.size() == path.keys.size()) return;
  const std::size_t renamed = findings.size();
  for (std::size_t added = before; const auto& [key, inner] : path.keys) {
    if (std::ranges::count(seen_, inner.get()) > 0) continue;
    if (inner->games ? desk_.allows_no_games(inner->name) : !is_required(*inner, desk_)) continue;
    // A key that is renamed is one finding.
    if (added < renamed && findings[added].code == Code::layout_mismatch) {
      findings[added++].message += fmt::format(", and its key {} is missing", quote(key));
    } else {
      mismatch(object, fmt::format("the key {} is missing or empty", quote(key)));
    }
  }
}

}  // namespace tenpin
