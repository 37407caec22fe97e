#include <fmt/format.h>

#include <algorithm>
#include <tenpin/inference/typed/line_fields.hpp>
#include <tenpin/league/bowler.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/line_parts.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/saved.hpp>

namespace tenpin {
namespace {

// A spreadsheet should take a date as a date and a number as a number.
std::string plain_cell(std::string_view text) {
  const bool date =
      text.size() <= 10 && is_date_or_time(text) && text.find_first_not_of("0123456789-/.") == npos;
  return date || is_digits(text) ? std::string(text) : csv_cell(text);
}

// A table may name an event in several columns, which its label has a line each for.
std::string event_cell(std::string_view lines) {
  std::string text(trim(lines));
  std::ranges::replace(text, '\n', ' ');
  return csv_cell(text);
}

// What is needed beside a game's card and total.
struct Extras {
  std::string written{};
  std::optional<int> recorded{};
  std::vector<Finding> stated{};  // Those that its row would not show again.
};

// Whether a text has the faults of a game with no score, and no others.
bool has_faults(std::string_view text, const Record& record, const ReadOptions& options) {
  Reading reading = read_game(text, options);
  std::erase_if(reading.diagnostics, is_spelling);
  // Other rows may settle a doubt. A table takes many faults for a misread row, and words for no
  // game.
  return !reading.game &&
         std::ranges::count(record.findings, Code::ambiguous_ten, &Finding::code) == 0 &&
         reading.diagnostics.size() < game_frames / 2 && is_mostly_marks(text, options.rules) &&
         count_name_letters(text, options.rules) < 2 && text == name_text(text, false) &&
         std::ranges::equal(reading.diagnostics, record.findings, {}, &Diagnostic::code,
                            &Finding::code);
}

Extras extras_of_unscored(const Record& record, const ReadOptions& options) {
  const std::string& whole = record.written.balls;
  std::string_view balls = whole;
  if (!record.text.empty()) {
    const auto fields = record.more ? find_fields(whole, options.rules) : std::nullopt;
    balls = fields ? fields->game : divide_line(whole, options.rules)[0].body.text;
  }
  if (has_faults(balls, record, options)) return {std::string(balls), record.written.total};
  return {whole, record.written.total, record.findings};
}

Extras extras_of(const Record& record, const ReadOptions& options) {
  if (record.kind != Record::Kind::game) return {.stated = record.findings};
  if (!record.game) return extras_of_unscored(record, options);
  Annotations unnamed = record.annotations;
  unnamed.name.clear();
  Extras extras{write_game(*record.game, {Notation::sheet}, unnamed), {}, record.findings};
  if (extras.written == format_card(*record.game)) extras.written.clear();
  const auto wrong = std::ranges::find(extras.stated, Code::wrong_total, &Finding::code);
  if (wrong != extras.stated.end() && record.repeats != Record::Repeats::all &&
      record.written.total.value_or(record.game->total()) != record.game->total()) {
    extras.recorded = record.written.total;
    extras.stated.erase(wrong);
  }
  return extras;
}

std::string finding_cell(const Finding& finding) {
  return csv_cell(fmt::format("{}: {}{}", info(finding.code).name, finding.message,
                              finding.label.empty() ? "" : " (" + finding.label + ")"));
}

}  // namespace

std::string SavedCsv::header() const {
  if (!all_columns_) return csv_header(game_headings(options_.partial));
  return csv_header(fmt::format("{},{}", game_headings(options_.partial), saved_headings));
}

// A row holds one finding, so any more have rows of their own.
SavedCsv::Rows SavedCsv::rows_of(std::string_view file, const Record& record) {
  const Extras extras = extras_of(record, options_);
  const Labels& labels = record.labels;
  std::string occasion;
  if (record.kind != Record::Kind::remark) {
    occasion = std::to_string(
        occasions_.try_emplace(record.occasion, earlier_occasions_ + occasions_.size() + 1)
            .first->second);
  }
  Rows rows{fmt::format("{},{},{},{},{},{},{},{},{},{},{},{}",
                        game_cells(file, record, options_.partial), plain_cell(labels.date),
                        csv_cell(labels.team), plain_cell(record.number), plain_cell(labels.week),
                        event_cell(labels.event), csv_cell(labels.id), csv_cell(record.sheet),
                        occasion, name_of(options_.rules), csv_cell(extras.written),
                        extras.recorded ? std::to_string(*extras.recorded) : ""),
            record.repeats == Record::Repeats::all,
            (extras.stated.empty() ? "" : finding_cell(extras.stated[0])) + '\n'};
  for (std::size_t i = 1; i < extras.stated.size(); ++i) {
    rows.rest += rows_of(file, {.kind = Record::Kind::remark,
                                .line = record.line,
                                .sheet = record.sheet,
                                .annotations = {record.annotations.name},
                                .findings = {extras.stated[i]}})
                     .text();
  }
  return rows;
}

std::string SavedCsv::take(std::string_view file, const Record& record) {
  if (!all_columns_)
    return record.kind == Record::Kind::game ? game_cells(file, record, options_.partial) + '\n'
                                             : "";
  if (record.kind == Record::Kind::aside) return "";
  if (record.repeats == Record::Repeats::total) {
    const auto [first, last] =
        totals_.equal_range({bowler_key(record.annotations.name), record.game.value().total()});
    auto same = std::find_if(first, last,
                             [&](const auto& one) { return one.second.second == record.occasion; });
    if (same == last) same = first;
    if (same != last) {
      waiting_[same->second.first].repeat = true;
      totals_.erase(same);
    }
  }
  Rows rows = rows_of(file, record);
  if (record.recorded_total && record.repeats == Record::Repeats::none && !record.number.empty())
    totals_.emplace(std::pair(bowler_key(record.annotations.name), *record.recorded_total),
                    std::pair(waiting_.size(), record.occasion));
  if (totals_.empty() && waiting_.empty()) return rows.text();
  waiting_.push_back(std::move(rows));
  return "";
}

std::string SavedCsv::end_file() {
  earlier_occasions_ += std::exchange(occasions_, {}).size();
  totals_.clear();
  std::string text;
  for (const Rows& rows : std::exchange(waiting_, {})) text += rows.text();
  return text;
}

}  // namespace tenpin
