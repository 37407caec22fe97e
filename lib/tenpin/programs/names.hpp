// What names say of code. A call is written as in "Game.roll and score".
#pragma once

#include <tenpin/programs/languages/outline.hpp>

namespace tenpin {

/// The names in a call.
[[nodiscard]] std::vector<std::string> words_of(const std::string& call);
/// Whether a call has every part of a name such as `Game.roll`.
[[nodiscard]] bool is_named(const std::string& call, const std::string& name);
/// Whether it has the name that the user gave, if any, and no other name of a chore such as saving.
[[nodiscard]] bool may_be_tried(const std::string& call, const std::string& name);

/// How much its names say that it is the scorer. A helper's is below 0.
[[nodiscard]] int promise(const std::string& call);
[[nodiscard]] bool sounds_like_a_scorer(const std::string& call);

/// Whether the file defines no function but those of this call, helpers and chores. Beside a call
/// that nothing else makes, a function that is called is a helper.
[[nodiscard]] bool is_only_entry(const std::string& call, const Listing& code);

}  // namespace tenpin
