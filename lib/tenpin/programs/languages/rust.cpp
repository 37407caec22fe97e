#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

// A module added to the user's file, so that it sees what is private. Its table is left open.
constexpr std::string_view prelude = R"driver(
mod tenpin_driver {
use std::{convert::TryFrom, io::{BufRead, Write}, os::unix::io::{AsRawFd, FromRawFd}, str::FromStr};

trait Arg { const LIST: bool = false; fn parse(text: &str) -> Self; }
trait Said { fn words(&self) -> String; }
macro_rules! plain { ($($t:ty)*) => { $(
    impl Arg for $t { fn parse(text: &str) -> Self { text.parse().ok().expect("not pin counts") } }
    impl Said for $t { fn words(&self) -> String { self.to_string() } } )* } }
plain!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize char String);
impl Arg for &'static str { fn parse(text: &str) -> Self { Box::leak(text.into()) } }
impl<T: Arg> Arg for Vec<T> {
    const LIST: bool = true;
    fn parse(text: &str) -> Self { text.split(if T::LIST { '|' } else { ' ' }).map(T::parse).collect() }
}
impl<T: Arg, const N: usize> Arg for [T; N] {
    const LIST: bool = true;
    fn parse(text: &str) -> Self {
        let mut items = Vec::<T>::parse(text);
        while items.len() < N { items.push(T::parse("0")) }
        Self::try_from(items).ok().expect("too many balls")
    }
}
impl<T: Arg> Arg for (T, T) {
    const LIST: bool = true;
    fn parse(text: &str) -> Self { let [a, b] = <[T; 2]>::parse(text); (a, b) }
}
impl<T: Said + ?Sized> Said for &T { fn words(&self) -> String { (**self).words() } }
impl<T: Said> Said for [T] { fn words(&self) -> String { self.iter().map(|item| item.words() + " ").collect() } }
impl<T: Said> Said for Vec<T> { fn words(&self) -> String { self[..].words() } }
impl<T: Said, const N: usize> Said for [T; N] { fn words(&self) -> String { self[..].words() } }
impl<T: Said> Said for Option<T> { fn words(&self) -> String { self.as_ref().map_or("error: None".into(), T::words) } }
impl<T: Said, E> Said for Result<T, E> { fn words(&self) -> String { self.as_ref().map_or("error: Err".into(), T::words) } }

extern "C" { fn dup(from: i32) -> i32; fn dup2(from: i32, to: i32) -> i32; }

#[export_name = "main"]
pub extern "C" fn start(_: i32, arguments: *const *const std::os::raw::c_char) -> i32 { unsafe {
    let mode = std::ffi::CStr::from_ptr(*arguments.add(1)).to_str().unwrap();
    let (games, mut answers) = (std::fs::File::from_raw_fd(dup(0)), std::fs::File::from_raw_fd(dup(1)));
    let nothing = std::fs::File::open("/dev/null").unwrap();
    dup2(nothing.as_raw_fd(), 0);
    dup2(2, 1);
    std::panic::set_hook(Box::new(|_| {}));
    for (line, _) in if mode == "list" { PLAYS } else { &[] } { writeln!(answers, "{}", line).unwrap() }
    for line in std::io::BufReader::new(games).lines() {
        let line = line.unwrap();
        let (number, text) = if mode == "any" { line.split_once(' ').unwrap() } else { (mode, &line[..]) };
        let answer = std::panic::catch_unwind(|| PLAYS[number.parse::<usize>().unwrap()].1(text)).unwrap_or_else(|why| {
            Some(format!("error: {}", why.downcast_ref::<String>().map_or(*why.downcast_ref::<&str>().unwrap_or(&""), |text| text)))
        });
        answers.write_all((answer.unwrap_or("error: Err or None".into()).replace('\n', " ") + "\n").as_bytes()).unwrap();
    }
    0
} }

const PLAYS: &[(&str, fn(&str) -> Option<String>)] = &[
)driver";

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

}  // namespace

Built build_rust(const SourceFile& source) {
  static const Regex has_main(R"((?m)^(?:pub +)?fn +main\s*\()");
  // From standard input, a `mod` is looked for in the working directory.
  const auto rustc = [source](const char* made, const std::string& text) {
    try {
      compile({"rustc", "--edition=2021", "--cap-lints=allow", "--error-format=short", "-o",
               source.scratch / made, "-"},
              {source.path.parent_path(), source.place.sandbox, source.place.variables}, text);
    } catch (const CannotStart& error) {
      throw CannotStart(Regex("<anon>").replace(error.what(), source.path.string()));
    }
    return Command{source.scratch / made};
  };
  Built built;
  if (has_main.matches(source.text)) {
    built.program = [rustc, text = source.text] { return rustc("main", text); };
  }
  const std::string calls = plays(source.text);
  if (calls.empty() && built.program) return built;
  try {
    built.driver =
        rustc("driver", fmt::format("#![no_main]{}\n{}{}];}}", source.text, prelude, calls));
  } catch (const CannotStart&) {
    if (built.program) return built;
    rustc("checked", source.text + "\nfn main() {}");
    throw CannotStart("the judge cannot call its code, so use 'tenpin adapter rust'");
  }
  return built;
}

}  // namespace tenpin
