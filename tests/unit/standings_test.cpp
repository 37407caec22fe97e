// Each bowler's figures over many games. Each expected figure is worked from the rules.
#include <tenpin/league/handicap.hpp>
#include <tenpin/league/standings.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing::files {
namespace {

std::vector<Standing> standings_of(const std::vector<std::string>& texts, bool listed = false) {
  Standings standings;
  for (const std::string& text : texts) {
    (void)read_file(read_from(text), {.game = {.partial = true}},
                    {[&](const Record& record) { standings.add(record, listed); }});
    standings.next_file();
  }
  return standings.all();
}

// A table of Ann's games of 142, one for each of these cells.
std::string games_under(const std::string& heading, const std::vector<std::string>& cells) {
  std::string text = heading + ";Name;Score\n";
  for (const std::string& cell : cells) text.append(cell).append(";Ann;142\n");
  return text;
}

std::optional<std::uint64_t> high_series(const std::vector<std::string>& texts) {
  const auto series = standings_of(texts).at(0).high_series();
  return series ? std::optional(series->sum) : std::nullopt;
}

std::string text_of(const Ratio& ratio) {
  return std::to_string(ratio.sum) + '/' + std::to_string(ratio.count);
}

TEST(Standings, CountFinishedGamesAndTotalsWithNoBalls) {
  const std::string file =
      "Name;Card;Total\nAnn;" + card + ";\nAnn;X,13;\nAnn;;120\nAnn;" + second + ";\n";
  const std::vector<Standing> all = standings_of({file}, true);
  ASSERT_EQ(all.size(), 1U);
  const Standing& ann = all[0];
  EXPECT_EQ(ann.totals, (std::vector{142, 120, 162}));
  EXPECT_EQ(text_of(ann.average), "424/3");
  EXPECT_EQ(ann.high, 162);
  EXPECT_EQ(ann.low, 120);
  EXPECT_EQ(ann.unchecked, 1U);
  EXPECT_EQ(text_of(ann.first_balls), "138/20");
  EXPECT_EQ(text_of(ann.strikes), "9/22");
  EXPECT_EQ(text_of(ann.spares), "5/13");
  EXPECT_TRUE(standings_of({file}).at(0).totals.empty());
}

TEST(Standings, ANameWithAnotherIdIsAnotherBowler) {
  std::string bowlers;
  for (const Standing& bowler : standings_of({"Name,Team,Player ID,Game 1\n"
                                              "Ann Lee,Owls,7,100\nAnn  Lee,Owls,7,110\n"
                                              "Ann Lee,Cats,7,120\nAnn Lee,Owls,8,130\n"})) {
    bowlers += bowler.name + ',' + bowler.team + ',' + bowler.id + ',' + text_of(bowler.average);
    bowlers += ';';
  }
  EXPECT_EQ(bowlers, "Ann Lee,Owls,7,330/3;Ann Lee,Owls,8,130/1;");
}

TEST(Standings, ASeriesIsOfOneDateOrElseOneWeek) {
  const std::string day = games_under("Date", {"2026-09-01"});
  EXPECT_EQ(high_series({day, day}), 2 * 142);
  EXPECT_EQ(high_series({games_under("Date", {"1 September 2026", "1 September 2027"})}), 142);
  EXPECT_EQ(high_series({games_under("Date", {"2026-09-01 19:00", "2026-09-01T19:40", "2026-09-01",
                                              "2026-09-08 19:00"})}),
            3 * 142);
  EXPECT_EQ(high_series({games_under("Date", {"1 August 2026", "1 August 2027"})}), 142);
  const std::string weeks = games_under("Week", {"1", "2", "1"});
  EXPECT_EQ(high_series({weeks, weeks}), 2 * 142);
}

TEST(Standings, ASeriesIsElseARunOfGameNumbersOrWhatFollowsATitle) {
  EXPECT_EQ(high_series({games_under("Game", {"1", "1", "2", "1", "2", "3", "1"})}), 3 * 142);
  EXPECT_EQ(high_series({games_under("Game", {"1", "1", "1"})}), 142);
  EXPECT_EQ(high_series({games_under("Game", {"1", ""})}), 142);
  EXPECT_EQ(high_series({games_under("Game", {"1"}) + games_under("Game", {"2"})}), 2 * 142);
  const std::string game = "Ann: " + card + "\n";
  EXPECT_EQ(high_series({"Monday league\n" + game + game + "Friday league\n" + game, game}),
            2 * 142);
}

TEST(Standings, MoreThanTwelveGamesAreNoSeries) {
  EXPECT_EQ(high_series({games_under("Week", std::vector<std::string>(12, "1"))}), 12 * 142);
  EXPECT_EQ(high_series({games_under("Week", std::vector<std::string>(13, "1"))}), std::nullopt);
  EXPECT_EQ(high_series({"--,--,--,--,--,--,--,--,--,--\n"}), 0);
}

TEST(Handicap, MayBeTheWholeDifferenceFromAPerfectGame) {
  EXPECT_EQ(handicap_for(parse_handicap("100%300").value(), 180), 120);
  EXPECT_EQ(handicap_for(parse_handicap("100%200").value(), 210), 0);
}

}  // namespace
}  // namespace tenpin::testing::files
