#include <algorithm>
#include <array>
#include <tenpin/layouts/heading.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/rules/state.hpp>
#include <unordered_map>

namespace tenpin {
namespace {

struct Known {
  Role role;
  std::string_view use;
  std::string_view words{};  // Whole headings, in order of preference.
};

// In the order of the enumeration.
constexpr auto known = std::to_array<Known>({
    {Role::unknown, "set aside, as it holds no bowling"},
    {Role::other, "set aside, as it holds nothing that can be checked"},
    {Role::notes, "set aside as notes",
     "note notes comment comments remark remarks memo description"},
    {Role::ignored, "set aside on request", "errors"},
    {Role::label, "a label",
     "lane lanes alley house venue center centre location event league season "
     "squad division tournament match time year no number num index row rank place position pos "
     "file line version type title status data results items records sessions weeks matches "
     "entries history log scores summary teams rounds events leagues seasons stats id uuid"},
    {Role::name, "the player",
     "bowler bowlername player playername name fullname athlete competitor participant entrant "
     "bowlers players names nickname username student member who user person "
     "spieler speler joueur jugador nom nombre nome naam navn namn"},
    {Role::first_name, "the player",
     "firstname givenname forename fname vorname voornaam prenom prénom"},
    {Role::last_name, "the player",
     "lastname surname familyname lname last nachname achternaam apellido"},
    {Role::id, "the player's id",
     "playerid bowlerid memberid userid athleteid playerno bowlerno memberno playernumber "
     "bowlernumber membernumber usbc usbcid usbcnumber"},
    {Role::team, "the team", "team teamname club teamid teamno"},
    {Role::date, "the date",
     "date gamedate datebowled dateplayed playedat playedon day datetime timestamp"},
    {Role::week, "the occasion", "week weekno weeknumber round session"},
    {Role::game_number, "the game's number",
     "gameno gamenum gamenumber gamenr game gm gameid gameindex"},
    {Role::frame_number, "the frame's number",
     "frame framenumber frameno framenum framenr frameindex frameid fr frm"},
    {Role::ball_number, "the ball's number",
     "ballno ballnum ballnumber rollno rollnum rollnumber throwno thrownum thrownumber shotno "
     "shotnumber ball roll throw shot attempt delivery"},
    {Role::bowler, "the player"},
    {Role::games, "games", "games cards scorecards"},
    {Role::game, "a game"},
    {Role::card, "a game", "card scorecard marks frames rolls throws balls"},
    {Role::frame, "a frame"},
    {Role::ball, "a ball"},
    {Role::roll, "a ball"},
    {Role::fill, "a fill ball",
     "fill fillball bonus bonusball bonusroll bonusthrow extra extraball extraroll extrathrow"},
    {Role::pins, "the pins",
     "pins pinsdown pinsknocked pinsknockeddown knockeddown pincount count result mark points pts"},
    {Role::total, "a total",
     "score gamescore finalscore recordedscore total totals totalscore totalpins gametotal "
     "recordedtotal pinfall totalpinfall final tot grandtotal"},
    {Role::series, "a series", "series seriestotal totalseries seriesscore seriespins"},
    {Role::running, "running totals",
     "running cumulativescore runningtotal runningtotals runningscore cumulative cum cumscore "
     "cumulativetotal framescore framescores frametotal frametotals"},
    {Role::handicap, "the handicap", "handicap hdcp hcp hdc hcap hc hdp hndcp hndcap handi"},
    {Role::average, "an average", "average avg ave enteringaverage enteringavg"},
});

// Of a heading that only has a known word in it.
constexpr std::size_t last_rank = 1000;

constexpr std::string_view frame_words = "f fr frm frame frames";
constexpr std::string_view roll_words = "b r ball roll throw shot";
constexpr std::string_view ball_words =
    "b r t s ball roll throw shot try bowl attempt delivery balls rolls throws";
constexpr std::string_view game_words = "g gm game";

const Known& row(Role role) { return known[static_cast<std::size_t>(role)]; }
bool names(Role role, std::string_view word) { return is_among(word, row(role).words); }
bool none_or(std::string_view word, std::string_view words) {
  return word.empty() || is_among(word, words);
}

// Whether a word has one of these inside it.
bool holds(std::string_view word, std::string_view parts) {
  static constexpr Chars in_part = Chars(" ").others();
  for (; word.size() > 2 && !parts.empty(); parts.remove_prefix(parts.empty() ? 0 : 1)) {
    if (word.find(in_part.take(parts)) != word.npos) return true;
  }
  return false;
}

// Every whole heading, and what it means.
std::unordered_map<std::string_view, Heading> index_words() {
  std::unordered_map<std::string_view, Heading> index;
  for (const auto& [role, use, words] : known) {
    for (const Piece& piece : split({words}, "")) {
      const bool pins = holds(piece.text, "pin");
      index.emplace(piece.text,
                    Heading{.role = role,
                            .rank = static_cast<std::size_t>(piece.column),
                            .sure = role != Role::pins && (role != Role::total || !pins),
                            .pinfall = pins});
    }
  }
  return index;
}

Heading read_word(std::string_view word) {
  static const auto& index =
      *new auto(index_words());  // Never freed, for threads that outlive main().
  if (const auto found = index.find(word); found != index.end()) return found->second;
  int ball = 0;
  for (const std::string_view ordinal : {"first", "second", "third"}) {
    ++ball;
    if (word.starts_with(ordinal) && none_or(word.substr(ordinal.size()), ball_words)) {
      return {.role = Role::roll, .ball = ball};
    }
  }
  if (holds(word,
            "opp rival avg average high best low max min count cnt rank strike spare split "
            "open foul gutter team season year league lane left leave standing speed prev won")) {
    return {Role::other};
  }
  const bool series = holds(word, "series");
  const Role role = series ? Role::series : Role::total;
  if (holds(word, "scratch") || is_among(word, "scr scrtotal scrseries"))
    return {.role = role, .scratch = true};
  const bool total = series || holds(word, "total score");
  if (holds(word, "handicap hdcp hcp hcap")) {
    const bool with = total || holds(word, "with incl");
    return {.role = with ? role : Role::handicap, .rank = last_rank, .with_handicap = with};
  }
  return total ? Heading{.role = role, .rank = last_rank, .sure = false} : Heading{.sure = false};
}

// Removes the `G2` of `G2 F1`, `F1 Game 2` or `Total game 2`, and returns its number.
int take_game(Lettering& lettering) {
  auto& [letters, numbers, count] = lettering;
  for (std::size_t i = 0; i < count; ++i) {
    const std::string_view word = lettering.word(i);
    const bool whole = is_among(word, game_words);
    if (!whole && !word.ends_with("game")) continue;
    const auto [game, at] = numbers[i];
    const std::size_t size = whole ? word.size() : 4;
    letters.erase(at - size, size);
    for (--count; i < count; ++i) numbers[i] = {numbers[i + 1].value, numbers[i + 1].at - size};
    return game;
  }
  return 0;
}

Heading read_one_number(std::string_view before, int number, std::string_view after) {
  const bool framed = none_or(before, frame_words);
  if (framed && none_or(after, "st nd rd th stframe ndframe rdframe thframe")) {
    return {.role = Role::frame, .frame = number, .bare = before.empty() && after.empty()};
  }
  if (framed && is_among(after, "a b c"))
    return {.role = Role::ball, .frame = number, .ball = after[0] - 'a' + 1};
  if (framed && is_among(after, "bowler player name")) return {Role::bowler};
  const std::string_view ordinal = after.substr(std::min<std::size_t>(after.size(), 2));
  if ((is_among(before, roll_words) && after.empty()) ||
      (before.empty() && is_among(ordinal, roll_words))) {
    return {.role = Role::roll, .ball = number};
  }
  if (before.empty() && ordinal == "game") return {.role = Role::game, .game = number};
  // `Score F1` as well as `F1 Score`.
  const std::size_t cut = before.ends_with("frame") ? 5 : before.ends_with('f') ? 1 : 0;
  const bool of_frame = framed || cut > 0;
  Heading heading =
      read_word(framed ? std::string(after)
                       : std::string(before.substr(0, before.size() - cut)).append(after));
  if (heading.role == Role::fill) return heading;
  if (!of_frame && (heading.role == Role::name || heading.role == Role::card ||
                    heading.role == Role::handicap)) {
    heading.game = number;
    return heading;
  }
  const bool score = heading.role == Role::total || heading.role == Role::running;
  if (!score && heading.role != Role::unknown && heading.role != Role::pins) return {Role::other};
  if (number < 1 || number > game_frames) return {Role::other};
  heading.role = score ? Role::running : Role::unknown;
  heading.frame = number;
  heading.sure = heading.sure && of_frame;
  return heading;
}

Heading read_two_numbers(const Lettering& lettering) {
  const std::array words{lettering.word(0), lettering.word(1), lettering.word(2)};
  const std::array numbers{lettering.numbers[0].value, lettering.numbers[1].value};
  if (names(Role::fill, words[1])) return {Role::fill};
  const bool framed = none_or(words[0], frame_words);
  if (framed && is_among(words[2], "bowler player name")) return {Role::bowler};
  const bool ordinal =
      is_among(words[2].substr(0, 2), "st nd rd") && none_or(words[2].substr(2), ball_words);
  if (!words[2].empty() && !ordinal) return {Role::other};
  if (framed && none_or(words[1], ball_words))
    return {.role = Role::ball, .frame = numbers[0], .ball = numbers[1]};
  if (!is_among(words[0], roll_words) || !none_or(words[1], frame_words)) return {Role::other};
  // `Ball 2 Frame 1`, or `Roll 1_2`.
  const std::size_t frame = words[1].empty() ? 0 : 1;
  return {.role = Role::ball, .frame = numbers[frame], .ball = numbers[1 - frame]};
}

}  // namespace

std::string_view describe(Role role) { return row(role).use; }

Lettering::Lettering(std::string_view text) {
  bool in_number = false;
  for (const char c : without_point(text).substr(0, 64)) {
    if (is_digit(c) && !in_number && count < numbers.size()) numbers[count++].at = letters.size();
    in_number = is_digit(c);
    if (in_number)
      numbers[count - 1].value = std::min(numbers[count - 1].value * 10 + c - '0', 1000);
    if (is_ascii_letter(c)) letters += static_cast<char>(c | 0x20);
    if ((c & 0x80) != 0) letters += c;
  }
}

std::string_view Lettering::word(std::size_t place) const {
  const std::size_t end = place < count ? numbers[place].at : letters.size();
  return std::string_view(letters).substr(0, end).substr(place == 0 ? 0 : numbers[place - 1].at);
}

Heading read_heading(Lettering lettering) {
  const int game = take_game(lettering);
  const auto& [letters, numbers, count] = lettering;
  Heading heading{Role::other};
  if (count == 0 && letters.empty()) {
    heading = game > 0 ? Heading{Role::game} : Heading{.sure = false};
  } else if (count == 0) {
    heading = read_word(letters);
  } else if (count == 1) {
    heading = read_one_number(lettering.word(0), numbers[0].value, lettering.word(1));
  } else if (count == 2) {
    heading = read_two_numbers(lettering);
  }
  if (game > 0) heading.game = game;
  return heading;
}

}  // namespace tenpin
