// Holds an object's keys to its layout.
#include <fmt/core.h>

#include <algorithm>
#include <tenpin/layouts/tree_game.hpp>

namespace tenpin {
namespace {

// Whether a layout insists on a value at this path or further in, short of any list. Notes each.
const Field* find_required(const Path& path, std::set<const Field*>& blank) {
  const Field* required = nullptr;
  if (path.field != nullptr && (path.field->role < Role::leave || path.field->role > Role::split) &&
      (path.field->role < Role::pins || path.field->role > Role::fill)) {
    blank.insert(path.field);
    if (!path.field->optional) required = path.field;
  }
  for (const auto& [key, inner] : path.keys) {
    const Field* found = find_required(*inner, blank);
    if (required == nullptr) required = found;
  }
  return required;
}

}  // namespace

void TreeGame::check_keys(const Value& object, const Path& path, std::vector<Finding>& findings) {
  const bool pinned = desk_.options.layout != nullptr;
  const std::size_t before = findings.size();
  const auto mismatch = [&](const Value& at, std::string message) {
    findings.push_back(at.cell().locate({.code = Code::layout_mismatch,
                                         .message = std::move(message),
                                         .help = std::string(mend_layout)}));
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
    const bool needed = role == Role::player || role == Role::total || role == Role::card;
    if (!needed || !value.scalar() || inner->field == nullptr ||
        (role == Role::total ? Figure{inner->field, value.cell()}.records()
                             : !is_no_name(trim(value.text()))))
      return;
    desk_.blank.insert(inner->field);
    if (pinned && !inner->field->optional)
      findings.push_back(report_blank(value.cell(), *inner->field));
  });
  if (seen_.size() == path.keys.size()) return;
  const std::size_t renamed = findings.size();
  for (std::size_t added = before; const auto& [key, inner] : path.keys) {
    if (std::ranges::count(seen_, inner.get()) > 0) continue;
    if (inner->games) desk_.gameless.insert(inner->name);
    const bool required = inner->games
                              ? pinned && !desk_.options.layout->tree.optional.contains(inner->name)
                              : find_required(*inner, desk_.blank) != nullptr;
    if (!required || !pinned) continue;
    // A key that is renamed is one finding.
    if (added < renamed && findings[added].code == Code::layout_mismatch) {
      findings[added++].message += fmt::format(", and its key {} is missing", quote(key));
    } else {
      mismatch(object, fmt::format("the key {} is missing or empty", quote(key)));
    }
  }
}

}  // namespace tenpin
