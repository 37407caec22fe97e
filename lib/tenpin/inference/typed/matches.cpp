#include <tenpin/inference/typed/matches.hpp>

namespace tenpin {

void MatchReader::emit() {
  if (lists_.size() == 2) {
    check_match(lists_[0].turns, lists_[1].turns);
  } else if (Turns& alone = lists_[0].turns; alone.findings.empty()) {
    alone.findings.push_back(
        {Code::bad_match, "this list has no opponent's list after it", alone.column});
  }
  Match match{lists_.front().turns.pins, lists_.back().turns.pins, lists_[0].line};
  for (const List& list : lists_) {
    for (const Diagnostic& fault : list.turns.findings) {
      std::string_view rest = list.text;
      Locator(list.text, list.line)
          .place(match.findings.emplace_back(Finding{fault}),
                 take_chars(rest, fault.column - 1).size());
    }
  }
  lists_.clear();
  sink_(match);
}

void MatchReader::read(Line line) {
  if (line.text.starts_with('#')) return;
  std::vector<Turns> found = read_lists(line.text, strict_);
  // A whole match on a line, or a new player1, cannot be the partner of a waiting list.
  if (found.size() == 2 || found[0].player == 1) finish();
  for (Turns& turns : found) {
    lists_.push_back({std::move(turns), line.number, std::string(line.text)});
  }
  if (lists_.size() == 2) emit();
}

void MatchReader::finish() {
  if (!lists_.empty()) emit();
}

}  // namespace tenpin
