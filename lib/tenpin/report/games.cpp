#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/prose.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/json.hpp>
#include <tenpin/report/leaves.hpp>

namespace tenpin {

std::string name_text(std::string_view name, bool terminal) {
  return terminal || has_controls(name) ? visible(name) : std::string(name);
}

std::string line_text(std::string_view line) {
  std::string text;
  for (const Piece& part : split({line}, "\t", line.size()))
    text += name_text(part.text, false) + '\t';
  text.pop_back();
  return text;
}

std::string score_text(const Record& record, bool partial, bool terminal) {
  std::string text = name_text(record.annotations.name, terminal);
  if (!text.empty()) text += '\t';
  if (!record.game) return text.append(no_score) + '\n';
  text += std::to_string(record.game->total());
  if (partial) text += '\t' + std::to_string(record.game->max_total());
  return text + '\n';
}

std::string_view totals_text(std::span<const std::uint16_t> totals, std::string& buffer) {
  // Every line fits in four bytes, so each is one copy of a fixed size.
  using Spelled = std::array<char, 4>;
  static const auto spelled = [] {
    std::array<Spelled, highest_score + 1> all{};
    for (std::size_t total = 0; total < all.size(); ++total) {
      (std::to_string(total) + '\n').copy(all[total].data(), sizeof(Spelled));
    }
    return all;
  }();
  buffer.resize(std::max(buffer.size(), totals.size() * sizeof(Spelled)));
  char* out = buffer.data();
  for (const std::uint16_t total : totals) {
    std::memcpy(out, spelled[total].data(), sizeof(Spelled));
    out += 2 + static_cast<int>(total >= 10) + static_cast<int>(total >= 100);
  }
  return {buffer.data(), out};
}

Json game_object(std::string_view file, const Record& record, bool partial) {
  const auto& game = record.game;
  const Annotations& annotations = record.annotations;
  Json running = Json::array();
  for (int frame = 1; game && game->running_total(frame); ++frame) {
    running.push_back(*game->running_total(frame));
  }
  Json object = record_place(file, record.line);
  object["name"] = annotations.name.empty() ? Json() : Json(annotations.name);
  object["card"] = game ? Json(format_card(*game)) : Json();
  object["running"] = std::move(running);
  object["total"] = game ? Json(game->total()) : Json();
  if (partial) object["max"] = game ? Json(game->max_total()) : Json();
  object["errors"] = errors_json(record.findings);
  if (Json leaves = leaves_json(record); !leaves.empty()) object["leaves"] = std::move(leaves);
  if (!record.sheet.empty()) object["sheet"] = record.sheet;
  if (!record.labels.date.empty()) object["date"] = record.labels.date;
  if (!record.labels.team.empty()) object["team"] = record.labels.team;
  if (const auto number = parse_whole(record.number); !record.number.empty()) {
    object["game"] = number ? Json(*number) : Json(record.number);
  }
  return object;
}

std::string game_json(std::string_view file, const Record& record, bool partial) {
  return json_line(game_object(file, record, partial));
}

std::string csv_header(std::string_view headings) { return fmt::format("\uFEFF{}\n", headings); }

std::string csv_cell(std::string_view text) {
  if (text.empty()) return "";
  // Text that starts with a letter is safe, unless it reads like "May 5" or "true".
  const bool letter = (text[0] & 0x80) != 0 || is_letter(static_cast<char32_t>(text[0]));
  std::string cell = letter && !spreadsheet_converts(text) ? "" : "'";
  for (const char c : name_text(text, false)) cell.append(c == '"' ? 2 : 1, c);
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

std::string_view game_headings(bool partial) {
  return partial ? "file,line,name,card,total,max" : "file,line,name,card,total";
}

std::string game_cells(std::string_view file, const Record& record, bool partial) {
  const auto& game = record.game;
  const auto total = game ? game->total() : record.recorded_total;
  std::string row =
      fmt::format("{},{},{},{},{}", csv_cell(file), record.line, csv_cell(record.annotations.name),
                  game ? csv_cell(format_card(*game))
                       : std::string(record.kind == Record::Kind::game ? no_score : ""),
                  total ? std::to_string(*total) : "");
  if (partial) row += game ? fmt::format(",{}", game->max_total()) : ",";
  return row;
}

}  // namespace tenpin
