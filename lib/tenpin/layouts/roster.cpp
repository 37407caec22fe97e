#include <algorithm>
#include <tenpin/layouts/labels.hpp>
#include <tenpin/layouts/roster.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

constexpr Cell blank;

const Cell& at(const Row& row, Column column) {
  return column && *column < row.cells.size() ? row.cells[*column] : blank;
}

void assign(std::string& text, const Cell& cell) {
  if (cell.quoted) {
    text = cell.unquoted();
  } else {
    text = cell.text;
  }
  if (cell.text.starts_with('\'') && spreadsheet_converts(std::string_view(text).substr(1)))
    text.erase(0, 1);
}

bool is_ditto(std::string_view text) {
  return !text.empty() &&
         (text[0] == '"' || text[0] == '\'' || text[0] == 'd' || text[0] == '\xE3') &&
         is_among(text, "\" \"\" ' '' ditto 〃");
}

}  // namespace

std::string_view name_in_title(const Row& row, bool lone) {
  std::string_view first;
  std::string_view second;
  for (const Cell& cell : row.cells) {
    if (second.empty()) (first.empty() ? first : second) = cell.text;
  }
  std::string_view name = name_after_key(first);
  if (read_heading(Lettering(first)).role == Role::name) name = second;
  if (second.empty() && name.empty() && lone) name = first;
  return may_be_name(name) ? name : "";
}

Roster::Roster(const Header& header) : header_(header), name_column_(header.name) {
  // What `score --format csv` writes has a blank name only for a game that has none.
  carries_ = header.texts[0] != "file" || std::ranges::count(header.texts, "line") == 0;
  if (header.name || header.surname || header.games[0].boxes.empty()) return;
  // A paper sheet has its names to the left of the frames, under a blank, a title or the first
  // name.
  const std::size_t first = header.games[0].boxes[0].column;
  const Role role = header.headings[0].role;
  const bool open =
      header.texts[0].empty() || role == Role::frame_number || is_title(header.texts[0]);
  if (header.team) {
    if (first > 0 && header.texts[first - 1].empty()) name_column_ = first - 1;
    return;
  }
  if (first == 0 || !(open || (first == 1 && role == Role::unknown && header.headings[first].bare)))
    return;
  name_column_ = header.texts[first - 1].empty() ? first - 1 : 0;
  if (!open && may_be_name(header.texts[0])) name_ = header.texts[0];
}

bool Roster::take_title(const Row& row) {
  // A lone name is believed only above a paper sheet, since it could be the league's.
  const std::string_view name = name_in_title(row, corner().has_value());
  if (name.empty()) return false;
  name_ = name;
  number_.clear();
  return true;
}

// Where each ball has its bowler, the game is the team's unless all agree.
const Cell& Roster::bowler(const Row& row) const {
  const Cell* agreed = nullptr;
  for (const std::size_t column : header_.bowlers) {
    if (column >= row.cells.size()) break;
    const Cell& named = row.cells[column];
    if (named.text.empty()) continue;
    if (agreed != nullptr && named.text != agreed->text)
      return at(row, header_.team ? header_.team : name_column_);
    agreed = &named;
  }
  if (agreed != nullptr) return *agreed;
  const Cell& found = at(row, name_column_);
  const bool no_name =
      corner() && (std::ranges::none_of(found.text, [](unsigned char c) { return c > '9'; }) ||
                   is_among(to_lower(found.text), "marks balls rolls") || is_title(found.text));
  return no_name || !game_in(found.text).empty() ? blank : found;
}

std::string_view Roster::own_name(const Row& row) const {
  for (const Cell& cell : {bowler(row), at(row, header_.surname), at(row, header_.id)}) {
    if (!cell.text.empty()) return cell.text;
  }
  return name_column_ || header_.surname ? "" : at(row, header_.team).text;
}

void Roster::read(const Row& row) {
  const Cell& name = bowler(row);
  const Cell& surname = at(row, header_.surname);
  const Cell& id = at(row, header_.id);
  const Cell& team = at(row, header_.team);
  const std::string_view number =
      header_.game_number ? row[*header_.game_number].text : game_in(at(row, name_column_).text);
  const bool parts = header_.kind == Header::Kind::parts;
  if (name.text.empty() && surname.text.empty() && id.text.empty()) {
    // The same bowler's games count upwards, and a team that is named again may be the bowler.
    const auto now = parse_whole(number);
    const bool goes_on =
        now ? parts || !has_names() || now > parse_whole(number_) : team.text.empty();
    if (!carries_ || !goes_on || (!team.text.empty() && team.text != team_)) name_ = id_ = {};
  } else if (!is_ditto(name.text)) {
    assign(name_, name.text.empty() && surname.text.empty() ? id : name);
    if (!surname.text.empty() && (!name.text.ends_with(surname.text) || name.text == surname.text))
      name_.append(name_.empty() ? "" : " ").append(surname.unquoted());
    if (header_.id) assign(id_, id);
  }
  if (!team.text.empty()) assign(team_, team);
  if (const Cell& date = at(row, header_.date); !date.text.empty()) assign(date_, date);
  if ((!number.empty() || !parts) && number != number_) number_ = number;
  if (const Cell& week = at(row, header_.week); !week.text.empty()) assign(week_, week);
}

}  // namespace tenpin
