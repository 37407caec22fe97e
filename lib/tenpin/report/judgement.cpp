#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ostream>
#include <tenpin/judge.hpp>
#include <tenpin/judge/examine.hpp>
#include <tenpin/judge/illegal.hpp>
#include <tenpin/judge/stages.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/json.hpp>
#include <tenpin/report/judgement.hpp>
#include <tenpin/report/match.hpp>

namespace tenpin {
namespace {

// Each frame that scores, as in `frame 1   X    10 + 3 + 4 = 17  (17)`.
std::string frame_sums(const Game& game) {
  const std::string card = format_card(game);
  const std::vector<Piece> marks = split({card}, ",");
  std::string text;
  Balls counts;
  for (const Delivery& ball : deliveries(game)) counts.push_back(ball.count);
  auto first = counts.begin();
  for (int frame = 1; game.running_total(frame); first += std::ssize(game.balls(frame++))) {
    const int total = *game.running_total(frame);
    const int worth = total - game.running_total(frame - 1).value_or(0);
    if (worth == 0) continue;
    Balls terms(first, first + std::ssize(game.balls(frame)));
    while (worth >= game.rules().rack() && terms.size() < most_frame_balls) {
      terms.push_back(first[game.rules().current_frame ? 0 : std::ssize(terms)]);
    }
    text += fmt::format("frame {:<2}  {:<3}  {:>12} = {:<2}  total {}\n", frame,
                        marks[static_cast<std::size_t>(frame - 1)].text,
                        fmt::format("{}", fmt::join(terms, " + ")), worth, total);
  }
  if (!game.over())
    return text + fmt::format("frame {} is not settled", settled_totals(game).size() + 1);
  return text.empty() ? "no pins fall" : text;
}

std::string working(const Cause& cause, const Rules& rules) {
  const Case question = parse_case(cause.card, cause.expected.has_value(), rules).value();
  if (const auto* game = std::get_if<Game>(&question)) return frame_sums(*game);
  if (const auto* duel = std::get_if<Duel>(&question)) {
    return match_sums(duel->player1, duel->player2);
  }
  return fault_of(std::get<Illegal>(question)).message;
}

// A heading and the first or last lines of a text.
std::string field(std::string_view heading, std::string_view text, bool last = false) {
  constexpr std::size_t most = 12;
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (text.empty()) return "";
  const std::vector<Piece> all = split({text}, "\n", text.size());
  const std::size_t size = std::min(all.size(), most);
  std::string lines;
  for (const Piece& line : last ? std::span(all).last(size) : std::span(all).first(size)) {
    lines += fmt::format("  {:<10} {}\n", lines.empty() ? heading : "", visible(line.text));
  }
  return lines;
}

std::string message(const Cause& cause) {
  if (cause.miscounted.empty() || !cause.diagnosis.empty()) return cause.summary;
  return cause.summary.substr(0, cause.summary.size() - 1) + ": " + cause.miscounted + '.';
}

Json games_json(std::span<const FailedGame> games) {
  Json list = Json::array();
  for (const FailedGame& game : games) {
    const Json number = Json::parse(game.actual, nullptr, false);
    list.push_back({{"card", game.card},
                    {"expected", game.expected ? Json(*game.expected) : Json()},
                    {"actual", number.is_number() ? number : Json(game.actual)}});
  }
  return list;
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json actual_json(const Cause& cause) {
  if (!cause.number) return cause.actual;
  const bool whole = std::abs(*cause.number) < 1e15 && std::trunc(*cause.number) == *cause.number;
  return whole ? Json(std::llround(*cause.number)) : Json(*cause.number);
}

}  // namespace

std::string baseline_text(const Comparison& baseline) {
  std::string fresh;
  for (std::size_t i = 0; i < std::min<std::size_t>(baseline.fresh.size(), 5); ++i) {
    fresh += asked_text(baseline.fresh[i]) + '\n';
  }
  return fmt::format("baseline: {} new, {} known, {} mended{}\n",
                     with_commas(baseline.fresh.size()), with_commas(baseline.known),
                     with_commas(baseline.mended.size()),
                     baseline.mended.empty() ? "" : "; --update-baseline forgets the mended") +
         field("new:", fresh) + field("mended:", baseline.mended.empty() ? "" : baseline.mended[0]);
}

std::string judged_text(const Judgement& judgement) {
  return judgement.judged.empty() ? "" : judgement.file + ": " + judgement.judged;
}

std::string cause_title(const Cause& cause) {
  return cause.diagnosis.empty() ? std::string(name_of(cause.verdict)) : cause.diagnosis;
}

std::string cause_text(const Cause& cause, const Rules& rules, bool color) {
  const std::string count = cause.games == 0 ? ""
                                             : fmt::format(" ({} game{})", with_commas(cause.games),
                                                           cause.games == 1 ? "" : "s");
  std::string heading = fmt::format("{}{}\n  {}\n", paint(cause_title(cause), Tint::red, color),
                                    count, visible(cause.summary));
  if (cause.card.empty() || cause.diagnosis == constant_answer) return heading;
  std::string asked;
  for (const FailedGame& game : cause.asked) asked += asked_text(game) + '\n';
  std::string expected = cause.expected ? std::to_string(*cause.expected) : "a rejection";
  if (cause.frame > 0) {
    expected += fmt::format(
        " at frame {}, in {}", cause.frame,
        fmt::join(settled_totals(std::get<Game>(*parse_case(cause.card, true, rules))), " "));
  }
  return heading + field("when:", cause.when) + field("asked:", asked) +
         field("after:", cause.previous_card) +
         field(asked.empty() ? "game:" : "smallest:", cause.card) + field("sent:", cause.sent) +
         field("expected:", expected) + field("actual:", cause.actual) +
         field("miscount:", cause.miscounted) +
         field("because:", cause.games == 0 ? "" : working(cause, rules)) +
         field("stderr:", cause.error_output, true) + field("reproduce:", cause.command);
}

std::string judgement_text(const Judgement& judgement, bool color,
                           const std::optional<Comparison>& baseline) {
  std::string text;
  std::size_t failed = 0;
  if (!judgement.parts.empty()) text += "Part      Passed  Failed  Covers\n";
  for (const PartResult& part : judgement.parts) {
    text += fmt::format(
        "{:<8} {:>7} {:>7}  {}{}\n", part.name, with_commas(part.passed), with_commas(part.failed),
        part.coverage,
        part.skipped == 0 ? "" : fmt::format(" ({} not run)", with_commas(part.skipped)));
    failed += part.failed;
  }
  if (std::ranges::count(judgement.causes, constant_answer, &Cause::diagnosis) > 0) text.clear();
  if (!judgement.judged.empty())
    text = "Judged " + visible(judged_text(judgement)) + (text.empty() ? "\n" : "\n\n") + text;
  for (const Cause& cause : judgement.causes) {
    text.append(text.empty() ? "" : "\n").append(cause_text(cause, judgement.rules, color));
  }
  for (const std::string& note : judgement.notes) text += "\nNote: " + visible(note) + '\n';
  const std::string games = with_commas(judgement.games);
  const std::string tally =
      judgement.games == 0 ? "the suite was not run"
      : failed == 0        ? (judgement.games == 1 ? "the game is right"
                                                   : fmt::format("all {} games are right", games))
                           : fmt::format("{} of {} games failed", with_commas(failed), games);
  return text +
         fmt::format(
             "\n{}: {}\n",
             paint(name_of(judgement.verdict), passed(judgement) ? Tint::green : Tint::red, color),
             tally) +
         (baseline ? baseline_text(*baseline) : "");
}

std::ostream& operator<<(std::ostream& out, const Judgement& judgement) {
  return out << '\n' << judgement_text(judgement, false);
}

std::string judgement_json(const Judgement& judgement, const std::optional<Comparison>& baseline,
                           const std::string& source) {
  Json parts = Json::array();
  for (const PartResult& part : judgement.parts) {
    parts.push_back({{"name", part.name},
                     {"coverage", part.coverage},
                     {"passed", part.passed},
                     {"failed", part.failed},
                     {"skipped", part.skipped}});
  }
  Json failures = Json::array();
  for (const Cause& cause : judgement.causes) {
    Json miscounts = Json::array();
    for (const auto& [frame, ball, counted, right] : cause.miscounts) {
      miscounts.push_back(
          {{"frame", frame}, {"ball", ball}, {"counted", counted}, {"right", right}});
    }
    failures.push_back({{"card", cause.card},
                        {"expected", cause.expected ? Json(*cause.expected) : Json()},
                        {"actual", actual_json(cause)},
                        {"diagnosis", text_or_null(cause.diagnosis)},
                        {"message", message(cause)},
                        {"verdict", name_of(cause.verdict)},
                        {"games", cause.games},
                        {"previous_card", text_or_null(cause.previous_card)},
                        {"sent", cause.sent},
                        {"command", cause.command},
                        {"when", text_or_null(cause.when)},
                        {"miscounts", miscounts},
                        {"frame", cause.frame > 0 ? Json(cause.frame) : Json()},
                        {"asked", games_json(cause.asked)}});
  }
  Json report{{"verdict", name_of(judgement.verdict)},
              {"games", judgement.games},
              {"flags", text_or_null(judgement.flags)},
              {"parts", parts},
              {"failures", failures},
              {"notes", judgement.notes}};
  if (!source.empty()) {
    report.update({{"source", source},
                   {"judged", text_or_null(judgement.judged)},
                   {"file", text_or_null(judgement.file)}});
  }
  for (std::size_t i = 0; i < judgement.stages.size(); ++i)
    report["stages"][std::string(stage_names[i])] = judgement.stages[i];
  if (baseline) {
    report["baseline"] = {{"holds", baseline->holds},
                          {"known", baseline->known},
                          {"new", games_json(baseline->fresh)},
                          {"mended", baseline->mended}};
  }
  return json_line(report);
}

std::string case_json(const Part& part, const Case& question, const Spelling& spelling,
                      bool running) {
  Json object{{"part", part.name}, {"input", write_case(question, spelling)}};
  const auto right = right_answer(question);
  if (const auto* duel = std::get_if<Duel>(&question)) {
    object.update({{"player1", duel->player1}, {"player2", duel->player2}, {"winner", *right}});
  } else {
    object.update({{"card", case_card(question)}, {"total", right ? Json(*right) : Json()}});
  }
  if (const auto* game = std::get_if<Game>(&question); running) {
    object["running"] = game != nullptr ? Json(settled_totals(*game)) : Json();
  }
  return json_line(object);
}

}  // namespace tenpin
