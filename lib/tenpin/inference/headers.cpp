#include <algorithm>
#include <tenpin/inference/headers.hpp>
#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/numbering.hpp>
#include <tenpin/layouts/header.hpp>
#include <tenpin/layouts/sheet.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {
namespace {

std::vector<std::string> texts_of(const Row& row) {
  std::vector<std::string> texts;
  for (const Cell& cell : std::span(row.cells).first(std::min(row.cells.size(), max_columns)))
    texts.emplace_back(cell.text);
  return texts;
}

bool is_heading(std::string_view text) {
  return text.find(':') == npos && read_words(text).known();
}

}  // namespace

HeaderSigns header_signs(const Row& row) {
  if (row.bad_quote || !may_be_header(row) || row[0].text.starts_with("# "))
    return HeaderSigns::none;
  const std::vector<std::string> texts = texts_of(row);
  int filled = 0;
  int known = 0;
  int numbers = 0;
  bool card = false;
  bool absent = false;
  for (const std::string& text : texts) {
    const Words words = read_words(text);
    filled += text.empty() ? 0 : 1;
    numbers += parse_whole(text) ? 1 : 0;
    const bool key = text.find(':') != npos;
    known += words.known() && !key && words.sense != Sense::absent ? 1 : 0;
    card |= words.sense == Sense::card && !key;
    absent |= words.has(Sense::absent);
  }
  // Pin counts may count from 1 to 10 too, but not with nothing between them.
  const auto counts_frames = [&](const Strand& strand) {
    return strand.all >= game_frames - 2 &&
           (!strand.words.letters.empty() || std::cmp_less_equal(numbers, 2 * strand.all) ||
            numbers % game_frames == 0 || known > 0);
  };
  if (std::ranges::any_of(find_strands(texts), counts_frames)) return HeaderSigns::numbered;
  if (card ||
      (known >= 2 && 3 * known >= filled - numbers && known > (absent ? 1 + filled / 3 : 0)))
    return HeaderSigns::known;
  return absent || (numbers > 0 && (known == 0 || numbers < 2)) ? HeaderSigns::none
                                                                : HeaderSigns::words;
}

bool starts_as_header(const Row& row, const Rules& rules) {
  // No row of a game has a cell that says `Total` or `Card` beside another such word.
  const auto first = std::span(row.cells).first(std::min<std::size_t>(row.cells.size(), 3));
  const int needed = std::ranges::any_of(first, heads_scores, &Cell::text) ? 2 : 3;
  if (std::ranges::count_if(first, is_heading, &Cell::text) >= needed &&
      count_name_letters(row[2].text) > 0 && !find_game(joined(row), rules).empty())
    return true;
  const auto ten =
      std::ranges::find_if(row.cells, [](const Cell& cell) { return cell.text.ends_with("10"); });
  return row.cells.end() - ten > game_frames &&
         header_signs(*Row::of({row.cells.begin(), ten}, row.line, row.sheet)) ==
             HeaderSigns::numbered;
}

bool is_one_header(const Row& upper, HeaderSigns upper_signs, const Row& lower,
                   HeaderSigns lower_signs) {
  if (lower.line != upper.line + 1 || !may_be_header(lower)) return false;
  const auto any = [&](const auto& test) {
    for (std::size_t column = 0; column < std::max(upper.cells.size(), lower.cells.size());
         ++column) {
      if (test(upper[column].text, lower[column].text)) return true;
    }
    return false;
  };
  if (upper_signs == HeaderSigns::numbered) {
    const auto is_other = [](auto, std::string_view text) {
      return !text.empty() && !is_heading(text) && !is_among(to_lower(text), "1 2 3 a b c") &&
             (is_digit(text[0]) || !is_digit(text.back()));
    };
    return !any(is_other) && used_width(lower) >= std::size_t{2} * game_frames &&
           any([](auto, auto text) { return text.size() > 1 || text == "2" || text == "b"; });
  }
  // Bowlers may stand over their games, where the frames run down.
  if (upper[0].text.empty() && read_words(lower[0].text).sense == Sense::frame &&
      !game_in(lower[1].text).empty())
    return true;
  const auto merged_down = [](std::string_view above, std::string_view text) {
    return text.empty() && is_heading(above) && !is_title(above);
  };
  const auto is_other = [](std::string_view above, auto) {
    return !above.empty() && !is_heading(above) && !is_date_or_time(above);
  };
  return lower_signs >= HeaderSigns::known && upper_signs != HeaderSigns::none &&
         any(merged_down) && !any(is_other);
}

}  // namespace tenpin
