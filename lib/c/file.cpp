// A whole file: what `validate`, `score` and `score --summary` say of it, from one reading.
#include <c/calls.hpp>
#include <c/listing.hpp>
#include <c/results.hpp>
#include <tenpin/layouts/formats.hpp>
#include <tenpin/layouts/layout_file.hpp>
#include <tenpin/report/findings.hpp>
#include <tenpin/report/saved.hpp>
#include <tenpin/report/summary.hpp>

namespace tenpin::c {
namespace {

// A report's lists, as JSON Lines.
struct Lists {
  std::string_view file;
  std::uint64_t room;  // For more games.
  FindingLimit limit;
  bool with_places;

  std::string games{};
  std::string unchecked{};
  std::string errors{};
  std::string places{};
  Listing listing{};

  void add(const Record& record) {
    const bool bowled = record.kind == Record::Kind::game;
    const bool listed = room > 0 && (bowled || record.recorded_total);
    room -= listed ? 1 : 0;
    listing.add(record, listed);
    if (listed && bowled) games += json_line(game_result(file, record));
    if (listed && !bowled) unchecked += json_line(total_result(file, record));
    for (const Finding& finding : record.findings) {
      if (limit.admit(finding))
        errors += owned(finding_result(file, finding, record), finding, record);
      if (with_places) places += owned(place_result(finding), finding, record);
    }
  }

  // Says whose game a finding is about.
  [[nodiscard]] std::string owned(Json object, const Finding& finding, const Record& record) const {
    const auto game = listing.game_of(record, finding);
    const std::string& name = game ? listing.name_of(*game) : record.annotations.name;
    if (!name.empty()) object["name"] = name;
    if (game) object["game_index"] = *game;
    return json_line(object);
  }
};

std::string player_lines(Summary summary, const Listing& listing, std::uint64_t most) {
  const std::span<const Standing> all = summary.players;
  const auto games = listing.games_of(all);
  std::string lines;
  for (std::size_t i = 0; i < all.size() && i < most; ++i) {
    summary.players = all.subspan(i, 1);
    Json object = Json::parse(summary.json());
    object["totals"] = all[i].totals;
    object["dates"] = all[i].days;
    object["game_indexes"] = games[i];
    lines += json_line(object);
  }
  return lines;
}

// What the line that `validate` ends with says, and that line.
Json verdict_of(std::string_view name, const FileSummary& file) {
  std::string summary = summary_text(name.empty() ? "<input>" : name, file, false);
  summary.pop_back();
  Json object{{"file", name.empty() ? Json() : Json(name)},
              {"valid", file.errors == 0},
              {"summary", summary},
              {"format", "lines"},
              {"game_count", file.games},
              {"unchecked_count", file.no_balls},
              {"repeat_count", file.repeats},
              {"absence_count", file.absences},
              {"sum_count", file.sums},
              {"aside_count", file.aside},
              {"formula_count", file.formulas},
              {"error_count", file.errors}};
  for (const auto& [word, format] : format_table) {
    if (format == file.format) object["format"] = word;
  }
  if (const std::string fields = not_checked(file); !fields.empty()) object["not_checked"] = fields;
  return object;
}

}  // namespace

Reply validate(std::string_view bytes, std::string_view name, Options options) {
  FileOptions read = take_file_options(options);
  go_by_name(name, read);
  const std::uint64_t max_games = options.count("max_games").value_or(UINT64_MAX);
  Lists lists{name, max_games, FindingLimit(options.count("max_errors").value_or(0)),
              options.flag("places")};
  const bool with_layout = options.flag("print_layout");
  const bool with_csv = options.flag("csv");
  const bool all_columns = options.flag("all_columns");
  const bool leaves = options.flag("leaves");
  options.finish();

  SavedCsv saved(read.game.partial, read.game.rules, all_columns);
  std::string csv = saved.header();
  Standings standings;
  std::uint64_t unfinished = 0;
  const auto take = [&](const Record& record) {
    standings.add(record, lists.room > 0);
    lists.add(record);
    unfinished += record.game && !record.game->over() ? 1U : 0U;
    if (with_csv) csv += saved.take(name, record);
  };
  const FileSummary file = read_file(read_from(bytes), read, {take});
  if (file.refusal) throw Refused(*file.refusal);

  const std::vector<Standing> bowlers = standings.all();
  const Summary players{bowlers, read.handicap, leaves};
  Json object = verdict_of(name, file);
  object["rules"] = name_of(read.game.rules);
  object["unfinished_count"] = unfinished;
  object["player_count"] = bowlers.size();
  if (file.rule_errors > 0) {
    const auto names = other_rules([&] { return read_from(bytes); }, read);
    if (!names.empty()) object.update({{"advice", suggest_rules(names)}, {"other_rules", names}});
  }
  if (with_layout && file.layout) object["layout"] = layout_text(*file.layout);
  if (with_csv) {
    object["csv"] = std::move(csv += saved.end_file());
    object["players_csv"] = players.csv(all_columns);
  }
  Reply reply{file.errors == 0 ? TENPIN_OK : TENPIN_FAULTY, json_line(object)};
  add_list(reply.json, "games", std::move(lists.games));
  add_list(reply.json, "unchecked", std::move(lists.unchecked));
  add_list(reply.json, "errors", std::move(lists.errors));
  if (lists.with_places) add_list(reply.json, "places", std::move(lists.places));
  add_list(reply.json, "players", player_lines(players, lists.listing, max_games));
  return reply;
}

}  // namespace tenpin::c
