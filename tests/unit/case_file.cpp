#include <tenpin/layouts/formats.hpp>
#include <tests/known/zip.hpp>
#include <tests/unit/case_file.hpp>
#include <tests/unit/files.hpp>

namespace tenpin::testing {
namespace {

using known::Parts;

std::vector<Piece> cut(std::string_view text, std::string_view separator) {
  return split({text}, separator, text.size() + 1);
}

// The lines beneath each `[name]`.
Parts parts_of(const std::string& text) {
  Parts parts;
  for (const auto& [line, column] : cut(text, "\n")) {
    if (line.starts_with('[') && line.ends_with(']')) {
      parts.emplace_back(line.substr(1, line.size() - 2), "");
    } else {
      parts.back().second.append(line).append("\n");
    }
  }
  return parts;
}

}  // namespace

std::string expand(std::string_view text, int turn) {
  using namespace files;
  static const Parts words{{"card", card},
                           {"second", second},
                           {"third", third},
                           {"running", running},
                           {"rolls", rolls},
                           {"boxes", boxes},
                           {"padded", zero_boxes},
                           {"frames", numbered("F")},
                           {"balls", ball_headings("f", "b")},
                           {"t", "\t"},
                           {"r", "\r"},
                           {"n", "\n"},
                           {"_", " "},
                           {"$", "$"}};
  std::string whole;
  for (std::size_t at = 0; (at = text.find('$')) != text.npos;) {
    whole += text.substr(0, at);
    text.remove_prefix(at + 1);
    const auto word =
        std::ranges::find_if(words, [&](const auto& each) { return text.starts_with(each.first); });
    std::size_t size = 1;
    if (word != words.end()) {
      whole += word->second;
      size = word->first.size();
    } else if (text.starts_with('i')) {
      whole += std::to_string(turn);
    } else if (text.starts_with('x')) {
      whole += static_cast<char>(std::stoi(std::string(text.substr(1, 2)), nullptr, 16));
      size = 3;
    } else {
      const std::size_t open = text.find('<');
      size = text.find("$>") + 2;
      const int times = parse_whole(text.substr(0, open)).value();
      const std::string_view part = text.substr(open + 1, size - open - 3);
      std::string written;
      for (int i = 1; i <= times; ++i)
        whole += i == 1 || part.find("$i") != part.npos ? written = expand(part, i) : written;
    }
    text.remove_prefix(size);
  }
  return whole.append(text);
}

std::vector<Case> read_cases(std::string_view text) {
  std::vector<Case> cases;
  for (int number = 0; const auto& [line, column] : cut(text, "\n")) {
    ++number;
    if (line.empty()) continue;
    const std::string rest(line.substr(std::min<std::size_t>(line.size(), 2)));
    if (line[0] == '#') {
      cases.push_back({rest, number});
    } else if (line[0] == '@') {
      for (const Piece& flag : split({rest}, "")) cases.back().flags.push_back(expand(flag.text));
    } else if (line[0] == '!') {
      cases.back().layout.append(rest).append("\n");
    } else if (line[0] == '|') {
      cases.back().text.append(rest).append("\n");
    } else if (line[0] == '=' && !cases.back().result) {
      cases.back().result = rest;
    } else if (line[0] == '+' || line[0] == '-') {
      (line[0] == '+' ? cases.back().said : cases.back().unsaid).push_back(rest);
    } else {
      throw std::runtime_error(std::string("no line of a case: ").append(line));
    }
  }
  return cases;
}

bool Case::has(std::string_view flag) const { return std::ranges::count(flags, flag) > 0; }

FileOptions Case::options() const {
  FileOptions options{.game = {.partial = has("partial")},
                      .strict = has("strict"),
                      .every_line = has("every-line")};
  const std::map<std::string, std::optional<std::string>*> texts{
      {"encoding", &options.encoding},
      {"name-column", &options.name_column},
      {"total-column", &options.total_column},
      {"handicap-column", &options.handicap_column}};
  for (const std::string& flag : flags) {
    if (is_among(flag, "partial strict every-line apart unended game xlsx ods sheets zip"))
      continue;
    const std::string name = flag.substr(0, flag.find('='));
    const std::string value = flag.substr(name.size() + 1);
    if (name == "from") {
      EXPECT_EQ(hold_to_format(value, options), std::nullopt);
    } else if (name == "rules") {
      options.game.rules = find_rules(value).value();
    } else if (name == "ignore") {
      options.ignored.push_back(value);
    } else if (name == "sheet") {
      options.sheets.push_back(value);
    } else if (name == "handicap") {
      options.handicap = parse_handicap(value).value();
    } else {
      *texts.at(name) = value;
    }
  }
  return layout.empty() ? options : under(layout, options);
}

std::string Case::bytes() const {
  std::string file = expand(text);
  if (!file.empty() && (has("unended") || has("game"))) file.pop_back();
  if (has("xlsx")) return known::xlsx_of(file);
  if (has("ods")) return known::ods_of(file);
  if (has("sheets")) return known::workbook_of(parts_of(file));
  return has("zip") ? known::zip_of(parts_of(file)) : file;
}

}  // namespace tenpin::testing
