#include <fmt/core.h>

#include <algorithm>
#include <tenpin/files/file_reader.hpp>
#include <tenpin/files/json_lines.hpp>
#include <tenpin/files/table.hpp>
#include <tenpin/files/throws.hpp>
#include <tenpin/notation/text.hpp>
#include <utility>

namespace tenpin {
namespace {

constexpr std::size_t max_held_bytes = 256 << 10;

}  // namespace

FileReader::FileReader(FileOptions options, RecordSink sink, TotalsSink totals)
    : options_(std::move(options)),
      sink_([this, sink = std::move(sink)](Record& record) {
        answered_ |= record.kind == Record::Kind::game ||
                     !std::ranges::all_of(record.reading.diagnostics, is_spelling);
        sink(record);
      }),
      totals_(std::move(totals)),
      splitter_({.line = [this](Line line) { return read(line); },
                 .shortcut =
                     [this](std::string_view text) {
                       // The first game takes the long way, so that it is known to have come.
                       const bool open = totals_ && answered_ && decided_ && reader_ == &lines_;
                       return open ? lines_.read_cards(text, totals_) : LineSplitter::Taken{};
                     },
                 .is_json =
                     [this](std::string_view start) {
                       if (start.starts_with("\uFEFF")) start.remove_prefix(3);
                       return decided_ ? layout_ == Layout::json
                                       : !options_.layout && starts_json(start);
                     }}),
      lines_(options_.game, sink_) {
  if (options_.layout && options_.layout != Layout::table) {
    (void)start({.layout = *options_.layout,
                 .pin_counts = options_.game.from && counts_pins(*options_.game.from)});
  }
}

Refusal FileReader::release_held(std::size_t from) {
  const std::vector<HeldLine> held = std::exchange(held_, {});
  held_bytes_ = 0;
  for (std::size_t i = from; i < held.size(); ++i) {
    if (layout_ == Layout::json && is_comment(held[i].text)) continue;
    if (auto refusal = reader_->read({held[i].number, held[i].text})) return refusal;
  }
  return std::nullopt;
}

Refusal FileReader::start(const Detection& detection) {
  decided_ = true;
  layout_ = detection.layout;
  if (detection.pin_counts) lines_.expect_counts();
  if (layout_ == Layout::contest) lines_.expect_count();
  if (layout_ == Layout::throws) other_ = std::make_unique<Throws>(options_.game.partial, sink_);
  if (layout_ == Layout::json) other_ = std::make_unique<JsonLines>(options_.game, sink_);
  if (layout_ == Layout::table) {
    if (detection.header.missing) {
      return fmt::format("the table has no column {}", quote(*detection.header.missing));
    }
    const HeldLine& header = held_[detection.header_index];
    other_ = std::make_unique<Table>(detection.header, Line{header.number, header.text}, options_,
                                     sink_);
  }
  if (other_) reader_ = other_.get();
  return release_held(layout_ == Layout::table ? detection.header_index + 1 : 0);
}

Refusal FileReader::read(Line line) {
  // Once there are games, a stray NUL is a fault of its line and no more.
  if (!answered_) {
    if (auto refusal = refuse_binary(line.text)) return refusal;
  }
  if (decided_) return reader_->read(line);
  if (trim(line.text).empty()) return std::nullopt;
  held_.push_back({line.number, std::string(line.text)});
  held_bytes_ += line.text.size();

  const Detection detection = detect(held_, !answered_, options_);
  switch (detection.kind) {
    case Detection::Kind::yaml:
      return "this looks like YAML, which tenpin does not read; convert it to JSON, or extract its "
             "cards with: "
             "sed -n 's/^[ -]*card: *//p' FILE | tr -d \"\\\"'\" | tenpin validate";
    case Detection::Kind::decided:
      return start(detection);
    case Detection::Kind::faulty_game:
      if (detection.pin_counts) lines_.expect_counts();
      if (++faulty_games_ > options_.max_held_lines) return start(detection);
      return release_held(0);
    case Detection::Kind::undecided:
      break;
  }
  if (held_.size() <= options_.max_held_lines && held_bytes_ <= max_held_bytes) return std::nullopt;
  return start(detect_at_last(held_, options_));
}

Refusal FileReader::finish() {
  if (auto refusal = splitter_.finish()) return refusal;
  if (auto refusal = decided_ ? Refusal() : start(detect_at_last(held_, options_))) return refusal;
  reader_->finish();
  if (!answered_) {
    Record record = make_remark({Code::empty_input, "there are no games"}, {});
    sink_(record);
  }
  return std::nullopt;
}

}  // namespace tenpin
