#include <algorithm>
#include <tenpin/files/cells.hpp>
#include <tenpin/files/detect.hpp>
#include <tenpin/files/game_lines.hpp>
#include <tenpin/files/json_lines.hpp>
#include <tenpin/files/throws.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

using Kind = Detection::Kind;
using Held = std::vector<HeldLine>;

Detection decided(Layout layout) { return {Kind::decided, layout}; }

Detection table(Header header, std::size_t index) {
  return {Kind::decided, Layout::table, std::move(header), index};
}

std::string_view delimiters_of(const Held& held) {
  const std::string_view first = held[0].text;
  return first.size() > 4 && to_lower(first.substr(0, 4)) == "sep=" ? first.substr(4, 1)
                                                                    : delimiters;
}

bool is_yaml(std::string_view line) {
  const std::string_view key = trim(line.substr(0, line.find(':')));
  const bool item = key.starts_with("- ") && count_name_letters(key) > 1 &&
                    line.find(':') != std::string_view::npos;
  return item || line.starts_with("%YAML") || key == "card" || key == "frames";
}

std::ptrdiff_t count_throws(std::span<const HeldLine> held) {
  return std::ranges::count_if(held, is_throw, &HeldLine::text);
}

// A heading of its own shows that the last line is a header.
std::optional<Detection> find_ball_header(const Held& held, const FileOptions& options) {
  for (const char delimiter : delimiters_of(held)) {
    Header header = read_header(held.back().text, delimiter, options);
    if (header.shape != Header::Shape::no_balls) return table(std::move(header), held.size() - 1);
  }
  return std::nullopt;
}

// The header of a table in which the last line's cell at `column` is a game: the nearest line above
// with a known heading, or else with the same number of cells.
std::optional<Detection> find_card_header(const Held& held, char delimiter, std::size_t column,
                                          const Row& row, const FileOptions& options) {
  const std::size_t width = row.cells.size();
  std::optional<Detection> found;
  for (std::size_t i = held.size() - 1; i-- > 0;) {
    if (is_comment(held[i].text)) continue;
    Header header = read_header(held[i].text, delimiter, options);
    const bool known =
        header.recognised() && header.width > column && (header.width > 1 || header.card);
    if (!known && (found || header.width != width || width < 2 ||
                   count_name_letters(held[i].text) < 2 * static_cast<int>(width))) {
      continue;
    }
    header.shape = Header::Shape::card_column;
    // `Card` is believed over `OpponentCard`, but not a `Frames` that counts them.
    header.card_guessed =
        !header.card || *header.card >= width || !looks_like_game(row.cells[*header.card].text);
    if (header.card_guessed) header.card = column;
    if (header.total == column) header.total.reset();
    found = table(std::move(header), i);
    if (known) break;
  }
  return found;
}

// A game in one cell of the last line shows that a line above is a header.
std::optional<Detection> find_card_table(const Held& held, const FileOptions& options) {
  if (held.size() < 2) return std::nullopt;
  const std::string_view line = held.back().text;
  Row row;
  for (const char delimiter : delimiters_of(held)) {
    row.parse(line, delimiter);
    const std::size_t width = std::min(row.cells.size(), max_tokens);
    for (std::size_t column = 0; column < width; ++column) {
      if (!game_in_cell(row.cells[column].text, options.game.from)) continue;
      return find_card_header(held, delimiter, column, row, options);
    }
  }
  return std::nullopt;
}

// The header with the most cells among those with a known heading. `named` asks for a card column.
std::optional<Detection> find_named_header(const Held& held, bool named,
                                           const FileOptions& options) {
  std::optional<Detection> found;
  for (std::size_t i = 0; i < held.size(); ++i) {
    for (const char delimiter : delimiters_of(held)) {
      Header header = read_header(held[i].text, delimiter, options);
      const bool fits = header.card || (!named && header.recognised() && header.width > 1);
      if (!fits || is_comment(held[i].text) || (found && found->header.width >= header.width)) {
        continue;
      }
      if (header.card) header.shape = Header::Shape::card_column;
      found = table(std::move(header), i);
    }
  }
  return found;
}

}  // namespace

Detection detect(const Held& held, bool first, const FileOptions& options) {
  const std::string_view line = held.back().text;
  const bool any = !options.layout;
  if (is_comment(line) && line.find_first_of(delimiters) != 1) return {};
  const bool only = first && std::all_of(held.begin(), held.end() - 1, [](const HeldLine& above) {
                      return is_comment(above.text);
                    });
  // An object shows JSON even below a stray line, such as the fence of a pasted block.
  if (any && (only || line.starts_with('{')) && starts_json(line)) return decided(Layout::json);
  if (any && only && parse_count_line(line)) return decided(Layout::contest);
  if (auto found = find_ball_header(held, options)) return *found;
  if (auto found = find_card_table(held, options)) return *found;
  if (!any) return {};
  if (is_yaml(line)) return {Kind::yaml};
  // One such line may be a title, such as "Week 9". No game has fewer than eleven balls.
  if (is_throw(line)) {
    return count_throws(held) > game_frames ? decided(Layout::throws) : Detection{};
  }

  const Reading reading = read_game(line, options.game);
  const bool game = looks_like_game(divide_line(line)[0].body.text);
  if (!reading.game && !game) return {};
  if (auto found = find_named_header(held, true, options)) return *found;
  // Below a header, a faulty game is more likely a row.
  if (!reading.game && held.size() > 1 && find_named_header(held, false, options)) return {};
  return {.kind = reading.game ? Kind::decided : Kind::faulty_game,
          .pin_counts = counts_pins(reading.notation)};
}

Detection detect_at_last(const Held& held, const FileOptions& options) {
  const bool throws = count_throws(held) > std::max<std::ptrdiff_t>(std::ssize(held) / 2, 1);
  if (!options.layout && throws) return decided(Layout::throws);
  if (auto found = find_named_header(held, false, options)) return *found;
  if (options.layout && !held.empty()) return table({}, 0);
  return decided(Layout::lines);
}

}  // namespace tenpin
