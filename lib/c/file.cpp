// A whole file: what `validate`, `score` and `score --summary` say of it, from one reading.
#include <c/calls.hpp>
#include <c/results.hpp>
#include <tenpin/layouts/formats.hpp>
#include <tenpin/report/findings.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/summary.hpp>

namespace tenpin::c {
namespace {

std::string player_lines(const Summary& summary, std::uint64_t most) {
  std::string lines;
  for (std::size_t i = 0; i < summary.players.size() && i < most; ++i) {
    Json object = Json::parse(Summary{summary.players.subspan(i, 1), summary.handicap}.json());
    object["totals"] = summary.players[i].totals;
    lines += json_line(object);
  }
  return lines;
}

}  // namespace

Reply validate(std::string_view bytes, std::string_view name, Options options) {
  FileOptions read = take_file_options(options);
  go_by_name(name, read);
  const std::uint64_t max_games = options.count("max_games").value_or(UINT64_MAX);
  FindingLimit limit(options.count("max_errors").value_or(0));
  const bool with_csv = options.flag("csv");
  const bool all_columns = options.flag("all_columns");
  options.finish();

  std::string games;
  std::string unchecked;
  std::string errors;
  std::string csv = game_csv_header(read.game.partial, all_columns);
  Standings standings;
  std::uint64_t room = max_games;
  const auto take = [&](const Record& record) {
    for (const Finding& finding : record.findings) {
      if (limit.admit(finding)) errors += json_line(finding_result(name, finding));
    }
    standings.add(record, room > 0);
    if (record.kind == Record::Kind::game) {
      if (with_csv) csv += game_csv(name, record, read.game.partial, all_columns);
      if (room == 0) return;
      games += json_line(game_result(name, record));
      --room;
    } else if (record.recorded_total && room > 0) {
      Json object = game_object(name, record, false);
      for (const char* key : {"card", "running", "errors"}) object.erase(key);
      object["total"] = *record.recorded_total;
      unchecked += json_line(object);
      --room;
    }
  };
  const FileSummary file = read_file(read_from(bytes), read, {take});
  if (file.refusal) throw Refused(*file.refusal);

  const Summary players{standings.all(), read.handicap};
  std::string summary = summary_text(name.empty() ? "<input>" : name, file, false);
  summary.pop_back();
  Json object{{"file", name.empty() ? Json() : Json(name)},
              {"valid", file.errors == 0},
              {"summary", summary},
              {"game_count", file.games},
              {"error_count", file.errors},
              {"player_count", players.players.size()}};
  if (file.rule_errors > 0) {
    const std::string advice = suggest_rules([&] { return read_from(bytes); }, read);
    if (!advice.empty()) object["advice"] = advice;
  }
  if (with_csv) {
    object["csv"] = std::move(csv);
    object["players_csv"] = players.csv(all_columns);
  }
  Reply reply{file.errors == 0 ? TENPIN_OK : TENPIN_FAULTY, json_line(object)};
  add_list(reply.json, "games", std::move(games));
  add_list(reply.json, "unchecked", std::move(unchecked));
  add_list(reply.json, "errors", std::move(errors));
  add_list(reply.json, "players", player_lines(players, max_games));
  return reply;
}

}  // namespace tenpin::c
