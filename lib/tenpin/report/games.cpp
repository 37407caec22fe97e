#include <fmt/core.h>

#include <algorithm>
#include <cstring>
#include <tenpin/files/cells.hpp>
#include <tenpin/notation/card.hpp>
#include <tenpin/notation/text.hpp>
#include <tenpin/report/display.hpp>
#include <tenpin/report/games.hpp>
#include <tenpin/report/json.hpp>

namespace tenpin {

std::string name_text(std::string_view name, bool terminal) {
  const bool control =
      std::ranges::any_of(name, [](unsigned char c) { return c < ' ' || c == 0x7F; });
  return terminal || control ? visible(name) : std::string(name);
}

std::string score_text(const Reading& reading, bool partial, bool terminal) {
  std::string text = name_text(reading.annotations.name, terminal);
  if (!text.empty()) text += '\t';
  if (!reading.game) return text.append(no_score) + '\n';
  text += std::to_string(reading.game->total());
  if (partial) text += '\t' + std::to_string(reading.game->max_total());
  return text + '\n';
}

std::string_view totals_text(std::span<const std::uint16_t> totals, std::string& buffer) {
  // Every line fits in four bytes, so each is one copy of a fixed size.
  using Spelled = std::array<char, 4>;
  static const auto spelled = [] {
    std::array<Spelled, max_score + 1> all{};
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

std::string game_json(std::string_view file, const Record& record, bool partial) {
  const auto& [game, annotations, notation, findings] = record.reading;
  Json running = Json::array();
  for (int frame = 1; game && game->running_total(frame); ++frame) {
    running.push_back(*game->running_total(frame));
  }
  Json object = record_place(file, record);
  object["name"] = annotations.name.empty() ? Json() : Json(annotations.name);
  object["card"] = game ? Json(format_card(*game)) : Json();
  object["running"] = std::move(running);
  object["total"] = game ? Json(game->total()) : Json();
  if (partial) object["max"] = game ? Json(game->max_total()) : Json();
  object["errors"] = errors_json(findings);
  return json_line(object);
}

std::string csv_header(std::string_view headings) { return fmt::format("\uFEFF{}\n", headings); }

std::string csv_cell(std::string_view text) {
  if (text.empty()) return "";
  // Text that starts with a letter is safe, unless it reads like "May 5" or "true".
  const std::string lower = to_lower(text);
  const bool letter = (lower[0] >= 'a' && lower[0] <= 'z') || (lower[0] & 0x80) != 0;
  const bool date =
      holds_month(text.substr(0, 3)) && lower.find_first_of("0123456789") != std::string::npos;
  std::string cell = letter && !date && lower != "true" && lower != "false" ? "" : "'";
  for (const char c : name_text(text, false)) cell.append(c == '"' ? 2 : 1, c);
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

std::string game_csv_header(bool partial) {
  return csv_header(partial ? "file,line,name,card,total,max" : "file,line,name,card,total");
}

std::string game_csv(std::string_view file, const Record& record, bool partial) {
  const auto& game = record.reading.game;
  std::string row = fmt::format("{},{},{},", csv_cell(file), record.line,
                                csv_cell(record.reading.annotations.name));
  if (!game) return fmt::format("{}{},{}\n", row, no_score, partial ? "," : "");
  row += fmt::format("{},{}", csv_cell(format_card(*game)), game->total());
  return partial ? fmt::format("{},{}\n", row, game->max_total()) : row + '\n';
}

}  // namespace tenpin
