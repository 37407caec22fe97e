#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <numeric>
#include <tenpin/judge/case.hpp>
#include <tenpin/judge/illegal.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/match.hpp>
#include <tenpin/notation/reading.hpp>
#include <tenpin/notation/style.hpp>
#include <tenpin/notation/tokens.hpp>
#include <tenpin/rules/doubling.hpp>

namespace tenpin {
namespace {

int sum(const auto& pins) { return std::accumulate(pins.begin(), pins.end(), 0); }

// The frame with all its pins gone, or with fewer on one ball, and with a spare kept or not.
std::vector<Balls> lighter_frames(std::span<const Pins> frame, const Rules& rules) {
  const int least = legal_balls(first_state(rules))[1];
  std::vector<Balls> lighter{{}};
  for (std::size_t i = 0; i < frame.size(); ++i) {
    for (const int pins : {0, least, frame[i] - least, frame[i] - 1}) {
      if (pins < 0 || pins >= frame[i]) continue;
      Balls balls(frame.begin(), frame.end());
      balls[i] = pins;
      lighter.push_back(balls);
      if (i + 1 == frame.size()) continue;
      balls[i + 1] += frame[i] - pins;
      lighter.push_back(balls);
    }
  }
  return lighter;
}

// Each frame is filled up with misses or cut short, as its new balls require. An unfinished game
// stays so.
std::optional<Game> with_frame(const Game& game, int changed, const Balls& replacement) {
  Game result(game.rules());
  for (int frame = 1; frame <= game_frames; ++frame) {
    const Balls balls =
        frame == changed ? replacement : Balls(game.balls(frame).begin(), game.balls(frame).end());
    for (std::size_t i = 0; result.state().frame == frame; ++i) {
      if (frame == game.state().frame && i == game.balls(frame).size()) return result;
      if (result.roll(i < balls.size() ? balls[i] : 0)) return std::nullopt;
    }
  }
  return game.over() ? std::optional(result) : std::nullopt;
}

void add_simpler(const Game& game, std::vector<Case>& cases) {
  // Most faults need only one to three frames in a row, so long steps come first.
  for (int first = 1; first <= game_frames; ++first) {
    Game kept = game;
    const auto empty = [&](int frame) { kept = with_frame(kept, frame, {}).value_or(kept); };
    for (int frame = 1; frame < first; ++frame) empty(frame);
    for (int frame = game_frames; frame >= first; --frame) {
      if (frame < first + 3) cases.emplace_back(kept);
      empty(frame);
    }
  }
  for (int frame = 1; frame <= game_frames; ++frame) {
    for (const Balls& balls : lighter_frames(game.balls(frame), game.rules())) {
      if (const auto simpler = with_frame(game, frame, balls)) cases.emplace_back(*simpler);
    }
  }
  // An unfinished game can also lose balls at either end.
  const Balls balls(game.balls().begin(), game.balls().end());
  for (std::size_t size = 1; !game.over() && size < balls.size(); ++size) {
    for (const auto part : {std::span(balls).first(size), std::span(balls).last(size)}) {
      const auto shorter = make_game_under(game.rules(), part);
      if (shorter && !shorter->over()) cases.emplace_back(*shorter);
    }
  }
}

void add_simpler(const Duel& duel, std::vector<Case>& cases) {
  const std::size_t size = duel.player1.size();
  // Long lists lose whole stretches first.
  const std::size_t stretch = std::max<std::size_t>(size / 8, 1);
  for (std::size_t i = 0; i + stretch <= size; i += stretch) {
    Duel shorter = duel;
    for (Balls* turns : {&shorter.player1, &shorter.player2}) {
      const auto from = turns->begin() + static_cast<std::ptrdiff_t>(i);
      turns->erase(from, from + static_cast<std::ptrdiff_t>(stretch));
    }
    if (size > 1) cases.emplace_back(shorter);
    for (const auto player : {&Duel::player1, &Duel::player2}) {
      for (const int pins : {0, std::max((duel.*player)[i] - 1, 0)}) {
        Duel lower = duel;
        (lower.*player)[i] = pins;
        cases.emplace_back(lower);
      }
    }
  }
}

// Counts that are illegal are grouped too, so this cannot bowl them.
void mark_frames(std::string& counts, bool padded, const Rules& rules) {
  int frame = 1;
  Balls balls;
  for (std::size_t from = 0, end = counts.find(' ');
       end != std::string::npos && frame < game_frames;
       from = end + 1, end = counts.find(' ', from)) {
    std::from_chars(&counts[from], &counts[end], balls.emplace_back());
    const bool cleared = balls.size() == 1
                             ? balls[0] >= rules.strike_pins && balls[0] <= rules.rack()
                             : balls[0] == rules.rack() - std::max(balls[1], 0);
    if (std::ssize(balls) < rules.boxes(frame) && (padded || !cleared)) continue;
    counts[end] = '|';
    ++frame;
    balls.clear();
  }
}

// Moves the fill balls of a game's text to where the spelling wants them.
void place_fill_balls(std::string& text, const Spelling& spelling, const Rules& rules) {
  const Notation notation = spelling.game.notation;
  const bool counts = counts_pins(notation);
  const bool padded = notation == Notation::padded;
  if (!counts && notation != Notation::card && notation != Notation::spaced) return;
  const char between = counts ? '|' : style_of(notation).between_frames[0];
  if (std::ranges::count(text, between) != game_frames - 1) return;
  const std::string tenth = text.substr(text.rfind(between) + 1);
  const std::string apart =
      counts ? tenth : fmt::format("{}", fmt::join(marks_of(tenth, rules), " "));
  const std::vector<Piece> balls = split({apart}, " ");
  const auto pins = [&](std::size_t i) { return parse_whole(balls[i].text).value_or(0); };
  const auto is_strike = [&](std::size_t i) {
    return balls[i].text == "X" || pins(i) >= rules.strike_pins;
  };
  if (tenth.empty()) return;
  const bool spare = balls.size() > 1 && !is_strike(0) &&
                     (balls[1].text == "/" || pins(0) + pins(1) == rules.rack());
  if (spelling.fill == Fill::box) {
    if (padded && balls.size() == 2 && !spare && !is_strike(0)) text += " 0";
    return;
  }
  if (!is_strike(0) && (!spare || spelling.fill != Fill::frames)) return;
  text.resize(text.size() - tenth.size());
  for (std::size_t i = 0, in_frame = 1; i < balls.size(); ++i, ++in_frame) {
    const bool last = i + 1 == balls.size();
    text += balls[i].text;
    if (in_frame == 1 && !is_strike(i) && !last) {
      text += counts ? " " : "";
      continue;
    }
    if (padded && in_frame == 1) text += " 0";
    if (!last) text += between;
    in_frame = 0;
  }
}

}  // namespace

bool can_spell(const Rules& rules, const Spelling& spelling) {
  return can_write(after_frame(Game(rules), Balls{0, 0, rules.rack()}), spelling.game);
}

Rules rules_of(const Case& question) {
  if (const auto* game = std::get_if<Game>(&question)) return game->rules();
  const auto* illegal = std::get_if<Illegal>(&question);
  return illegal != nullptr ? illegal->rules : Rules();
}

Game after_frame(Game game, std::span<const int> balls) {
  const int frame = game.state().frame;
  for (std::size_t i = 0; !game.over() && game.state().frame == frame; ++i) {
    if (i < balls.size() && !game.roll(balls[i])) continue;
    const Balls legal = legal_balls(game.state());
    (void)game.roll(legal[legal.size() > 2 ? 1 : 0]);
  }
  return game;
}

std::vector<std::string_view> marks_of(std::string_view frame, const Rules& rules) {
  std::vector<std::string_view> marks;
  for (; !frame.empty(); frame.remove_prefix(marks.back().size()))
    marks.push_back(frame.substr(0, rules.five_pin && frame[0] == '1' ? 2 : 1));
  return marks;
}

std::vector<Delivery> deliveries(const Game& game) {
  std::vector<Delivery> all;
  Game so_far(game.rules());
  for (const int pins : game.balls()) {
    all.push_back({so_far.state(), pins, counted_pins(so_far.state(), pins, game.rules()),
                   so_far.clearance(pins)});
    (void)so_far.roll(pins);
  }
  return all;
}

std::vector<int> settled_totals(const Game& game) {
  std::vector<int> totals;
  for (int frame = 1; game.running_total(frame); ++frame) {
    totals.push_back(*game.running_total(frame));
  }
  return totals;
}

std::optional<int> right_answer(const Case& question) {
  if (const auto* game = std::get_if<Game>(&question)) return game->total();
  if (const auto* duel = std::get_if<Duel>(&question)) {
    return static_cast<int>(*doubling_winner(duel->player1, duel->player2));
  }
  return std::nullopt;
}

std::string write_case(const Case& question, const Spelling& spelling) {
  if (!std::holds_alternative<Duel>(question)) {
    const auto* game = std::get_if<Game>(&question);
    std::string text = game != nullptr ? write_game(*game, spelling.game)
                                       : write_illegal(std::get<Illegal>(question), spelling.game);
    const Notation notation = spelling.game.notation;
    if (counts_pins(notation) && (spelling.framed || spelling.fill != Fill::tenth)) {
      mark_frames(text, notation == Notation::padded, rules_of(question));
    }
    if (spelling.fill != Fill::tenth) place_fill_balls(text, spelling, rules_of(question));
    if (counts_pins(notation) && !spelling.framed) std::ranges::replace(text, '|', ' ');
    std::ranges::replace(text, ' ', spelling.separator);
    std::ranges::replace(text, 'X', spelling.strike);
    return text;
  }
  const auto& [player1, player2] = std::get<Duel>(question);
  const auto& [name, pattern, between] = spelling.lists;
  return fmt::format(fmt::runtime(pattern), fmt::join(player1, between),
                     fmt::join(player2, between));
}

std::string case_card(const Case& question) {
  return write_case(question, {.lists = list_styles[1]});
}

std::optional<Case> parse_case(std::string_view card, bool partial, const Rules& rules) {
  if (const auto game = parse_card_under(rules, card)) return *game;
  if (partial && !card.empty()) {
    const auto game = read_game(card, {Notation::card, true, rules}).game;
    if (game && format_card(*game) == card) return *game;
  }
  if (!card.starts_with('[')) {
    const bool counts = card.find(' ') != std::string_view::npos;
    const bool padded = read_game(card, {.rules = rules}).notation == Notation::padded;
    const Illegal game{std::string(card),
                       !counts  ? Notation::card
                       : padded ? Notation::padded
                                : Notation::rolls,
                       rules};
    const char* signs = counts             ? "0123456789- "
                        : rules.third_ball ? "0123456789-X/,"
                                           : "123456789-X/,";
    const bool plain = card.find_first_not_of(signs) == std::string_view::npos;
    if (card.empty() || !plain || read_game(card, {game.notation, false, rules}).game) {
      return std::nullopt;
    }
    return game;
  }
  const std::vector<Turns> lists = read_lists(card, false);
  if (lists.size() != 2 || !doubling_winner(lists[0].pins, lists[1].pins)) return std::nullopt;
  return Duel{lists[0].pins, lists[1].pins};
}

std::tuple<int, int, int> complexity(const Case& question) {
  if (const auto* duel = std::get_if<Duel>(&question)) {
    return {static_cast<int>(duel->player1.size()), sum(duel->player1) + sum(duel->player2), 0};
  }
  const auto* game = std::get_if<Game>(&question);
  if (game == nullptr) return {};
  int frames = 0;
  for (int frame = 1; frame <= game_frames; ++frame) frames += sum(game->balls(frame)) > 0 ? 1 : 0;
  return {frames, sum(game->balls()), game->over() ? 0 : static_cast<int>(game->balls().size())};
}

std::vector<Case> simpler_cases(const Case& question) {
  std::vector<Case> cases;
  if (const auto* game = std::get_if<Game>(&question)) add_simpler(*game, cases);
  if (const auto* duel = std::get_if<Duel>(&question)) add_simpler(*duel, cases);
  std::erase_if(cases,
                [&](const Case& other) { return complexity(other) >= complexity(question); });
  const auto order = [](const Case& other) {
    return std::pair(complexity(other), case_card(other));
  };
  std::ranges::sort(cases, {}, order);
  const auto same = [](const Case& a, const Case& b) { return case_card(a) == case_card(b); };
  cases.erase(std::unique(cases.begin(), cases.end(), same), cases.end());
  return cases;
}

}  // namespace tenpin
