#include <fmt/core.h>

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

bool Desk::allows_blank(const Field& field) {
  blank.insert(&field);
  return !options.layout || field.optional;
}

bool Desk::allows_no_games(const std::string& path) {
  gameless.insert(path);
  return !options.layout || options.layout->tree.optional.contains(path);
}

void Desk::report_blank(const Cell& cell, const Field& field, std::vector<Finding>& findings) {
  if (allows_blank(field) || !findings.empty()) return;
  findings.push_back(cell.locate(
      {.code = Code::blank_field,
       .message = cell.text.empty()
                      ? fmt::format("{} has no value", quote(field.name))
                      : fmt::format("{} holds only {}", quote(field.name), quote(cell.text)),
       .help = "if that is allowed, list it under optional in the layout"}));
}

void Desk::note_use(std::string_view noun, const Field& field) {
  constexpr std::size_t most = 4096;
  const bool unchecked = field.role == Role::average && !options.handicap;
  if (uses.size() < most)
    uses.push_back(
        {noun, field.name.substr(0, 200), unchecked ? Role::other : field.role, field.plus});
}

void Desk::skip_sheet(std::string_view name) {
  note_use("sheet", {std::string(name), Role::ignore});
}

bool Desk::take_conflict(const Cell& start) {
  if (start.text.size() < 7) return false;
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

}  // namespace tenpin
