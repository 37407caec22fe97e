#include <fmt/format.h>

#include <algorithm>
#include <c/options.hpp>
#include <tenpin/judge/case.hpp>
#include <tenpin/layouts/formats.hpp>
#include <tenpin/layouts/layout_file.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin::c {
namespace {

std::optional<Notation> take_notation(Options& options, const char* key) {
  std::vector<std::string_view> names(notations.size());
  std::ranges::transform(notations, names.begin(), [](Notation one) { return name_of(one); });
  return find_notation(options.choice(key, names).value_or(""));
}

ReadOptions take_game_options(Options& options) {
  const bool typing = options.flag("typing");
  return {
      .partial = options.flag("partial") || typing, .rules = take_rules(options), .typing = typing};
}

}  // namespace

Options::Options(const char* json)
    : left_(json == nullptr ? Json::object() : Json::parse(json, nullptr, false)) {
  if (!left_.is_object()) throw Refused("the options are not a JSON object");
}

template <class Value>
std::optional<Value> Options::take(const char* key, bool (*fits)(const Json&),
                                   std::string_view wanted) {
  const auto found = left_.find(key);
  if (found == left_.end()) return std::nullopt;
  const Json value = std::move(*found);
  left_.erase(found);
  if (value.is_null()) return std::nullopt;
  if (!fits(value)) throw Refused(fmt::format("{} must be {}", key, wanted));
  return value.get<Value>();
}

bool Options::flag(const char* key) {
  const auto fits = [](const Json& value) { return value.is_boolean(); };
  return take<bool>(key, fits, "true or false").value_or(false);
}

std::optional<std::uint64_t> Options::count(const char* key) {
  const auto fits = [](const Json& value) { return value.is_number_unsigned(); };
  return take<std::uint64_t>(key, fits, "a whole number from 0 to 2^64 - 1");
}

std::optional<double> Options::number(const char* key) {
  const auto fits = [](const Json& value) { return value.is_number(); };
  return take<double>(key, fits, "a number");
}

std::optional<std::string> Options::text(const char* key) {
  const auto fits = [](const Json& value) { return value.is_string(); };
  return take<std::string>(key, fits, "a string");
}

std::optional<std::string> Options::choice(const char* key,
                                           const std::vector<std::string_view>& choices) {
  auto chosen = text(key);
  if (chosen && std::ranges::count(choices, *chosen) == 0) {
    throw Refused(
        fmt::format("{}: {} is not one of {}", key, quote(*chosen), fmt::join(choices, ", ")));
  }
  return chosen;
}

std::vector<std::string> Options::texts(const char* key) {
  using Texts = std::vector<std::string>;
  const auto fits = [](const Json& value) {
    return value.is_array() && std::ranges::all_of(value, &Json::is_string);
  };
  if (left_.contains(key) && key == std::string_view("sheet") && left_[key].is_string())
    return {*text(key)};
  return take<Texts>(key, fits, "a list of strings").value_or(Texts());
}

void Options::finish() const {
  if (!left_.empty()) throw Refused(fmt::format("{} is no option", quote(left_.begin().key())));
}

Rules take_rules(Options& options) {
  std::vector<std::string_view> names(rule_sets.size());
  std::ranges::transform(rule_sets, names.begin(), &RuleSet::name);
  return find_rules(options.choice("rules", names).value_or("")).value_or(Rules());
}

ReadOptions take_read_options(Options& options) {
  ReadOptions read = take_game_options(options);
  read.from = take_notation(options, "from");
  return read;
}

FileOptions take_file_options(Options& options) {
  FileOptions file{.game = take_game_options(options),
                   .strict = !options.flag("lenient"),
                   .encoding = options.text("encoding"),
                   .sheets = options.texts("sheet"),
                   .name_column = options.text("name_column"),
                   .total_column = options.text("total_column"),
                   .handicap_column = options.text("handicap_column"),
                   .ignored = options.texts("ignore")};
  if (const auto from = options.text("from")) {
    if (const Refusal unknown = hold_to_format(*from, file)) throw Refused("from: " + *unknown);
  }
  if (const auto handicap = options.text("handicap")) {
    file.handicap = parse_handicap(*handicap);
    if (!file.handicap) {
      throw Refused(fmt::format("handicap: {} is not a percentage and a base, such as 90%230",
                                quote(*handicap)));
    }
  }
  if (const auto text = options.text("layout")) {
    auto loaded = load_layout(read_from(*text));
    if (const auto* fault = std::get_if<std::string>(&loaded)) throw Refused("layout: " + *fault);
    pin_layout(std::get<Layout>(std::move(loaded)), file);
  }
  return file;
}

JudgeOptions take_judge_options(Options& options) {
  const JudgeOptions judge{.write = {take_notation(options, "notation").value_or(Notation::card),
                                     options.choice("zero", {"-", "0"}).value_or("-")[0]},
                           .illegal = options.flag("illegal"),
                           .small = options.choice("suite", {"full", "small"}) == "small",
                           .seed = options.count("seed").value_or(1),
                           .random = options.count("random"),
                           .partial = options.flag("partial"),
                           .rules = take_rules(options)};
  if (!can_spell(judge.rules, {judge.write})) throw Refused(cannot_spell);
  if (judge.random > 1'000'000U) throw Refused("random is limited to 1000000 games");
  return judge;
}

}  // namespace tenpin::c
