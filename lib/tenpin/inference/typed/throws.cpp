#include <tenpin/inference/labels.hpp>
#include <tenpin/inference/typed/game_lines.hpp>
#include <tenpin/inference/typed/throws.hpp>
#include <tenpin/layouts/parts.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/narrow.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

constexpr std::size_t longest_throw = 200;

std::optional<LineParts> divide_throw(std::string_view text) {
  constexpr std::string_view gaps = " \t,;:|\"";
  text = text.substr(0, text.find(" # "));
  text = text.substr(0, text.find_last_not_of(gaps) + 1);
  const std::size_t gap = text.find_last_of(gaps);
  const std::size_t name_start = text.find_first_not_of(gaps);
  if (gap == std::string_view::npos || gap < name_start || text.size() > longest_throw) {
    return std::nullopt;
  }
  const Piece line{text};
  return LineParts{line.sub(name_start, text.find_last_not_of(gaps, gap) + 1 - name_start),
                   line.sub(gap + 1)};
}

}  // namespace

bool is_throw(std::string_view line, const Rules& rules) {
  const auto parts = divide_throw(line);
  if (!parts || parts->name.text.find_first_of(",;:|\t") != std::string_view::npos) return false;
  // A name has a letter in its first word, and not a game after it.
  const std::vector<Piece> words = split(parts->name, "");
  return is_ball(parts->body.text, rules) && !words.empty() && words.size() <= 4 &&
         count_name_letters(words[0].text) > 0;
}

void read_throws(Lines& lines, Desk& desk) {
  desk.description = "throws";
  Parts parts(desk);
  Row row;
  bool begun = false;
  while (const auto line = desk.refusal ? std::nullopt : lines.next()) {
    if (trim(line->text).empty()) continue;
    row.line = line->number;
    const std::optional<std::string> narrow = narrowed(line->text);
    row.text = narrow ? *narrow : line->text;
    const std::shared_ptr<const Row> kept = row.keep();
    Portion part{kept, row.line, {}, row.text.size()};
    const auto halves = divide_throw(kept->text);
    const bool words = !halves || count_name_letters(halves->body.text, desk.rules()) > 1;
    const bool header =
        halves && is_among(to_lower(halves->body.text), "pins pinfall ball roll throw score count");
    if (header || is_comment(row.text)) {
      desk.sink.take({.line = row.line, .use = header ? "a header" : "a comment", .used = header});
    } else if (!begun && words && is_title(row.text)) {
      desk.sink.take({.line = row.line, .use = "a title"});
    } else if (words || !find_game(halves->name.text, desk.rules()).empty()) {
      desk.sink.report(
          row.part(row.text).locate({.code = Code::no_game,
                                     .message = "this line is not a name and a ball",
                                     .help = "if it is a title or a note, start it with #"}));
    } else {
      begun = true;
      part.boxes = {{kept->part(halves->body.text), 0, true}};
      parts.add({halves->name.text}, "", std::move(part));
    }
  }
  if (!lines.refusal()) parts.finish();
}

}  // namespace tenpin
