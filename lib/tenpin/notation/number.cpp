#include <charconv>
#include <cmath>
#include <tenpin/notation/narrow.hpp>
#include <tenpin/notation/number.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {

std::optional<double> read_long_number(std::string_view text, int most) {
  if (text.size() > 40) return std::nullopt;
  const std::optional<std::string> narrow = narrowed(text);
  text = trim(narrow ? *narrow : text);
  const char32_t sign = text.empty() ? 0 : first_wide_char(text).first;
  const bool minus = sign == '-' || sign == U'−';
  if (minus || sign == '+') take_char(text);

  static constexpr Chars digits("0123456789");
  std::string plain(digits.take(text));
  if (plain.empty()) return std::nullopt;
  if (std::string_view rest = text; !rest.empty() && plain.size() <= 3 && plain[0] != '0') {
    const char32_t gap = take_char(rest);
    const std::string_view group = digits.take(rest);
    // `142.000` and `90.000` are games, written to three places.
    const bool point = (gap == '.' || gap == ',') &&
                       (plain.size() == 1 || (plain.size() == 2 && group != "000")) &&
                       rest.find_first_of("Ee") != 0;
    if (group.size() == 3 &&
        (point || is_space(gap) || gap == '\'' || gap == U'’' || gap == U'\u2009') &&
        parse_whole(std::string(plain).append(group)) <= most) {
      plain += group;
      text = rest;
    }
  }
  std::ranges::replace(plain.append(text), ',', '.');
  double value = 0;
  const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
  if (error != std::errc() || end != plain.data() + plain.size() || value > max_recorded)
    return std::nullopt;
  return minus ? -value : value;
}

std::optional<int> read_whole(std::string_view text) {
  const auto value = read_number(text);
  // A formula may leave the noise of binary fractions.
  if (!value || std::abs(*value - std::round(*value)) > 1e-9) return std::nullopt;
  return static_cast<int>(std::round(*value));
}

}  // namespace tenpin
