#include <algorithm>
#include <c/results.hpp>
#include <tenpin/report/board.hpp>
#include <tenpin/report/findings.hpp>
#include <tenpin/report/games.hpp>

namespace tenpin::c {

Json finding_result(std::string_view file, const Finding& finding) {
  Json object = std::move(errors_json({&finding, 1})[0]);
  object["explanation"] = info(finding.code).explanation;
  object["text"] = finding_text(file.empty() ? "<input>" : file, finding, false);
  return object;
}

Json game_result(std::string_view file, const Record& record) {
  Json object = game_object(file, record, true);
  for (std::size_t i = 0; i < record.findings.size(); ++i) {
    object["errors"][i] = finding_result(file, record.findings[i]);
  }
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
