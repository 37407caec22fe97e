#include <fmt/format.h>

#include <algorithm>
#include <tenpin/inference/typed/game_lines.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/rewrite.hpp>
#include <utility>

namespace tenpin {
namespace {

bool by_line(const FileSummary& summary) {
  return summary.format == Format::lines || summary.format == Format::contest;
}

}  // namespace

void Digest::add(const Record& record) {
  if (record.kind != Record::Kind::game) return;
  ++games_;
  const std::string sheet =
      record.game ? write_game(*record.game, {Notation::sheet}, record.annotations) : "";
  hash_ = hash_ * 1'000'003 + std::hash<std::string>()(sheet);
}

std::string Rewrite::take(const Record& record) {
  if (record.kind == Record::Kind::remark) return "";
  digest_.add(record);
  const Annotations& annotations = record.annotations;
  if (record.game && options_.notation != Notation::sheet) {
    if (!annotations.name.empty()) lost_.insert("names");
    if (annotations.fouls.any()) lost_.insert("fouls");
    if (annotations.splits.any()) lost_.insert("splits");
    if (!std::ranges::all_of(annotations.leaves, &Leave::empty))
      lost_.insert(record.game->rules().five_pin ? "letters" : "leaves");
  }
  const bool closing = to_lower(trim(record.text)) == "game over";
  const bool comment =
      record.kind == Record::Kind::aside
          ? is_comment(record.text)
          : record.text.size() > 1 && find_comment(record.text.substr(1)) != std::string_view::npos;
  if (comment) lost_.insert("comments");
  if (record.more && !comment && !closing)
    lost_.insert(record.kind == Record::Kind::aside ? "titles" : "dates, numbers or totals");
  const bool kept = record.kind == Record::Kind::game || parse_count_line(record.text) ||
                    (closing && options_.notation > Notation::sheet);
  const std::string text = record.game ? write_game(*record.game, options_, annotations)
                                       : std::string(kept ? record.text : "");
  changed_ |= text != record.text || !lost_.empty();
  if (keep_lines_ && record.line > 0) {
    old_and_new_.resize(std::max<std::size_t>(old_and_new_.size(), record.line));
    if (!record.text.empty()) old_and_new_[record.line - 1] = {std::string(record.text), text};
  }
  if (text.empty() || record.line <= lines_) return "";
  return std::string(record.line - std::exchange(lines_, record.line) - 1, '\n') + text + '\n';
}

bool Rewrite::changes(const FileSummary& summary) const { return changed_ || !by_line(summary); }

Refusal Rewrite::objection(const FileSummary& summary) const {
  if (summary.errors > 0) return "it has errors";
  if (!by_line(summary))
    return "its layout, and any other columns or fields, would be lost; send the output to a new "
           "file instead";
  if (lost_.empty()) return std::nullopt;
  const bool sheet_helps = std::ranges::all_of(lost_, [](std::string_view what) {
    return is_among(what, "names fouls splits leaves letters");
  });
  return fmt::format(
      "its {} would be lost; {}", fmt::join(lost_, " and "),
      sheet_helps ? "--to sheet keeps them" : "send the output to a new file instead");
}

Refusal Rewrite::read_back(ReadBytes text, const Rules& rules) const {
  Digest digest;
  std::string reason = "as other games";
  const auto take = [&](const Record& record) {
    digest.add(record);
    if (record.findings.empty() || reason.starts_with("with")) return;
    reason = fmt::format("with an error on line {}: {}", record.findings[0].line,
                         record.findings[0].message);
  };
  const FileSummary summary = read_file(std::move(text), {.game = {.rules = rules}}, {take});
  if (!summary.refusal && summary.errors == 0 && digest == digest_) return std::nullopt;
  return fmt::format("the result would be read back {}; choose another --to or --zero", reason);
}

std::string Rewrite::diff(std::string_view file) const {
  constexpr std::size_t context = 3;
  const auto& lines = old_and_new_;
  const auto differs = [&](std::size_t at) { return lines[at].first != lines[at].second; };
  std::string text;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!differs(at)) continue;
    const std::size_t start = at - std::min(at, context);
    for (std::size_t next = at; next < lines.size() && next <= at + 2 * context; ++next)
      at = differs(next) ? next : at;
    const std::size_t end = std::min(at + context + 1, lines.size());
    // The lines after the last game are dropped, and any other that goes leaves a blank.
    const std::size_t kept =
        std::max<std::size_t>(std::min<std::size_t>(end, lines_), start) - start;
    text += fmt::format("@@ -{},{} +{},{} @@\n", start + 1, end - start, start + (kept > 0 ? 1 : 0),
                        kept);
    for (std::size_t i = start; i < end; ++i) {
      const bool same = !differs(i) && i < lines_;
      text += fmt::format("{}{}\n", same ? ' ' : '-', line_text(lines[i].first));
      if (!same && i < lines_) text += fmt::format("+{}\n", line_text(lines[i].second));
    }
  }
  return text.empty() ? "" : fmt::format("--- {0}\n+++ {0}\n{1}", name_text(file, false), text);
}

}  // namespace tenpin
