#include <algorithm>
#include <c/results.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/report/findings.hpp>
#include <tenpin/report/games.hpp>

namespace tenpin::c {
namespace {

// Sets "frames" to the boxes of a paper sheet, and "splits" to the places of those to circle.
void add_sheet(Json& object, const Game& game, const Annotations& annotations) {
  std::vector<std::vector<std::string>> frames(game_frames, std::vector<std::string>(2));
  frames.back().resize(3);
  Json splits = Json::array();
  State state;
  for (std::size_t i = 0; i < game.balls().size(); ++i) {
    const int pins = game.balls()[i];
    const char mark = annotations.fouls[i] ? 'F' : format_mark(state, pins);
    const auto frame = static_cast<std::size_t>(state.frame - 1);
    const auto box =
        static_cast<std::size_t>(mark == 'X' && state.frame < game_frames ? 1 : state.ball - 1);
    frames[frame][box] = mark;
    if (annotations.splits[i]) splits.push_back({frame, box});
    state = step(state, pins)->next;
  }
  object["frames"] = frames;
  object["splits"] = std::move(splits);
}

}  // namespace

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
  for (const char* key : {"balls", "frames", "splits"}) object[key] = Json::array();
  if (game) {
    object["balls"] = std::vector<int>(game->balls().begin(), game->balls().end());
    add_sheet(object, *game, record.annotations);
  }
  return object;
}

void add_list(std::string& object, std::string_view key, std::string lines) {
  if (!lines.empty()) lines.pop_back();
  std::ranges::replace(lines, '\n', ',');
  object.resize(object.rfind('}'));
  object.append(",\"").append(key).append("\":[").append(lines).append("]}\n");
}

}  // namespace tenpin::c
