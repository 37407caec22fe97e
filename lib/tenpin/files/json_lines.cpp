#include <fmt/core.h>

#include <tenpin/files/json_games.hpp>
#include <tenpin/files/json_lines.hpp>
#include <tenpin/notation/text.hpp>

namespace tenpin {
namespace {

constexpr int max_depth = 64;

// The depth of nesting after a line, or past the limit as soon as it goes there.
int depth_after(std::string_view line, int depth) {
  bool in_string = false;
  for (std::size_t i = 0; i < line.size() && depth <= max_depth; ++i) {
    const char c = line[i];
    if (c == '"') in_string = !in_string;
    if (in_string) {
      if (c == '\\') ++i;
    } else if (c == '[' || c == '{') {
      ++depth;
    } else if (c == ']' || c == '}') {
      --depth;
    }
  }
  return depth;
}

}  // namespace

bool starts_json(std::string_view line) {
  line = trim(line);
  if (line.starts_with('{')) return true;
  if (line.starts_with('"')) {
    return line.ends_with('"') && line.size() > 20 && line.find('"', 1) == line.size() - 1 &&
           line.find(' ') == std::string_view::npos;
  }
  if (!line.starts_with('[')) return false;
  const std::string_view inside = trim(line.substr(1));
  return inside.empty() || inside.find_first_of("[{\"") == 0 || inside.ends_with(',');
}

Refusal JsonLines::read(Line line) {
  const std::string_view text = trim(line.text);
  // A first line that lacks its last bracket must not swallow the lines after it.
  const bool starts_value = line.text.starts_with('{') || line.text.starts_with('[');
  if (starts_value && std::string_view(",:[").find(last_) == std::string_view::npos) finish();
  if (value_.empty()) {
    if (text.empty()) return std::nullopt;
    line_ = line.number;
  } else {
    value_ += '\n';
  }
  if (value_.size() + line.text.size() > max_json_bytes) {
    return "the JSON document is larger than the limit of 64 MiB";
  }
  value_ += line.text;
  if (!text.empty()) last_ = text.back();
  depth_ = depth_after(text, depth_);
  if (depth_ > max_depth) {
    return fmt::format("line {} nests JSON deeper than the limit of {} levels", line.number,
                       max_depth);
  }
  if (depth_ <= 0 && line_ == line.number && starts_value) value_a_line_ = true;
  if (depth_ <= 0 || value_a_line_) finish();
  return std::nullopt;
}

void JsonLines::finish() {
  // JSON Lines whose first line was cut short, as after a comma, look like one unfinished value.
  const std::size_t second = value_.find('\n') + 1;
  if (depth_ > 0 && second > 0 && value_.find('\n', second) == std::string::npos &&
      value_[second] == value_[0]) {
    read_json_games({line_, std::string_view(value_).substr(0, second - 1)}, games_, sink_);
    value_.erase(0, second);
    ++line_;
  }
  if (!value_.empty()) read_json_games({line_, value_}, games_, sink_);
  value_.clear();
  depth_ = 0;
}

}  // namespace tenpin
