#include <algorithm>
#include <tenpin/inference/trial.hpp>
#include <tenpin/layouts/leaves.hpp>
#include <tenpin/notation/leaves.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

// Dues and points repeat a few numbers, and have no marks.
bool is_telling(const Play& play) {
  std::set<std::string_view> texts;
  for (const Box& box : play.boxes) {
    const std::string_view text = box.cell.text;
    if (text.find_first_of("Xx/") != npos || (text.size() == 2 && text[0] == '-') ||
        (text.size() > 1 && text.back() == '-' && text != "---"))
      return true;
    texts.insert(text);
  }
  return texts.size() > 3 && play.draft.game;
}

Handicap handicap_in(std::span<const Figure> figures, Handicap otherwise) {
  const Figure* figure = find_role(figures, Role::handicap);
  return figure == nullptr ? otherwise : Handicap::of(*figure).value_or(otherwise);
}

Votes votes_of(const MaybeFigure& candidate, std::span<const MaybeFigure> all, const Fit& trial) {
  Votes sum;
  for (const MaybeFigure& other : all) {
    const auto found = trial.votes.find(other.field->name);
    if (found == trial.votes.end() ||
        (&other != &candidate && (candidate.family.empty() || other.family != candidate.family)))
      continue;
    sum.values += found->second.values;
    sum.scores += found->second.scores;
    sum.above += found->second.above;
    sum.far_above += found->second.far_above;
    for (std::size_t i = 0; i < meanings.size(); ++i) sum.right[i] += found->second.right[i];
  }
  return sum;
}

// Words say that this is a figure, whatever its values.
bool is_sure(const Words& words) {
  return words.known() &&
         words.has_any(
             {Sense::total, Sense::scratch, Sense::series, Sense::running, Sense::handicap}) &&
         (!words.has_any({Sense::pins, Sense::points}) ||
          words.has_any({Sense::scratch, Sense::handicap, Sense::series}));
}

bool allows(const MaybeFigure& candidate, std::pair<Role, Plus> meaning, bool has_handicap) {
  const Words& words = candidate.words;
  const auto [role, plus] = meaning;
  if (is_of_frame(role))
    return candidate.of_frames && (role != Role::frame_pins || !is_sure(words));
  if (candidate.field->frame > 0 || words.has(Sense::running))
    return role == Role::total && plus == Plus::none && candidate.field->frame == 0;
  if (role == Role::pinfall) return words.has(Sense::pins);
  if (plus == Plus::none) return !words.has(Sense::handicap);
  return has_handicap && !words.has(Sense::scratch) &&
         (role != Role::handicap || words.has(Sense::handicap));
}

struct Choice {
  std::optional<std::size_t> meaning;
  Votes votes;

  [[nodiscard]] int right() const { return meaning ? votes.right[*meaning] : 0; }
};

// Of meanings that do equally well, a total beside a scratch score has the handicap, and a figure
// beside frames is a running total.
Choice choose(const MaybeFigure& candidate, const Votes& votes, bool has_handicap,
              bool beside_scratch) {
  Choice choice{std::nullopt, votes};
  const auto claim = [&](std::size_t i) {
    const auto [role, plus] = meanings[i];
    return std::pair(votes.right[i],
                     (role == Role::running_total && votes.values > 0) ||
                         (beside_scratch && role == Role::total && plus != Plus::none));
  };
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    if (allows(candidate, meanings[i], has_handicap) &&
        (!choice.meaning || claim(i) > claim(*choice.meaning)))
      choice.meaning = i;
  }
  return choice;
}

std::vector<Choice> choose_all(std::span<MaybeFigure> candidates, bool has_handicap,
                               const std::function<Fit()>& run) {
  std::vector<Votes> votes(candidates.size());
  for (const bool frames : {false, true}) {
    const auto either = [](const MaybeFigure& each) {
      return each.of_frames && each.field->frame == 0;
    };
    if (frames && std::ranges::none_of(candidates, either)) break;
    for (const MaybeFigure& each : candidates)
      each.field->role =
          each.field->frame > 0 || (frames && each.of_frames) ? Role::running_total : Role::total;
    const Fit trial = run();
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      const Votes found = votes_of(candidates[i], candidates, trial);
      if (!frames) votes[i] = found;
      for (std::size_t m = 0; frames && m < meanings.size(); ++m)
        votes[i].right[m] += is_of_frame(meanings[m].first) ? found.right[m] : 0;
      // Only a frame's last ball has a figure about that frame.
      if (frames && found.values > 0)
        votes[i].values =
            votes[i].values == 0 ? found.values : std::min(votes[i].values, found.values);
    }
  }
  std::vector<Choice> choices;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const bool beside_scratch = std::ranges::any_of(candidates, [&](const MaybeFigure& other) {
      return &other != &candidates[i] && other.words.has(Sense::scratch);
    });
    choices.push_back(choose(candidates[i], votes[i], has_handicap, beside_scratch));
  }
  return choices;
}

// A handicap under an unknown heading is what another figure has more than its games.
bool find_handicap(std::span<MaybeFigure>& candidates, std::span<const Choice> choices,
                   const std::function<Fit()>& run) {
  const auto unexplained = [](const Choice& choice) {
    return 2 * choice.votes.above > choice.votes.values;
  };
  int tries = 0;
  for (std::size_t i = 0;
       i < candidates.size() && std::ranges::any_of(choices, unexplained) && tries < 8; ++i) {
    if (candidates[i].words.known() || candidates[i].field->frame > 0 || choices[i].right() > 0 ||
        choices[i].votes.values == 0)
      continue;
    ++tries;
    for (const MaybeFigure& each : candidates)
      each.field->role = each.field->frame > 0 ? Role::other : Role::total;
    candidates[i].field->role = Role::handicap;
    const auto has_it = [](const auto& named) {
      const Votes& votes = named.second;
      return 2 * (std::max(votes.right[1], votes.right[2]) - votes.right[0]) >=
             std::max(votes.values, 1);
    };
    if (std::ranges::none_of(run().votes, has_it)) continue;
    std::rotate(candidates.begin(), candidates.begin() + static_cast<std::ptrdiff_t>(i),
                candidates.begin() + static_cast<std::ptrdiff_t>(i) + 1);
    candidates = candidates.subspan(1);
    return true;
  }
  return false;
}

}  // namespace

void LeaveVotes::add(const LeaveVotes& more) {
  *this = {values + more.values, right + more.right, lists + more.lists, telling + more.telling};
}

bool LeaveVotes::confirm(bool by_words) const {
  return (telling > 0 && 2 * right >= values) ||
         (by_words && (lists > 0 || (values > 0 && right == values)));
}

void Fit::vote(const Figure& figure, const Basis& basis, const Game* game) {
  const auto value = figure.value();
  if (!value || figure.field->role == Role::handicap || figure.field->role == Role::game) return;
  Votes& tally = votes[figure.field->name];
  ++tally.values;
  tally.scores += *value > max_frame_score && *value == static_cast<int>(*value) &&
                          *value <= static_cast<double>(basis.games * 2 * highest_score)
                      ? 1
                      : 0;
  tally.above += *value > static_cast<double>(basis.pins) ? 1 : 0;
  tally.far_above += *value > static_cast<double>(basis.pins + max_frame_score) ? 1 : 0;
  for (std::size_t i = 0; i < meanings.size(); ++i) {
    const auto [role, plus] = meanings[i];
    if (is_of_frame(role) != (figure.frame > 0)) continue;
    tally.right[i] +=
        (figure.frame > 0 ? game != nullptr && frame_figure(*game, figure.frame, role) == value
                          : basis.gives(*value, role, plus))
            ? 1
            : 0;
  }
}

void Fit::take(Entry& entry) {
  if (entry.sum) return;
  const Handicap handicap = handicap_in(entry.figures, {});
  Basis row;
  for (Play& play : entry.plays()) {
    const Handicap own = handicap_in(play.figures, handicap);
    Basis basis{.once = own, .each = own};
    const bool bowled = play.kind == Play::Kind::bowled;
    const Game* game = bowled && play.draft.game ? &*play.draft.game : nullptr;
    const Figure* total = bowled ? nullptr : find_role(play.figures, Role::game);
    const int pins = total != nullptr
                         ? static_cast<int>(std::clamp(total->value().value_or(-1), -1.0, 1e6))
                         : -1;
    const bool none = std::ranges::count(play.findings, Code::unknown_layout, &Finding::code) > 0;
    if (bowled) ++(game != nullptr ? legal : none ? junk : faulty);
    if (bowled && !none && is_telling(play)) ++telling;
    if (game != nullptr) basis.add(Basis::of(*game));
    if (std::vector<Finding> ignored; game != nullptr && !play.leaves.empty()) {
      check_leaves(play, ignored, [&](const LeaveNote& leave, LeaveIs found) {
        const int right = found == LeaveIs::right ? 1 : 0;
        const std::vector<int> listed = read_pin_list(leave.text).value_or(std::vector{0});
        const bool list = listed.size() > 1 || leave.text.ends_with('-');
        if (leave.field != nullptr && found != LeaveIs::unchecked)
          leaves[leave.field->name].add(
              {1, right, list ? 1 : 0, list || listed[0] > 1 ? right : 0});
      });
    }
    if (play.kind == Play::Kind::absent)
      row.add({.absences = 1, .credited = std::max(pins, 0), .once = own, .absent = own});
    if (play.kind == Play::Kind::no_balls && pins > 0) basis.add({.games = 1, .pins = pins});
    row.unsure |= bowled && game == nullptr;
    if (basis.games == 0) continue;
    row.add(basis);
    int balance = 0;
    double carried = 0;  // One wrong running total is in all that follow.
    for (const Figure& figure : play.figures) {
      if (figure.frame > 0 || !basis.unsure) vote(figure, basis, game);
      if (figure.frame == 0 || game == nullptr) continue;
      const double off = figure.value().value_or(-1) -
                         frame_figure(*game, figure.frame, figure.field->role).value_or(0);
      balance +=
          off == 0 || (off == carried && balance > 0 && figure.field->role == Role::running_total)
              ? 2
              : -1;
      carried = off;
    }
    second_rows += balance > 0 ? 1 : 0;
  }
  if (handicap != Handicap()) row.once = handicap;
  for (const Figure& figure : entry.figures) {
    if (row.games > 0 && !row.unsure) vote(figure, row, nullptr);
  }
}

int Fit::worth() const { return 2 * legal + faulty - 2 * junk + 3 * second_rows; }

bool Fit::has_right_total() const {
  return std::ranges::any_of(votes, [](const auto& named) {
    return named.second.right[0] + named.second.right[1] + named.second.right[2] > 0;
  });
}

bool may_be_figure(const Words& words) {
  using enum Sense;
  return std::ranges::count(
             std::array{none, unknown, pins, points, total, scratch, series, running},
             words.sense) > 0;
}

Role label_role(const Words& words) {
  static const std::map<Sense, Role> roles{{Sense::name, Role::player},
                                           {Sense::player, Role::player},
                                           {Sense::players, Role::player},
                                           {Sense::player_id, Role::player_id},
                                           {Sense::first_name, Role::first_name},
                                           {Sense::last_name, Role::last_name},
                                           {Sense::team, Role::team},
                                           {Sense::date, Role::date},
                                           {Sense::week, Role::week},
                                           {Sense::event, Role::event},
                                           {Sense::game, Role::game_number},
                                           {Sense::label, Role::label},
                                           {Sense::number, Role::label},
                                           {Sense::title, Role::label},
                                           {Sense::note, Role::note},
                                           {Sense::present, Role::present},
                                           {Sense::absent, Role::absent},
                                           {Sense::handicap, Role::handicap},
                                           {Sense::average, Role::average}};
  const auto found = roles.find(words.sense);
  return found == roles.end() ? Role::other : found->second;
}

void settle_figures(std::span<MaybeFigure> candidates, bool has_handicap,
                    const std::function<Fit()>& run) {
  if (candidates.empty()) return;
  std::vector<Choice> choices = choose_all(candidates, has_handicap, run);
  if (!has_handicap && find_handicap(candidates, choices, run))
    choices = choose_all(candidates, true, run);
  const auto is_total = [&](std::size_t i, bool borne_out) {
    return choices[i].meaning && !is_of_frame(meanings[*choices[i].meaning].first) &&
           ((choices[i].right() > 0 && 2 * choices[i].right() >= choices[i].votes.values &&
             choices[i].votes.scores > 0) ||
            (!borne_out && is_sure(candidates[i].words) &&
             !candidates[i].words.has(Sense::running)));
  };
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    Field* const field = candidates[i].field;
    const Words& words = candidates[i].words;
    const Choice& choice = choices[i];
    const auto other_total = [&](bool borne_out) {
      for (std::size_t k = 0; k < candidates.size(); ++k) {
        if (k != i && is_total(k, borne_out) && candidates[k].field->game == field->game)
          return true;
      }
      return false;
    };
    const Votes& votes = choice.votes;
    const bool of_frame = choice.meaning && is_of_frame(meanings[*choice.meaning].first);
    const bool scores = 2 * votes.scores > votes.values;
    const bool borne_out =
        choice.right() > (of_frame ? 2 : 0) && (of_frame || votes.scores > 0) &&
        (of_frame || other_total(false) ? 2 : 10) * choice.right() >= votes.values;
    // However many are wrong, scores that stand where a total would are totals.
    const bool placed =
        !of_frame && scores && !other_total(false) &&
        (candidates[i].in_place || words.has_any({Sense::pins, Sense::points, Sense::total}));
    const bool sure = is_sure(words) && (of_frame || !words.has(Sense::running));
    field->role = Role::other;
    if (choice.meaning && (sure || borne_out || placed))
      std::tie(field->role, field->plus) = meanings[*choice.meaning];
    // Beside a game's own total, one that is always more is of several games.
    if (field->role == Role::total && field->plus == Plus::none && field->game == 0 &&
        other_total(true) && votes.far_above > 0 && votes.above + choice.right() == votes.values &&
        2 * choice.right() <= votes.values && !words.has(Sense::scratch) && words.known() &&
        words.sense != Sense::points)
      field->role = sure ? Role::series : Role::other;
    if (field->role == Role::other) field->frame = field->game = 0;
  }
}

}  // namespace tenpin
