#include <fmt/core.h>

#include <algorithm>
#include <tenpin/inference/detect.hpp>
#include <tenpin/inference/typed/game_lines.hpp>
#include <tenpin/inference/typed/throws.hpp>
#include <tenpin/inference/words.hpp>
#include <tenpin/layouts/header.hpp>
#include <tenpin/notation/leaves.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/narrow.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/sources/json.hpp>
#include <utility>

namespace tenpin {
namespace {

constexpr std::size_t max_waiting_bytes = 256 << 10;

// `Ann: X,13,...` is YAML too, so it takes a list's dash or one of our keys.
bool is_yaml(std::string_view line, bool after_key) {
  const std::string_view text = trim(line);
  if (line.starts_with("%YAML")) return true;
  if (text.starts_with("- ")) {
    const std::string_view item = trim(text.substr(2));
    // A list of lines with totals is no YAML that we could read.
    if (const auto fields = find_fields(item, {}); fields && fields->shape().second) return false;
    return after_key || item.find_first_of("\"'[{") == 0 ||
           (item.find(':') != npos && count_name_letters(item.substr(0, item.find(':'))) > 0) ||
           (is_game_sized(item) && (item.find(',') != npos || item.find(' ') == npos));
  }
  const std::size_t colon = text.find(':');
  if (colon == npos || (colon + 1 < text.size() && text[colon + 1] != ' ')) return false;
  const bool quoted = (text[0] == '"' || text[0] == '\'') && text[colon - 1] == text[0];
  const std::string_view key = quoted ? text.substr(1, colon - 2) : text.substr(0, colon);
  const std::string_view value = trim(text.substr(colon + 1));
  const Sense sense = read_words(key).sense;
  if (after_key && line[0] == ' ' && (value.empty() || value[0] == '[' || starts_lower_case(key)))
    return true;
  const bool balls = sense == Sense::card || sense == Sense::games;
  return key == "card" || key == "frames" ||
         (balls && (value.empty() || value[0] == '[' || value[0] == '&')) ||
         (starts_lower_case(key) && sense == Sense::date && find_game(value).empty());
}

}  // namespace

Detector::Verdict Detector::decided(Format found, char with) {
  format = found;
  delimiter = with;
  return Verdict::decided;
}

bool Detector::look_for_table(Line line) {
  const Rules& rules = options_.game.rules;
  const bool game = !find_game(line.text, rules).empty();
  for (std::size_t i = 0; i < delimiters_.size(); ++i) {
    Header& above = headers_[i];
    delimiter = delimiters_[i];
    if (above.signs > HeaderSigns::none && delimiter == '|' && is_markdown_rule(line.text) &&
        !line.text.starts_with("  "))
      return true;
    // A line with no delimiter is the same row under each.
    if (i > 0 && line.text.find(delimiter) == npos) continue;
    // A heading may go on in the next line.
    if (cut_row(line, delimiter, row_)) row_.bad_quote.reset();
    if (SavedTable::under(row_)) return true;
    const std::size_t width = used_width(row_);
    const auto is_card = [&](const Cell& cell) {
      return count_name_letters(cell.text, rules) == 0 && !find_game(cell.text, rules).empty();
    };
    const bool fits = above.signs == HeaderSigns::known ||
                      (above.signs == HeaderSigns::words && width == above.width);
    if (fits && above.width > 1 && std::ranges::any_of(row_.cells, is_card)) return true;
    if (above.frames && width == above.width && row_[0].text == "1") return true;
    // Beneath a heading for cards, a game need not be legal or quoted.
    if (above.card && (game || (width > 1 && width == above.width && !may_be_header(row_))))
      return true;
    if (above.signs > HeaderSigns::none && width > 2 && width <= above.width && !game) ++above.rows;
    if (above.signs == HeaderSigns::known && above.rows > 2) return true;
    const HeaderSigns signs = header_signs(row_);
    if (signs == HeaderSigns::numbered) return true;
    const auto heads_cards = [&](const Cell& cell) {
      return read_words(cell.text).sense == Sense::card &&
             (width > 1 || starts_lower_case(cell.text) || line.text.find(':') == npos);
    };
    if (signs >= above.signs && (signs > above.signs || above.rows == 0) &&
        (width > 1 || signs == HeaderSigns::known))
      above = {signs, width, std::ranges::any_of(row_.cells, heads_cards),
               read_words(row_[0].text).sense == Sense::frame};
    // With no header to go by, the widest cut is the likeliest.
    if (above.signs == HeaderSigns::none) above.width = std::max(above.width, width);
  }
  return false;
}

Detector::Verdict Detector::look(Line line) {
  const std::optional<std::string> narrow = narrowed(line.text);
  if (narrow) line.text = *narrow;
  const std::string_view text = trim(line.text);
  const bool any = !options_.format && !options_.layout;
  if (text.empty() || (is_comment(text) && text.find_first_of(delimiters) != 1))
    return Verdict::undecided;
  if (format == Format::yaml) {
    // A list or front matter above a Markdown table is no YAML.
    if (is_markdown_rule(text) && !line.text.starts_with(' ')) return decided(Format::table, '|');
    const bool game = text.find('|') == npos && !find_game(text, options_.game.rules).empty();
    return game ? Verdict::decided : Verdict::undecided;
  }
  const bool first = lines_++ == 0;
  if (first && text.size() > 4 && to_lower(text.substr(0, 4)) == "sep=")
    delimiters_.assign(1, text[4]);
  // An object shows JSON even below a stray line, such as the fence of a pasted block.
  if (!options_.format && (first || line.text.starts_with('{')) && starts_json(text))
    return decided(Format::json);
  if (options_.layout && options_.layout->tables.empty())
    return decided(text.starts_with('[') ? Format::json : Format::yaml);
  if (any && first && text.starts_with('<') && text.size() > 1 &&
      (text[1] == '?' || text[1] == '!' || is_ascii_letter(text[1]))) {
    refusal = "this is XML or HTML, which tenpin does not read; save it as CSV, xlsx or JSON";
    return Verdict::decided;
  }
  if (look_for_table(line)) return decided(Format::table, delimiter);
  const auto is_wide = [](const auto& header) {
    return header.width > 2 && header.signs == HeaderSigns::known;
  };
  // A number above a header is a title, such as a year.
  if (format == Format::contest && std::ranges::none_of(headers_, is_wide)) return Verdict::decided;
  format = options_.format.value_or(Format::lines);
  if (any && first && !options_.game.typing && parse_count_line(text)) {
    format = Format::contest;
    return Verdict::undecided;
  }
  if (!any) return Verdict::undecided;
  const bool after_key = std::exchange(after_key_, text.ends_with(':') || text == "---");
  if (faulty_games_ == 0 && is_yaml(line.text, after_key)) {
    format = Format::yaml;
    return look(line);
  }
  // One such line may be a title, such as "Week 9". No game has fewer than eleven balls.
  // Beneath a wider header, a name and a number are a short row.
  if (is_throw(text, options_.game.rules) && std::ranges::none_of(headers_, is_wide))
    return ++throws_ > game_frames ? decided(Format::throws) : Verdict::undecided;

  GameReader reader(options_.game);
  const auto fields = find_fields(text, options_.game.rules);
  Draft draft = reader.read(text);
  if (!draft.game && fields && is_game_sized(fields->game) && !lists_pins(fields->game))
    draft = reader.read(fields->game);
  pin_counts = counts_pins(draft.notation);
  const bool headed = std::ranges::any_of(headers_, [](const auto& header) {
    return header.signs > HeaderSigns::none && header.width > 1;
  });
  const bool table = std::ranges::any_of(headers_, [](const auto& header) {
    return header.width > 1 && (header.signs == HeaderSigns::known || header.rows > 1);
  });
  if (draft.game && (draft.game->over() || (!table && text != "---")))
    return decided(Format::lines);
  // Beneath what may be a header, a faulty game is more likely a row.
  const bool game = !find_game(text, options_.game.rules).empty();
  if (table || (headed && !game) ||
      (!game &&
       !is_mostly_marks(divide_line(text, options_.game.rules)[0].body.text, options_.game.rules)))
    return Verdict::undecided;
  return ++faulty_games_ > static_cast<int>(options_.max_held_lines) ? decided(Format::lines)
                                                                     : Verdict::faulty_game;
}

void Detector::decide() {
  if (format == Format::yaml) return;
  // With no header to go by, commas are likelier than the others to be inside a cell.
  const auto claim = [&](const Header& header) {
    return std::tuple(header.width > 1 && (header.signs == HeaderSigns::known || header.rows > 0),
                      header.rows, header.signs, header.width > 1 && &header != headers_.data(),
                      header.width);
  };
  const auto* best = std::ranges::max_element(headers_, {}, claim);
  if (throws_ > std::max(lines_ / 2, 1)) {
    format = Format::throws;
  } else if ((std::get<0>(claim(*best)) &&
              (faulty_games_ == 0 || best->signs == HeaderSigns::known)) ||
             options_.format || options_.layout) {
    decided(Format::table, delimiters_[static_cast<std::size_t>(best - headers_.begin())]);
  } else {
    foreign = faulty_games_ == 0 && lines_ > 2 && !options_.game.typing;
  }
}

void detect(Lines& file, Detector& detector, GameLines& games, const FileOptions& options) {
  using enum Detector::Verdict;
  Detector::Verdict verdict = undecided;
  bool answered = false;
  file.hold();
  for (std::size_t held = 0; verdict != decided && held <= options.max_held_lines &&
                             file.held_bytes() <= max_waiting_bytes;) {
    // Only JSON may have so long a line.
    const auto line = file.next(answered ? max_line_bytes : max_document_bytes);
    if (!line) break;
    if (line->text.size() > max_line_bytes && !starts_json(line->text.substr(0, 64))) {
      file.rewind();
      while (file.next()) {
      }
      return;
    }
    // Once there are games, a stray NUL is a fault of its line and no more.
    if (!answered && line->text.find('\0') != std::string_view::npos)
      return file.refuse_encoding(line->number);
    held += line->text.find_first_not_of(",;\t| ") == npos ? 0U : 1U;
    verdict = detector.look(*line);
    if (detector.refusal) return file.refuse(*detector.refusal);
    if (verdict != faulty_game) continue;
    if (detector.pin_counts) games.expect_counts();
    const std::uint64_t last = line->number;
    file.rewind();
    for (auto again = file.next(); again; again = again->number < last ? file.next() : std::nullopt)
      games.read(*again);
    file.hold();
    answered = true;
    held = 0;
  }
  if (verdict != decided) detector.decide();
  file.rewind();
}

void skip_foreign(Lines& file, Desk& desk) {
  Row row;
  bool reported = false;
  for (file.hold(); const auto line = file.next(); file.hold()) {
    if (!find_game(line->text).empty() && line->text.find('X') != npos &&
        line->text.find('{') == npos)
      break;
    if (trim(line->text).empty() || is_comment(line->text) || std::exchange(reported, true))
      continue;
    row.line = line->number;
    row.text = line->text;
    desk.sink.report(row.part(row.text).locate(
        {.code = Code::unknown_layout,
         .message = "this is in no layout that tenpin knows: no line is a game, or a header with "
                    "balls, frames, cards or scores",
         .help = fmt::format("name its format with --from; for a table, {}", mend_layout)}));
  }
  file.rewind();
}

}  // namespace tenpin
