#include <algorithm>
#include <c/results.hpp>
#include <tenpin/report/board.hpp>
#include <tenpin/report/findings.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/mends.hpp>

namespace tenpin::c {

Json finding_result(std::string_view file, const Finding& finding, const Record& record) {
  Json object = std::move(errors_json({&finding, 1})[0]);
  object["explanation"] = info(finding.code).explanation;
  object["text"] = finding_text(file.empty() ? "<input>" : file, finding, false);
  if (const auto offset = offset_of(finding)) object["offset"] = *offset;
  for (const auto& [kind, start, end, text] : mends_for(finding, record.findings)) {
    object["edits"].push_back(
        {{"kind", kind}, {"start", start}, {"end", end ? Json(*end) : Json()}, {"text", text}});
  }
  return object;
}

Json place_result(const Finding& finding) {
  Json object = Json::object();
  if (finding.line != 0) object = {{"line", finding.line}, {"column", finding.column}};
  if (!finding.sheet.empty()) object["sheet"] = finding.sheet;
  return object;
}

Json total_result(std::string_view file, const Record& record) {
  Json object = game_object(file, record, false);
  for (const char* key : {"card", "running", "errors"}) object.erase(key);
  if (!record.labels.week.empty()) object["week"] = record.labels.week;
  object["total"] = *record.recorded_total;
  return object;
}

Json game_result(std::string_view file, const Record& record) {
  Json object = game_object(file, record, true);
  for (std::size_t i = 0; i < record.findings.size(); ++i) {
    object["errors"][i] = finding_result(file, record.findings[i], record);
  }
  if (!record.labels.week.empty()) object["week"] = record.labels.week;
  const auto& game = record.game;
  object["frame"] = game && !game->over() ? Json(game->state().frame) : Json();
  object["standing"] = game ? Json(game->standing()) : Json();
  Json frames = Json::array();
  Json splits = Json::array();
  if (game) {
    for (const std::vector<SheetBox>& boxes : sheet_boxes(*game, record.annotations)) {
      Json marks = Json::array();
      for (const SheetBox& box : boxes) {
        if (box.split) splits.push_back({frames.size(), marks.size()});
        marks.push_back(box.mark);
      }
      frames.push_back(std::move(marks));
    }
  }
  object["balls"] = game ? Json(game->balls()) : Json::array();
  object["frames"] = std::move(frames);
  object["splits"] = std::move(splits);
  return object;
}

void add_list(std::string& object, std::string_view key, std::string lines) {
  if (!lines.empty()) lines.pop_back();
  std::ranges::replace(lines, '\n', ',');
  object.resize(object.rfind('}'));
  object.append(",\"").append(key).append("\":[").append(lines).append("]}\n");
}

}  // namespace tenpin::c
