// Score distributions as a histogram or as CSV.
#pragma once

#include <string>
#include <tenpin/play/odds.hpp>

namespace tenpin {

[[nodiscard]] std::string odds_text(const ByScore<GameCount>& games, bool ascii);
[[nodiscard]] std::string odds_text(const ByScore<double>& chances, bool ascii);
[[nodiscard]] std::string odds_csv(const ByScore<GameCount>& games);
[[nodiscard]] std::string odds_csv(const ByScore<double>& chances);

}  // namespace tenpin
