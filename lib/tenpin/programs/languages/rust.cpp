#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <optional>
#include <tenpin/notation/text.hpp>
#include <tenpin/programs/embedded.hpp>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/languages/outline.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

struct Function {
  std::string path;   // Of its module or its type.
  std::string owner;  // Its type, if it has one.
  std::string name;
  bool method = false;
  std::vector<std::string> types{};
  std::string result{};

  [[nodiscard]] bool gives(const std::string& pattern) const {
    return Regex(R"(^(?:(?:[\w:]*Result|Option) *< *)*(?:)" + pattern + ")").matches(result);
  }
  [[nodiscard]] bool gives_number() const {
    return gives(R"((?:&|Vec<|\[|Option<)*(?:[ui]\d+|[ui]size|String)\b)");
  }
  [[nodiscard]] bool gives_game() const { return gives("(?:Self|" + owner + R"()\b)"); }
  // What follows a call, to make an Err or a None a rejection.
  [[nodiscard]] const char* check() const {
    return result.starts_with("Option")              ? "?"
           : Regex("^[\\w:]*Result").matches(result) ? ".ok()?"
                                                     : "";
  }
};

std::vector<Function> functions_in(std::string text) {
  static const Regex alias(R"(\btype +(\w+ *= *[ui](?:\d+|size)) *;)");
  static const Regex module(R"(\bmod +(?!tests?$)(\w+)$)");
  static const Regex block(
      R"(^impl(?:<'\w+>)? +(?:(?:[\w:]*(?:FromStr|From<.*>|Default)) +for +)?(\w+)(?:<'\w+>)?$)");
  static const Regex signature(
      R"(^(pub\b\S* +)?(?:const +)?fn +(\w+) *(?:<'\w+>)? *\((.*?)\) *(?:-> *(.*))?$)");
  static const Regex parameter(R"(\w+ *: *((?:[^,(]|\([^)]*\))+))");
  for (const std::string& line : alias.find_all(text)) {
    const auto parts = Regex(R"((\w+) *= *(\w+))").find(line);
    text = Regex("\\b" + parts[1] + "\\b").replace(text, parts[2]);
  }
  std::vector<Function> all;
  for (const BlockHead& heading :
       outline(Regex(R"(#!?\[[^\]]*\]|'(?:static|[a-z_]) +)").replace(text, ""))) {
    const auto found = signature.find(heading.text);
    if (found.empty() || found[2] == "main") continue;
    Function function{"super::", "",      found[2], Regex(R"(\bself\b)").matches(found[3]),
                      {},        found[4]};
    bool reachable = true;
    for (const std::string& outer : heading.inside) {
      const auto type = block.find(outer);
      const auto name = type.empty() ? module.find(outer) : type;
      // What is private to a module cannot be called, and a trait's functions are not marked.
      const bool hidden = type.empty() && found[1].empty() &&
                          heading.inside.back().find(" for ") == std::string::npos;
      reachable = !name.empty() && !hidden;
      if (!reachable) break;
      function.path += name[1] + "::";
      if (!type.empty()) function.owner = type[1];
    }
    for (const std::string& type : parameter.find_all(found[3])) {
      function.types.push_back(Regex(R"(\bmut\b| )").replace(type, ""));
    }
    if (reachable) all.push_back(function);
  }
  return all;
}

// A letter for each layer of a type: List, Int, Char or String.
std::string form(std::string type) {
  type = Regex(R"(Vec<|\[|\()").replace(type, "\1");
  type = Regex(R"(&|;\w+|,\w+|[>\])])").replace(type, "");
  const auto depth = static_cast<std::size_t>(std::ranges::count(type, '\1'));
  type.erase(0, depth);
  return std::string(depth, 'L') + (Regex(R"(^[ui](?:8|16|32|64|size)$)").matches(type) ? "I"
                                    : type == "char"                                    ? "C"
                                    : type == "str" || type == "String"                 ? "S"
                                                                                        : "?");
}

std::string argument(const std::string& type, const std::string& text) {
  const bool lent = type.starts_with('&');
  std::string owned = Regex("&str").replace(type.substr(lent ? 1 : 0), "&'static str");
  if (owned == "str") owned = "String";
  if (owned.starts_with('[') && !Regex(R"(;\w+\]$)").matches(owned)) {
    owned = "Vec<" + owned.substr(1, owned.size() - 2) + '>';
  }
  // An array's length may be one of the user's constants.
  owned = Regex(";(?=[A-Z])").replace(owned, ";super::");
  return fmt::format("{}<{} as Arg>::parse({})", lent ? "&mut " : "", owned, text);
}

struct Way {
  std::string_view forms, kind, how;
  std::string_view between;  // What parts one call from the next.
  std::string_view within;   // What parts a call's arguments.
};

constexpr auto ways = std::to_array<Way>({
    {"LI", "counts", "the pin counts", "\\n", "\\n"},
    {"LLI", "frames", "the frames", "\\n", "\\n"},
    {"S", "text", "the text", "\\n", "\\n"},
    {"LS", "words", "the strings", "\\n", "\\n"},
    {"LC", "words", "the marks", "\\n", "\\n"},
    {"LILI", "duel", "two lists", "\\n", "|"},
    {"I", "counts", "a ball at a time", " ", "\\n"},
    {"C", "words", "a mark at a time", " ", "\\n"},
    {"II", "frames", "a frame at a time", "|", " "},
});

// An expression for a game with no balls.
std::optional<std::string> new_game(const Function& method, const std::vector<Function>& all,
                                    const std::string& text) {
  for (const Function& maker : all) {
    if (maker.owner == method.owner && !maker.method && maker.types.empty() && maker.gives_game()) {
      return maker.path + maker.name + "()" + maker.check();
    }
  }
  if (!Regex(R"(\bDefault\b[^{;]*\bstruct +)" + method.owner + "\\b").matches(text)) return {};
  return method.path + "default()";
}

std::string plays(const std::string& text) {
  const std::vector<Function> all = functions_in(text);
  std::string code;
  for (const Function& function : all) {
    std::string forms;
    std::vector<std::string> values;
    for (const std::string& type : function.types) {
      forms += form(type);
      values.push_back(
          argument(type, fmt::format("parts.get({}).unwrap_or(&\"0\")", values.size())));
    }
    const auto* way = std::ranges::find(ways, forms, &Way::forms);
    const auto game = function.method ? new_game(function, all, text) : "()";
    if (way == ways.end() || !game || (!function.method && way->between != "\\n")) continue;
    const std::string name = function.owner.empty() ? function.name : function.owner;
    const std::string call = fmt::format("{}{}({})", function.method ? "game." : function.path,
                                         function.name, fmt::join(values, ", "));
    const auto add = [&](const std::string& reader, const std::string& step,
                         const std::string& end) {
      code += fmt::format(
          "(\"{}\\t{}\\t{}{}\\t{}\", |text| {{ let mut game = {}; let mut last = None;\n"
          "for piece in text.split('{}') {{ let all: Vec<&str> = piece.split('{}').collect();\n"
          "for parts in all.chunks({}) {{ {}; }} }} {} }}),\n",
          way->kind, name, function.owner.empty() ? name : name + '.' + function.name, reader,
          way->how, *game, way->between, way->within, values.size(), step, end);
    };
    if (function.gives_number()) add("", "last = Some(" + call + ".words())", "last");
    const bool makes = !function.owner.empty() && function.gives_game();
    for (const Function& reader : all) {
      if (reader.owner != function.owner || !reader.method || !reader.types.empty()) continue;
      if (!reader.gives_number() || (!function.method && !makes)) continue;
      const std::string made = call + function.check();
      add(" and " + reader.name,
          !function.method ? "last = Some(" + made + ')'
                           : (makes ? "game = " : "") + made + "; last = Some(())",
          fmt::format("Some({}.{}().words())", function.method ? "game" : "last?", reader.name));
    }
  }
  return code;
}

// A file of a crate's `src` is built with the rest of it.
fs::path crate_root(const SourceFile& source) {
  if (is_among(source.path.filename().string(), "lib.rs main.rs")) return source.path;
  for (const char* name : {"src/lib.rs", "src/main.rs"}) {
    fs::path root = source.root / name;
    const bool inside = source.path.native().starts_with((source.root / "src/").native());
    if (inside && source.path.parent_path().filename() != "bin" && fs::exists(root)) return root;
  }
  return source.path;
}

std::string edition(const SourceFile& source) {
  const fs::path manifest = source.root / "Cargo.toml";
  if (!fs::exists(manifest)) return "2021";
  const auto found = Regex(R"(edition(?: *= *"(\d+)|\.workspace))").find(read_text(manifest));
  return found.empty() ? "2015" : found[1].empty() ? "2021" : found[1];
}

// Changes a file of the copy for as long as it lives.
struct Edit {
  Edit(fs::path file, const std::string& before, const std::string& after)
      : path(std::move(file)), original(read_text(path)) {
    write_text(path, before + original + after);
  }
  Edit(const Edit&) = delete;
  Edit& operator=(const Edit&) = delete;
  ~Edit() { std::ofstream(path, std::ios::binary) << original; }

  fs::path path;
  std::string original;
};

}  // namespace

Built build_rust(const SourceFile& source) {
  static const Regex has_main(R"((?m)^(?:pub +)?fn +main\s*\()");
  const fs::path root = crate_root(source);
  const auto rustc = [source, root](const char* made, const char* type) {
    compile({"rustc", "--edition", edition(source), "--crate-name=scorer", "--crate-type", type,
             "--cap-lints=allow", "--error-format=short", "-o", source.scratch / made,
             "./" + root.lexically_relative(source.root).string()},
            {source.root, source.place.sandbox, source.place.variables});
    return Command{source.scratch / made};
  };
  Built built;
  if (has_main.matches(source.text)) built.program = [rustc] { return rustc("main", "bin"); };
  const std::string calls = plays(source.text);
  if (calls.empty() && built.program) return built;
  std::string driver(embedded("driver.rs"));
  if (edition(source) >= "2024") {
    driver = Regex(R"((?m)^extern)").replace(driver, "unsafe extern");
    driver = Regex(R"(export_name = "main")").replace(driver, R"(unsafe(export_name = "main"))");
  }
  write_text(source.scratch / "plays.rs", "&[" + calls + ']');
  try {
    const Edit module(source.path, "",
                      fmt::format("\n#[path = r#\"{}\"#] mod tenpin_driver;",
                                  write_text(source.scratch / "driver.rs", driver)));
    const Edit entry(root, "#![no_main]", "");
    built.driver = rustc("driver", "bin");
  } catch (const CannotStart&) {
    if (built.program) return built;
    rustc("checked", "lib");
    throw CannotStart("the judge cannot call its code, so use 'tenpin adapter rust'");
  }
  return built;
}

}  // namespace tenpin
