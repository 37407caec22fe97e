#include <fmt/format.h>

#include <cmath>
#include <pugixml.hpp>
#include <sstream>
#include <tenpin/judge.hpp>
#include <tenpin/judge/illegal.hpp>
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
  std::span<const Pins> rest = game.balls();
  for (int frame = 1; frame <= game_frames; rest = rest.subspan(game.balls(frame++).size())) {
    const int total = *game.running_total(frame);
    const int worth = total - game.running_total(frame - 1).value_or(0);
    if (worth == 0) continue;
    text += fmt::format("frame {:<2}  {:<3}  {:>12} = {:<2}  total {}\n", frame,
                        marks[static_cast<std::size_t>(frame - 1)].text,
                        fmt::format("{}", fmt::join(rest.first(worth < rack_pins ? 2 : 3), " + ")),
                        worth, total);
  }
  return text.empty() ? "no pins fall" : text;
}

std::string working(const std::string& card) {
  const Case question = parse_case(card).value();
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

std::string cause_text(const Cause& cause, bool color) {
  const std::string title =
      cause.diagnosis.empty() ? std::string(name_of(cause.verdict)) : cause.diagnosis;
  const std::string count = cause.games == 0 ? ""
                                             : fmt::format(" ({} game{})", with_commas(cause.games),
                                                           cause.games == 1 ? "" : "s");
  return fmt::format("{}{}\n  {}\n", paint(title, Tint::red, color), count, cause.summary) +
         field("after:", cause.previous_card) + field("game:", cause.card) +
         field("sent:", cause.sent) +
         field("expected:", cause.expected ? std::to_string(*cause.expected) : "a rejection") +
         field("actual:", cause.actual) +
         field("because:", cause.games == 0 ? "" : working(cause.card)) +
         field("stderr:", cause.error_output, true) + field("reproduce:", cause.command);
}

Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

Json actual_json(const Cause& cause) {
  if (!cause.number) return cause.actual;
  const bool whole = std::abs(*cause.number) < 1e15 && std::trunc(*cause.number) == *cause.number;
  return whole ? Json(std::llround(*cause.number)) : Json(*cause.number);
}

}  // namespace

std::string judgement_text(const Judgement& judgement, bool color) {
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
  for (const Cause& cause : judgement.causes) {
    text.append(text.empty() ? "" : "\n").append(cause_text(cause, color));
  }
  for (const std::string& note : judgement.notes) text += "\nNote: " + note + '\n';
  const std::string games = with_commas(judgement.games);
  const std::string tally =
      judgement.games == 0 ? "the suite was not run"
      : failed == 0        ? (judgement.games == 1 ? "the game is right"
                                                   : fmt::format("all {} games are right", games))
                           : fmt::format("{} of {} games failed", with_commas(failed), games);
  return text + fmt::format("\n{}: {}\n",
                            paint(name_of(judgement.verdict),
                                  passed(judgement) ? Tint::green : Tint::red, color),
                            tally);
}

std::ostream& operator<<(std::ostream& out, const Judgement& judgement) {
  return out << '\n' << judgement_text(judgement, false);
}

std::string judgement_json(const Judgement& judgement) {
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
    failures.push_back({{"card", cause.card},
                        {"expected", cause.expected ? Json(*cause.expected) : Json()},
                        {"actual", actual_json(cause)},
                        {"diagnosis", text_or_null(cause.diagnosis)},
                        {"message", cause.summary},
                        {"verdict", name_of(cause.verdict)},
                        {"games", cause.games},
                        {"previous_card", text_or_null(cause.previous_card)},
                        {"sent", cause.sent},
                        {"command", cause.command}});
  }
  return json_line({{"verdict", name_of(judgement.verdict)},
                    {"games", judgement.games},
                    {"flags", text_or_null(judgement.flags)},
                    {"parts", parts},
                    {"failures", failures},
                    {"notes", judgement.notes}});
}

std::string judgement_junit(const Judgement& judgement) {
  pugi::xml_document document;
  pugi::xml_node suite = document.append_child("testsuites").append_child("testsuite");
  int tests = 0;
  int failures = 0;
  const auto add = [&](const char* group, std::string_view name, const std::string& failure) {
    pugi::xml_node test = suite.append_child("testcase");
    test.append_attribute("classname") = group;
    test.append_attribute("name") = std::string(name).c_str();
    ++tests;
    if (failure.empty()) return test;
    ++failures;
    test.append_child("failure").append_attribute("message") = failure.c_str();
    return test;
  };
  for (const PartResult& part : judgement.parts) {
    auto test = add("tenpin.parts", part.name,
                    part.failed == 0 ? ""
                                     : fmt::format("{} of {} games failed", part.failed,
                                                   part.failed + part.passed));
    if (part.failed == 0 && part.skipped > 0) test.append_child("skipped");
  }
  for (const Cause& cause : judgement.causes) {
    auto failure =
        add("tenpin.causes", cause.diagnosis.empty() ? name_of(cause.verdict) : cause.diagnosis,
            cause.summary)
            .child("failure");
    failure.append_attribute("type") = std::string(name_of(cause.verdict)).c_str();
    failure.text() = cause_text(cause, false).c_str();
  }
  suite.append_attribute("name") = "tenpin judge";
  suite.append_attribute("tests") = tests;
  suite.append_attribute("failures") = failures;
  std::ostringstream xml;
  document.save(xml, "  ");
  return xml.str();
}

std::string case_json(const Part& part, const Case& question, const Spelling& spelling) {
  Json object{{"part", part.name}, {"input", write_case(question, spelling)}};
  const auto right = right_answer(question);
  if (const auto* duel = std::get_if<Duel>(&question)) {
    object.update({{"player1", duel->player1}, {"player2", duel->player2}, {"winner", *right}});
  } else {
    object.update({{"card", case_card(question)}, {"total", right ? Json(*right) : Json()}});
  }
  return json_line(object);
}

}  // namespace tenpin
