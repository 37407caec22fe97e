// Every column and key that a file has, and how each is taken.
#pragma once

#include <deque>
#include <tenpin/layouts/heading.hpp>
#include <tenpin/layouts/options.hpp>
#include <unordered_map>

namespace tenpin {

struct Field : Heading {
  std::string name{};
  std::string_view noun{};  ///< "column", "key" or "field".
  std::size_t index = 0;    ///< Among the file's fields.
  bool used = false;        ///< Its values showed it to hold games or totals, whatever its role.

  [[nodiscard]] bool set_aside() const { return role <= Role::ignored && !used; }
};

class Fields {
 public:
  explicit Fields(const FileOptions& options) : options_(options) {}

  /// What a heading means, the user's flags included.
  [[nodiscard]] Heading read(std::string_view name, Lettering lettering) const;

  /// The one field of this name and role. It lasts as long as this object.
  Field& add(std::string_view noun, std::string_view name, const Heading& heading);
  /// The field of an object's key.
  Field& key(std::string_view name);

  [[nodiscard]] const Rules& rules() const { return options_.game.rules; }
  [[nodiscard]] const std::deque<Field>& all() const { return all_; }

 private:
  const FileOptions& options_;
  std::deque<Field> all_;
  std::unordered_map<std::string, Field*> by_name_;
  std::unordered_map<std::string_view, Field*> keys_;
};

/// Whether a name that the user gave is this heading or key.
[[nodiscard]] bool same_heading(std::string_view given, std::string_view heading);

}  // namespace tenpin
