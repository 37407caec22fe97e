// How far a scorer has come, in the order in which the kata is usually written.
#pragma once

#include <array>
#include <tenpin/judge/answer.hpp>

namespace tenpin {

inline constexpr std::array<std::string_view, 5> stage_names{"open", "spare", "strike", "double",
                                                             "tenth"};

/// For each stage, whether the scorer is right on games that have nothing of a later one.
[[nodiscard]] std::vector<bool> stages_reached(const Judgement& judgement, const Scorer& scorer);

}  // namespace tenpin
