#include <algorithm>
#include <map>
#include <tenpin/inference/numbering.hpp>
#include <tenpin/layouts/layout.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

// Calls `visit` with each number of a heading, and what stands before and after it.
void for_numbers(std::string_view heading, const auto& visit) {
  static constexpr Chars digits("0123456789");
  int count = 0;
  for (std::string_view rest = heading; digits.others().take(rest), !rest.empty() && count++ < 4;) {
    const std::string_view number = digits.take(rest);
    visit(parse_whole(number).value_or(1000), std::string_view(heading.begin(), number.begin()),
          rest);
  }
}

}  // namespace

std::vector<int> numbers_in(std::string_view heading) {
  std::vector<int> numbers;
  for_numbers(without_point(heading), [&](int number, auto, auto) { numbers.push_back(number); });
  return numbers;
}

std::vector<Strand> find_strands(std::span<const std::string> headings) {
  // By what the headings share, and how often they have come before.
  std::map<std::pair<std::string, int>, std::map<int, std::size_t>> families;
  std::map<std::string, int> seen;
  for (std::size_t column = 0; column < headings.size(); ++column) {
    if (column > 0 && headings[column] == headings[column - 1]) continue;
    const std::string key = key_of(headings[column]);
    const int again = seen[key]++;
    for_numbers(key, [&](int number, std::string_view before, std::string_view after) {
      if (is_among(after.substr(0, 2), "st nd rd th") &&
          (after.size() == 2 || !is_ascii_letter(after[2])))
        after.remove_prefix(2);
      families[{std::string(before).append("#").append(after), again}].emplace(number, column);
    });
  }
  std::vector<Strand> strands;
  for (auto& [family, columns] : families) {
    // A 0 after the frames heads a tally.
    if (columns.contains(0) && columns.contains(1) && columns[0] > columns[1]) columns.erase(0);
    if (columns.size() < 2 || columns.begin()->first > 3) continue;
    // A slip may have lost the first heading, or run the first two together.
    const Words words = read_words(headings[columns.begin()->second]);
    if (columns.begin()->first == 3 && !words.has_any({Sense::frame, Sense::ball})) continue;
    Strand& strand = strands.emplace_back(Strand{words, {}, 0});
    for (int next = std::min(columns.begin()->first, 1); const auto& [number, column] : columns) {
      strand.all += number <= most_game_balls ? 1 : 0;
      if (number != next) continue;
      strand.columns.push_back(column);
      ++next;
    }
  }
  std::ranges::stable_sort(strands, {}, [](const Strand& strand) {
    return strand.columns.empty() ? 0 : strand.columns[0];
  });
  return strands;
}

}  // namespace tenpin
