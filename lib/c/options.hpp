// A call's JSON options, and the library's options that they stand for.
#pragma once

#include <stdexcept>
#include <tenpin/judge/judge.hpp>
#include <tenpin/layouts/options.hpp>
#include <tenpin/report/json.hpp>

namespace tenpin::c {

/// The job cannot be done. The caller gets the message as a refusal.
struct Refused : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Each option is taken once. One that is null is absent, and one of the wrong type is refused.
class Options {
 public:
  /// `json` may be null.
  explicit Options(const char* json);

  [[nodiscard]] bool flag(const char* key);
  [[nodiscard]] std::optional<std::uint64_t> count(const char* key);
  [[nodiscard]] std::optional<double> number(const char* key);
  [[nodiscard]] std::optional<std::string> text(const char* key);
  [[nodiscard]] std::optional<std::string> choice(const char* key,
                                                  const std::vector<std::string_view>& choices);
  [[nodiscard]] std::vector<std::string> texts(const char* key);

  /// Refuses any option that was not taken.
  void finish() const;

 private:
  template <class Value>
  std::optional<Value> take(const char* key, bool (*fits)(const Json&), std::string_view wanted);

  Json left_;
};

[[nodiscard]] Rules take_rules(Options& options);
[[nodiscard]] ReadOptions take_read_options(Options& options);
[[nodiscard]] FileOptions take_file_options(Options& options);
[[nodiscard]] JudgeOptions take_judge_options(Options& options);

}  // namespace tenpin::c
