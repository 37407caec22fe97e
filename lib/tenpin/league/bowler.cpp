#include <tenpin/league/bowler.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

std::string bowler_key(std::string_view name) {
  const std::size_t note =
      name.ends_with(')') || name.ends_with(']') ? name.find_last_of("([") : npos;
  // `Ann (2)` is another Ann, and `Bo (Jr)` another Bo.
  if (note != npos && note > 0 && !is_digit(name[note + 1]) &&
      !is_among(to_lower(note_in(name)), "jr jr. sr sr. jnr snr junior senior ii iii"))
    name = name.substr(0, note);
  std::string key = fold_case(name);
  std::erase_if(key, [](char c) { return c == ' ' || c == '\t' || c == '\n'; });
  return key;
}

Bowlers::Bowlers(const FileOptions& options) {
  if (!options.layout) return;
  for (const std::string& name : options.layout->bowlers) listed_.insert(bowler_key(name));
}

const Named& Bowlers::find(std::string_view name) {
  if (const auto found = by_name_.find(name); found != by_name_.end()) return found->second;
  const std::string key = bowler_key(name);
  Member*& bowler = by_key_[key];
  if (bowler == nullptr) {
    bowler = &all_.emplace_back();
    bowler->index = all_.size();
    bowler->listed = listed_.empty() || listed_.contains(key);
  }
  return by_name_.emplace(name, Named{compose(name), bowler}).first->second;
}

}  // namespace tenpin
