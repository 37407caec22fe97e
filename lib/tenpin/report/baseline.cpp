#include <fmt/core.h>

#include <fstream>
#include <tenpin/report/baseline.hpp>
#include <tenpin/report/json.hpp>

namespace tenpin {

namespace fs = std::filesystem;

constexpr int baseline_version = 1;

Baseline read_baseline(const fs::path& path, bool may_be_new) {
  const auto refuse = [&](const std::string& why) {
    return std::runtime_error(path.string() + why);
  };
  if (!fs::exists(path) || (fs::is_regular_file(path) && fs::is_empty(path))) {
    if (may_be_new) return {};
    throw refuse(" is missing or empty; --update-baseline writes it");
  }
  std::ifstream file(path);
  if (!file || fs::is_directory(path)) throw refuse(" cannot be read");
  try {
    const auto stored = nlohmann::json::parse(file);
    const int version = stored.at("version").get<int>();
    if (version != baseline_version) {
      throw refuse(fmt::format(" has version {}, and this tenpin reads baselines of version {}",
                               version, baseline_version));
    }
    Baseline baseline;
    for (const auto& failure : stored.at("failures").get_ref<const nlohmann::json::array_t&>()) {
      baseline.emplace(failure.at("card").get<std::string>(),
                       failure.at("actual").get<std::string>());
    }
    return baseline;
  } catch (const nlohmann::json::exception&) {
    throw refuse(" is not a baseline that tenpin wrote");
  }
}

std::string baseline_text(const Baseline& baseline) {
  std::string text = fmt::format(R"({{"version":{},"failures":[)", baseline_version);
  const char* before = "\n";
  for (const auto& [card, actual] : baseline) {
    text.append(std::exchange(before, ",\n"))
        .append(Json{{"card", card}, {"actual", actual}}.dump());
  }
  return text + "\n]}\n";
}

}  // namespace tenpin
