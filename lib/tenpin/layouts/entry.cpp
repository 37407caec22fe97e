#include <algorithm>
#include <tenpin/layouts/entry.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {

Finding Play::locate(Diagnostic fault) const {
  int chars = std::max(fault.column - 1, 0);
  std::size_t box = 0;
  for (; box + 1 < boxes.size(); ++box) {
    const int width = count_chars(boxes[box].cell.text) + static_cast<int>(box_gap.size());
    if (chars < width) break;
    chars -= width;
  }
  return boxes[box].cell.locate(std::move(fault), chars);
}

void Play::spoil(Finding finding) {
  kind = Kind::bowled;
  draft = {};
  figures.clear();
  findings = {std::move(finding)};
}

bool Desk::take_conflict(const Cell& start) {
  const std::string_view marker = start.text.substr(0, 7);
  const bool inside = marker == "=======" || marker == "|||||||";
  if (marker != "<<<<<<<" && marker != ">>>>>>>" && !(inside && in_conflict)) return false;
  if (!in_conflict) {
    sink.report(start.locate({.code = Code::merge_conflict,
                              .message = "this line marks an unfinished merge",
                              .help = "keep the right lines, and remove the markers"}));
  }
  in_conflict = marker != ">>>>>>>";
  return true;
}

void Desk::take_title(std::string_view text) {
  const std::vector<Piece> words = split({text}, " \t,;|");
  // A time of day has its colon after one digit or two.
  const auto found = std::ranges::find_if(words, [](const Piece& word) {
    return is_date_or_time(word.text) && word.text.find(':') > 2;
  });
  if (found != words.end()) date = found->text;
  sink.divide(false);
}

}  // namespace tenpin
