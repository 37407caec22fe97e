#include <algorithm>
#include <tenpin/layouts/detect.hpp>
#include <tenpin/layouts/game_lines.hpp>
#include <tenpin/layouts/throws.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/narrow.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/sources/json.hpp>
#include <utility>

namespace tenpin {
namespace {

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
  const Role role = read_heading(Lettering(key)).role;
  if (after_key && line[0] == ' ' && (value.empty() || value[0] == '[' || starts_lower_case(key)))
    return true;
  const bool balls = role == Role::card || role == Role::games;
  return key == "card" || key == "frames" ||
         (balls && (value.empty() || value[0] == '[' || value[0] == '&')) ||
         (starts_lower_case(key) && role == Role::date && find_game(value).empty());
}

bool has_role(const Header& header, Role role) {
  return std::ranges::count(header.headings, role, &Heading::role) > 0;
}

}  // namespace

Detector::Verdict Detector::decided(Layout found, char with) {
  layout = found;
  delimiter = with;
  return Verdict::decided;
}

bool Detector::look_for_table(Line line) {
  const std::string_view marks = find_game(line.text, options_.game.rules);
  const bool game = !marks.empty();
  for (std::size_t i = 0; i < delimiters_.size(); ++i) {
    std::optional<Header>& above = headers_[i];
    delimiter = delimiters_[i];
    if (above && delimiter == '|' && is_markdown_rule(line.text) && above->known > 0) return true;
    // A line with no delimiter is the same row under each.
    if (i > 0 && line.text.find(delimiter) == npos && !above) continue;
    if (!above && marks.find_first_of("X/") != npos && line.text.find("10") == npos) continue;
    cut_row(line, delimiter, row_);
    if (above) {
      const std::vector<std::size_t> cards = cards_in(row_, options_.game);
      if (!cards.empty() && may_head(*above, row_, cards[0])) return true;
    }
    if (row_.cells.size() == 1 && i > 0) continue;
    Header header = read_header(headings_in(row_), fields_);
    if (header.kind > Header::Kind::totals) return true;
    const bool better = !above || (header.known > 0 ? !starts_table(*above) : above->known == 0);
    if (!game && better) above = std::move(header);
  }
  // Beneath a heading for cards, a game need not be legal or quoted.
  for (std::size_t i = 0; i < delimiters_.size() && game; ++i) {
    delimiter = delimiters_[i];
    if (headers_[i] && has_role(*headers_[i], Role::card) &&
        (headers_[i]->texts.size() > 1 || starts_lower_case(headers_[i]->texts[0])))
      return true;
  }
  return false;
}

Detector::Verdict Detector::look(Line line) {
  const std::optional<std::string> narrow = narrowed(line.text);
  if (narrow) line.text = *narrow;
  const std::string_view text = trim(line.text);
  const bool any = !options_.layout;
  if (text.empty() || (is_comment(text) && text.find_first_of(delimiters) != 1))
    return Verdict::undecided;
  if (layout == Layout::yaml) {
    // A list or front matter above a Markdown table is no YAML.
    if (is_markdown_rule(text) && !line.text.starts_with(' ')) return decided(Layout::table, '|');
    const bool game = text.find('|') == npos && !find_game(text, options_.game.rules).empty();
    return game ? Verdict::decided : Verdict::undecided;
  }
  const bool first = lines_++ == 0;
  if (first && text.size() > 4 && to_lower(text.substr(0, 4)) == "sep=")
    delimiters_.assign(1, text[4]);
  // An object shows JSON even below a stray line, such as the fence of a pasted block.
  if (any && (first || line.text.starts_with('{')) && starts_json(text))
    return decided(Layout::json);
  if (look_for_table(line)) return decided(Layout::table, delimiter);
  // A number above a header is a title, such as a year.
  if (layout == Layout::contest) return Verdict::decided;
  if (any && first && parse_count_line(text)) {
    layout = Layout::contest;
    return Verdict::undecided;
  }
  if (!any) return Verdict::undecided;
  const bool after_key = std::exchange(after_key_, text.ends_with(':') || text == "---");
  if (faulty_games_ == 0 && is_yaml(line.text, after_key)) {
    layout = Layout::yaml;
    return look(line);
  }
  // One such line may be a title, such as "Week 9". No game has fewer than eleven balls.
  // Beneath a wider header, a name and a number are a short row.
  const auto is_wide = [](const auto& header) {
    return header && header->texts.size() > 2 && starts_table(*header);
  };
  if (is_throw(text) && std::ranges::none_of(headers_, is_wide))
    return ++throws_ > game_frames ? decided(Layout::throws) : Verdict::undecided;

  GameReader reader(options_.game);
  const auto fields = find_fields(text, options_.game.rules);
  Draft draft = reader.read(text);
  if (!draft.game && fields && is_game_sized(fields->game)) draft = reader.read(fields->game);
  pin_counts = counts_pins(draft.notation);
  const bool headed = std::ranges::any_of(
      headers_, [](const auto& header) { return header && header->texts.size() > 1; });
  const bool table = std::ranges::any_of(
      headers_, [](const auto& header) { return header && starts_table(*header); });
  if (draft.game && (draft.game->over() || (!table && text != "---")))
    return decided(Layout::lines);
  // Beneath what may be a header, a faulty game is more likely a row.
  const bool game = !find_game(text, options_.game.rules).empty();
  if (table || (headed && !game) || (!game && !looks_like_game(divide_line(text)[0].body.text)))
    return Verdict::undecided;
  return ++faulty_games_ > static_cast<int>(options_.max_held_lines) ? decided(Layout::lines)
                                                                     : Verdict::faulty_game;
}

void Detector::decide() {
  if (layout == Layout::yaml) return;
  const auto claim = [](const std::optional<Header>& header) {
    const bool table = header && header->texts.size() > 1 &&
                       (starts_table(*header) || has_role(*header, Role::card));
    return table ? header->texts.size() : 0;
  };
  const auto* best = std::ranges::max_element(headers_, {}, claim);
  if (throws_ > std::max(lines_ / 2, 1)) {
    layout = Layout::throws;
  } else if (claim(*best) > 0 || options_.layout) {
    decided(Layout::table, delimiters_[static_cast<std::size_t>(best - headers_.begin())]);
  } else {
    foreign = faulty_games_ == 0 && lines_ > 2;
  }
}

}  // namespace tenpin
