#include <algorithm>
#include <numeric>
#include <tenpin/layouts/roster.hpp>
#include <tenpin/notation/prose.hpp>

namespace tenpin {
namespace {

void assign(std::string& text, const Cell& cell) {
  if (cell.quoted) {
    text = cell.unquoted();
  } else {
    text = cell.text;
  }
  if (cell.text.starts_with('\'') && spreadsheet_converts(std::string_view(text).substr(1)))
    text.erase(0, 1);
}

// Whether a name starts or ends with a word, and has more.
bool has_word(std::string_view name, std::string_view word) {
  return name.size() > word.size() &&
         (name.ends_with(word) ||
          (name.starts_with(word) && (name[word.size()] == ' ' || name[word.size()] == ',')));
}

bool is_ditto(std::string_view text) {
  return !text.empty() && !(text[0] >= 'A' && text[0] <= 'Z') &&
         is_among(text, "\" \"\" ' '' ditto 〃");
}

}  // namespace

constinit const NamesShown no_names{};

std::size_t NamesShown::place_of(std::string_view name) {
  return std::accumulate(name.begin(), name.end(), std::size_t{}, mix);
}

void NamesShown::add(std::string_view name) {
  std::size_t hash = 0;
  for (bool first_word = true; const char c : name) {
    if ((c == ' ' || c == ',' || c == ':') && std::exchange(first_word, false)) bits_[hash] = true;
    hash = mix(hash, c);
  }
  bits_[hash] = true;
}

std::optional<RowLabel> find_label(std::string_view text, const RowRoles& rows,
                                   const NamesShown& names) {
  if (rows.empty() || text.empty() || text.size() > 200 || is_digits(text)) return std::nullopt;
  const auto role_of = [&](std::string_view word) {
    const auto found =
        rows.find(key_of(word.substr(0, word.size() - (word.ends_with(':') ? 1 : 0))));
    return found == rows.end() ? std::nullopt : std::optional(found->second);
  };
  if (const auto whole = role_of(text)) {
    const std::size_t last = text.rfind(' ');
    const bool owned = whole->kind == RowRole::Kind::ignore && last != text.find(' ') &&
                       names.has(text.substr(0, last));
    const auto sum =
        owned ? role_of(std::string("{name}").append(text.substr(last))) : std::nullopt;
    return sum ? RowLabel{*sum, text.substr(0, last)} : RowLabel{*whole};
  }
  const std::size_t colon = text.find(':');
  if (const auto key = role_of(text.substr(0, colon)); key && key->kind == RowRole::Kind::player)
    return RowLabel{*key, trim(text.substr(colon + 1))};
  if (const auto note = role_of(note_in(text)); note && note->kind == RowRole::Kind::absent)
    return RowLabel{*note};
  if (names.has(text)) return std::nullopt;
  for (std::size_t gap = text.find(' '); gap != npos; gap = text.find(' ', gap + 1)) {
    const std::string_view before = text.substr(0, gap);
    const std::string_view after = text.substr(gap + 1);
    const std::string_view owner =
        before.substr(0, before.size() - (before.ends_with("'s") ? 2 : 0));
    if (const auto role = role_of(std::string("{name} ").append(after)); role && names.has(owner))
      return RowLabel{*role, owner};
    if (const auto role = role_of(std::string(before).append(" {name}")); role && names.has(after))
      return RowLabel{*role, after};
  }
  return std::nullopt;
}

bool says_absent(std::string_view text, const RowRoles& rows) {
  const auto label = find_label(text, rows);
  return label && label->role.kind == RowRole::Kind::absent;
}

std::string_view keyed_name(const Row& row, const RowRoles& rows) {
  const auto cells = std::span(row.cells).first(std::min(row.cells.size(), max_tokens));
  for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
    const auto label = find_label(cell->text, rows);
    if (!label || label->role.kind != RowRole::Kind::player) continue;
    const auto next =
        std::ranges::find_if_not(cell + 1, cells.end(), &std::string_view::empty, &Cell::text);
    return !label->owner.empty() || next == cells.end() ? label->owner : next->text;
  }
  return {};
}

void Roster::bind(const Field& field, std::size_t column) {
  if (field.role == Role::player && field.frame > 0) return bowlers_.push_back(column);
  if (field.role == Role::event) events_.emplace_back(column, "");
  if (field.role <= Role::label || field.role >= Role::game || has(field.role)) return;
  columns_[slot(field.role)] = column;
  if (field.role >= Role::team && field.role <= Role::week)
    carried_.emplace_back(field.role, column);
}

// Where each ball has its bowler, the game is the team's unless all agree.
Cell Roster::player(const Row& row) const {
  Cell agreed;
  for (const std::size_t column : bowlers_) {
    const Cell named = row[column];
    if (named.text.empty()) continue;
    if (!agreed.text.empty() && named.text != agreed.text)
      return cell(row, has(Role::team) ? Role::team : Role::player);
    agreed = named;
  }
  return agreed.text.empty() ? cell(row, has(Role::player) ? Role::player : Role::first_name)
                             : agreed;
}

std::string_view Roster::own_name(const Row& row) const {
  for (const Cell& name : {player(row), cell(row, Role::last_name), cell(row, Role::player_id)}) {
    if (!name.text.empty()) return name.text;
  }
  return has_players() ? "" : cell(row, Role::team).text;
}

void Roster::set_name(std::string_view name) {
  kept_[slot(Role::player)] = name;
  kept_[slot(Role::game_number)].clear();
}

void Roster::read(const Row& row, const Row* second, bool carry, bool numbers_repeat) {
  const Row& named = second != nullptr && own_name(row).empty() ? *second : row;
  const Cell first = player(named);
  const Cell last = cell(named, Role::last_name);
  const Cell id = cell(named, Role::player_id);
  const std::string_view team = cell(row, Role::team).text;
  std::string_view now = cell(row, Role::game_number).text;
  // `Game 2` is game 2.
  if (const std::size_t digits = now.find_last_not_of("0123456789") + 1;
      digits < now.size() && !is_digit(now[0]) && now.size() - digits < 3)
    now.remove_prefix(digits);
  std::string& name = kept_[slot(Role::player)];
  if (first.text.empty() && last.text.empty() && id.text.empty()) {
    const bool counts_on = numbers_repeat || !has_players() || !parse_whole(now) ||
                           parse_whole(now) > parse_whole(number());
    if (!carry || !counts_on ||
        (!team.empty() && !kept(Role::team).empty() && team != kept(Role::team)))
      name = kept_[slot(Role::player_id)] = {};
  } else if (!is_ditto(first.text)) {
    assign(name, first.text.empty() && last.text.empty() ? id : first);
    if (!last.text.empty() && !has_word(first.text, last.text))
      name.append(name.empty() ? "" : " ").append(last.unquoted());
    // Beside `Vorname`, `Name` is the last name.
    if (const Cell given = cell(named, Role::first_name);
        !given.text.empty() && name.find(given.unquoted()) == npos)
      name.insert(0, given.unquoted() + ' ');
    if (has(Role::player_id)) assign(kept_[slot(Role::player_id)], id);
  }
  for (const auto& [role, column] : carried_) {
    if (!row[column].text.empty()) assign(kept_[slot(role)], row[column]);
  }
  kept_[slot(Role::event)].clear();
  for (auto& [column, event] : events_) {
    if (!row[column].text.empty()) event = row[column].text;
    kept_[slot(Role::event)].append(event).append("\n");
  }
  if ((!now.empty() || !numbers_repeat) && now != number()) kept_[slot(Role::game_number)] = now;
}

}  // namespace tenpin
