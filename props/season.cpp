// One season, however it is arranged, has one summary. The expected figures are plain sums.
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <props/generators.hpp>
#include <tenpin/league/standings.hpp>
#include <tests/known/zip.hpp>
#include <tests/support/known_answers.hpp>

namespace tenpin::testing {
namespace {

constexpr std::array bowlers{"Ann", "Bo Li", "Cy", "Di"};
constexpr std::size_t series_games = 3;

using Night = std::array<std::array<known::Game, series_games>, bowlers.size()>;
using Season = std::vector<Night>;
// Games, pins, the high game and the high series.
using Summary = std::map<std::string, std::array<std::uint64_t, 4>>;

Season any_season() {
  const auto bytes = *rc::gen::container<std::vector<std::uint8_t>>(
      8, rc::gen::cast<std::uint8_t>(between(0, 255)));
  known::Choices choices(bytes);
  Season season(static_cast<std::size_t>(*between(2, 3)));
  for (Night& night : season) {
    for (auto& games : night) {
      for (known::Game& game : games) game = known::make_game(choices, "", oracle::Rules::tenpin);
    }
  }
  return season;
}

Summary add_up(const Season& season) {
  Summary summary;
  for (const Night& night : season) {
    for (std::size_t who = 0; who < bowlers.size(); ++who) {
      auto& [games, pins, high, high_series] = summary[bowlers[who]];
      std::uint64_t series = 0;
      for (const known::Game& game : night[who]) {
        series += static_cast<std::uint64_t>(game.running.back());
        high = std::max(high, static_cast<std::uint64_t>(game.running.back()));
      }
      games += series_games;
      pins += series;
      high_series = std::max(high_series, series);
    }
  }
  return summary;
}

Summary summary_of(const std::string& bytes) {
  Standings standings;
  const FileSummary file =
      read_file(read_from(bytes), {}, {[&](const Record& record) { standings.add(record); }});
  RC_ASSERT(file.errors == 0U);
  Summary summary;
  for (const Standing& bowler : standings.all())
    summary[bowler.name] = {bowler.average.count, bowler.average.sum,
                            static_cast<std::uint64_t>(bowler.high),
                            bowler.high_series().value_or(Ratio()).sum};
  return summary;
}

std::string day(std::size_t week) { return fmt::format("2026-09-{:02}", 1 + 7 * week); }

// A row of cells for each game of a night, with `cells` of the bowler and the game.
std::string rows_of(const auto& cells, std::size_t count = bowlers.size()) {
  std::string rows;
  for (std::size_t who = 0; who < count; ++who) {
    for (std::size_t game = 0; game < series_games; ++game) rows += cells(who, game) + '\n';
  }
  return rows;
}

std::string long_table(const Season& season, bool newest_first, bool times) {
  std::string text = "Date|Bowler|Game|Card\n";
  for (std::size_t i = 0; i < season.size(); ++i) {
    const std::size_t week = newest_first ? season.size() - 1 - i : i;
    text += rows_of([&](std::size_t who, std::size_t nth) {
      const std::size_t game = newest_first ? series_games - 1 - nth : nth;
      return fmt::format("{}{}|{}|{}|{}", day(week), times ? fmt::format(" {}:30", 18 + game) : "",
                         bowlers[who], game + 1, season[week][who][game].card());
    });
  }
  return text;
}

std::string teams_across(const Season& season) {
  std::string text = "Week|Bowler|Card|Bowler|Card\n";
  for (std::size_t week = 0; week < season.size(); ++week) {
    const auto cells = [&](std::size_t who, std::size_t game) {
      return fmt::format("{}|{}|{}|{}|{}", week + 1, bowlers[who], season[week][who][game].card(),
                         bowlers[who + 2], season[week][who + 2][game].card());
    };
    text += rows_of(cells, 2);
  }
  return text;
}

std::string sheet_a_week(const Season& season, bool recap) {
  known::Parts sheets;
  std::string totals = "Week|Bowler|Game 1|Game 2|Game 3\n";
  for (std::size_t week = 0; week < season.size(); ++week) {
    const auto cells = [&](std::size_t who, std::size_t game) {
      const known::Game& bowled = season[week][who][game];
      if (game == 0) totals += fmt::format("{}|{}", week + 1, bowlers[who]);
      totals += fmt::format("|{}{}", bowled.running.back(), game + 1 == series_games ? "\n" : "");
      return fmt::format("{}|{}|{}", game == 0 ? bowlers[who] : "", game + 1, bowled.card("|"));
    };
    sheets.emplace_back(fmt::format("Week {}", week + 1),
                        "Bowler|Game|1|2|3|4|5|6|7|8|9|10\n" + rows_of(cells));
  }
  if (recap) sheets.emplace(*rc::gen::element(sheets.begin(), sheets.end()), "Recap", totals);
  return known::workbook_of(sheets);
}

std::string typed_nights(const Season& season) {
  std::string text;
  for (const Night& night : season) {
    text += rows_of([&](std::size_t who, std::size_t game) {
      return fmt::format("{}: {}", bowlers[who], night[who][game].card());
    });
    text += '\n';
  }
  return text;
}

RC_GTEST_PROP(Season, HasOneSummaryInEveryArrangement, ()) {
  const Season season = any_season();
  const int way = *between(0, 6);
  const std::string bytes = way < 3    ? long_table(season, way == 1, way == 2)
                            : way < 5  ? sheet_a_week(season, way == 4)
                            : way == 5 ? teams_across(season)
                                       : typed_nights(season);
  RC_LOG() << "arrangement " << way << '\n' << (bytes.starts_with("PK") ? "" : bytes);
  RC_ASSERT(summary_of(bytes) == add_up(season));
}

}  // namespace
}  // namespace tenpin::testing
