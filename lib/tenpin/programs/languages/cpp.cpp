#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

// It stands before the user's code, out of reach of its macros. The compiler decides which calls
// are possible, so the names that are found need only be candidates.
constexpr std::string_view prelude = R"driver(
#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace tenpin_driver {
// Declared by symbol, so that unistd.h takes none of the names that a scorer may use.
int dup(int) __asm__("dup");
int dup2(int, int) __asm__("dup2");
using Text = const std::string&;
using Strings = std::vector<std::string>;

inline Strings cut(Text text, char at) {
  Strings parts(1);
  for (char c : text) c == at ? (void)parts.emplace_back() : parts.back().push_back(c);
  return parts;
}
template <class T> struct Parse {
  static T from(Text text) {
    if constexpr (std::is_same_v<T, char>) return text[0];
    else if constexpr (std::is_same_v<T, std::string>) return text;
    else return static_cast<T>(std::stoi(text));
  }
};
template <> struct Parse<std::pair<int, int>> {
  static std::pair<int, int> from(Text text) { return {std::stoi(text), std::stoi(cut(text + " 0", ' ')[1])}; }
};
template <class T> struct Parse<std::vector<T>> {
  static std::vector<T> from(Text text) {
    std::vector<T> all;
    for (Text part : cut(text, std::is_arithmetic_v<T> || std::is_same_v<T, std::string> ? ' ' : '|')) all.push_back(Parse<T>::from(part));
    return all;
  }
};
template <class T, std::size_t N> struct Parse<std::array<T, N>> {
  static std::array<T, N> from(Text text) {
    std::array<T, N> all{};
    std::size_t i = 0;
    for (T pins : Parse<std::vector<T>>::from(text)) all.at(i++) = pins;
    return all;
  }
};

template <class T> std::string words(const T& result) {
  if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>) return std::to_string(result);
  else if constexpr (std::is_same_v<T, std::string>) return result;
  else if constexpr (requires { result.has_value(); *result; }) return result.has_value() ? words(*result) : "error: no value";
  else if constexpr (requires { result.begin(); result.end(); }) {
    std::string all;
    for (const auto& item : result) all += words(item) + ' ';
    return all;
  } else return "none";
}
template <class F, class... A> std::string say(F f, A&&... values) {
  if constexpr (std::is_void_v<decltype(f(values...))>) return f(values...), "none";
  else return words(f(values...));
}

// One step of a play. The game that it acts on is of the right type, or is yet to be made.
using Game = std::shared_ptr<void>;
struct Step { std::string kind, name, how; std::string (*run)(Game&, Text); };
using Steps = std::vector<Step>;
struct Play { std::string line; Steps steps; };
inline std::vector<Play> plays;

// Only the first type that fits is used, since a template would take them all and not compile.
template <class G, class F> struct Ways {
  Steps& steps;
  const char* name;
  template <class... A> static constexpr bool takes = std::is_invocable_v<F, G*, Game&, A&...>;
  template <class... A> static std::string call(Game& game, A&&... values) { return say(F(), static_cast<G*>(game.get()), game, values...); }
  bool add(const char* kind, const char* how, std::string (*run)(Game&, Text)) { return steps.push_back({kind, name, how, run}), true; }

  template <class T, class... Rest> bool whole(const char* kind, const char* how) {
    if constexpr (takes<T>) return add(kind, how, [](Game& game, Text text) { return call(game, Parse<T>::from(text)); });
    else if constexpr (sizeof...(Rest) > 0) return whole<Rest...>(kind, how);
    else return false;
  }
  template <class T> void pieces(const char* kind, const char* how) {
    if constexpr (takes<T>) add(kind, how, [](Game& game, Text text) {
      std::string last;
      for (T& piece : Parse<std::vector<T>>::from(text)) last = call(game, piece);
      return last;
    });
  }
  template <std::size_t... I> void frames(std::index_sequence<I...>) {
    if constexpr (takes<decltype(int(I))...>) add("frames", "a frame at a time", [](Game& game, Text text) {
      std::string last;
      for (auto& frame : Parse<std::vector<std::vector<int>>>::from(text)) {
        for (std::size_t at = 0; at < frame.size(); at += sizeof...(I)) last = call(game, (at + I < frame.size() ? frame[at + I] : 0)...);
      }
      return last;
    });
  }

  void find(bool in_pieces) {
    using std::vector;
    using Ints = vector<int>;
    if constexpr (takes<Ints>) {
      whole<Ints>("counts", "the pin counts");
      if (in_pieces) pieces<Ints>("frames", "a frame at a time");
    } else if constexpr (takes<Ints, Ints>) {
      add("duel", "two lists", [](Game& game, Text text) { auto lists = Parse<vector<Ints>>::from(text); return call(game, lists.at(0), lists.at(1)); });
    } else if constexpr (takes<std::string>) {
      whole<std::string>("text", "the text");
      if (in_pieces) pieces<std::string>("words", "a string at a time");
    } else if constexpr (takes<int>) {
      if (in_pieces) pieces<int>("counts", "a ball at a time"), pieces<char>("words", "a mark at a time");
    } else if constexpr (takes<char*>) {
      add("text", "the text", [](Game& game, Text text) { return call(game, std::string(text).data()); });
    } else if constexpr (takes<int*> || takes<int*, int> || takes<int[21]>) {
      add("counts", "an array of pin counts", [](Game& game, Text text) {
        const Ints balls = Parse<Ints>::from(text);
        int array[64] = {};
        for (std::size_t i = 0; i < balls.size(); ++i) array[i] = balls[i];
        if constexpr (takes<int*, int>) return call(game, +array, int(balls.size()));
        else return call(game, reinterpret_cast<int (&)[21]>(array));
      });
    } else {
      whole<vector<unsigned>, vector<unsigned char>, vector<short>, vector<long long>, std::array<int, 21>>("counts", "the pin counts");
      whole<vector<Ints>, vector<std::pair<int, int>>>("frames", "the frames");
      whole<Strings, vector<char>>("words", "the marks");
    }
    if constexpr (!takes<Ints, Ints>) if (in_pieces) frames(std::make_index_sequence<2>()), frames(std::make_index_sequence<3>());
  }
};

inline void add(Text name, Text call, const Step& way, Steps steps) {
  plays.push_back({way.kind + '\t' + name + '\t' + call + '\t' + way.how, steps});
}

template <class F> void function(const char* name, F) {
  Steps steps;
  Ways<void, F>{steps, name}.find(false);
  for (const Step& step : steps) add(name, name, step, {step});
}

template <class G> struct Class {
  std::string name;
  Steps feeds, readers;

  template <class F> Class& member(const char* member, F) {
    Ways<G, F>{feeds, member}.find(true);
    if constexpr (Ways<G, F>::template takes<>) readers.push_back({"", member, "", [](Game& game, Text) { return Ways<G, F>::call(game); }});
    return *this;
  }
  void done() {
    const auto make = [](auto* type, Game& game, auto&... values) -> decltype(void(new std::remove_pointer_t<decltype(type)>(values...))) {
      game = std::shared_ptr<G>(new G(values...));
    };
    Steps makers, blank;
    if constexpr (!std::is_aggregate_v<G>) Ways<G, decltype(make)>{makers, ""}.find(false);
    if constexpr (std::is_default_constructible_v<G>) blank = {{"", "", "", [](Game& game, Text) { game = std::shared_ptr<G>(new G()); return std::string(); }}};
    else if constexpr (std::is_constructible_v<G, std::string>) blank = {{"", "", "", [](Game& game, Text) { game = std::shared_ptr<G>(new G("Ann")); return std::string(); }}};
    for (const Step& maker : makers) for (const Step& reader : readers) add(name, name + " and " + reader.name, maker, {maker, reader});
    for (const Step& maker : blank) for (const Step& feed : feeds) {
      for (const Step& reader : readers) add(name, name + '.' + feed.name + " and " + reader.name, feed, {maker, feed, reader});
      add(name, name + '.' + feed.name, feed, {maker, feed});
    }
  }
};

inline long long field(long long value) { return value; }
void bind();
}  // namespace tenpin_driver

int main(int, char** arguments) {
  using namespace tenpin_driver;
  std::FILE* games = fdopen(tenpin_driver::dup(0), "r");
  std::FILE* answers = fdopen(tenpin_driver::dup(1), "w");
  std::freopen("/dev/null", "r", stdin);
  tenpin_driver::dup2(2, 1);
  tenpin_driver::bind();
  const std::string mode = arguments[1];
  if (mode == "list") for (const Play& play : plays) std::fprintf(answers, "%s\n", play.line.c_str());
  for (static char line[1 << 16]; std::fgets(line, sizeof line, games); std::fflush(answers)) {
    std::string text = cut(line, '\n')[0], answer;
    const Play& play = plays.at(std::stoul(mode == "any" ? text : mode));
    if (mode == "any") text.erase(0, text.find(' ') + 1);
    try {
      Game game;
      for (const Step& step : play.steps) answer = step.run(game, text);
    } catch (const std::exception& error) {
      answer = std::string("error: ") + error.what();
    } catch (...) {
      answer = "error: exception";
    }
    std::fprintf(answers, "%s\n", cut(answer, '\n')[0].c_str());
  }
}
#define main tenpin_users_main
#include "source.hpp"
#define TENPIN_CALL(f) [](auto* tenpin_it, tenpin_driver::Game&, auto&... tenpin_values) -> decltype(f) { return f; }
)driver";

bool is_header(const fs::path& path) { return path.extension().string().starts_with(".h"); }

// The file and those beside it that it includes; if `linked`, each header's source file too.
void gather(const fs::path& path, std::vector<fs::path>& files, bool linked) {
  static const Regex include(R"re((?m)^\s*#\s*include\s*"([^"]+)")re");
  if (!fs::is_regular_file(path) || std::ranges::count(files, path) > 0) return;
  files.push_back(path);
  for (const std::string& name : include.find_all(read_text(path))) {
    gather((path.parent_path() / name).lexically_normal(), files, linked);
  }
  if (!linked || !is_header(path)) return;
  for (const char* ending : {".cpp", ".cc", ".cxx"}) {
    gather(fs::path(path).replace_extension(ending), files, linked);
  }
}

// A line of C++ for each function and class that the text declares.
std::string bindings(const std::string& text) {
  static const Regex space(R"(^(?:inline )?namespace\b *([\w:]*)$|^extern$)");
  static const Regex type(R"(^(?:class|struct) +(\w+) *(?:final *)?(?::[^:].*)?$)");
  static const Regex function(
      R"(^(?!typedef|using|friend|return)[^(=]*?[\w>*&] *[ *&>](?!main\b|operator|decltype)(\w+) *\((?! *[\d*]))");
  static const Regex field(
      R"((?i)^[^(]*\b(?:int|long|short|unsigned) +(\w*(?:score|total)\w*) *(?:=.*)?$)");
  std::set<std::string> functions;
  std::set<std::string> classes;
  std::map<std::string, std::string> members;  // Of any class, since one may inherit them.
  for (const BlockHead& heading : outline(text)) {
    std::string scope;
    auto outer = heading.inside.begin();
    for (; outer != heading.inside.end() && space.matches(*outer); ++outer) {
      if (const std::string name = space.find(*outer)[1]; !name.empty()) scope += name + "::";
    }
    const auto name = function.find(heading.text);
    if (outer == heading.inside.end() && !name.empty()) functions.insert(scope + name[1]);
    if (heading.inside.end() - outer != 1 || !type.matches(*outer)) continue;
    classes.insert(scope + type.find(*outer)[1]);
    if (!name.empty()) members["tenpin_it->" + name[1] + "(tenpin_values...)"] = name[1];
    if (const auto found = field.find(heading.text); !found.empty()) {
      members["field(tenpin_it->" + found[1] + ", tenpin_values...)"] = found[1];
    }
  }
  std::string code;
  for (const std::string& name : functions) {
    code += fmt::format("function(\"{0}\", TENPIN_CALL(::{0}(tenpin_values...)));\n", name);
  }
  for (const std::string& name : classes) {
    code += fmt::format("Class<class ::{0}>{{\"{0}\"}}", name);
    for (const auto& [use, member] : members) {
      code += fmt::format("\n.member(\"{}\", TENPIN_CALL({}))", member, use);
    }
    code += ".done();\n";
  }
  return code;
}

}  // namespace

Built build_cpp(const SourceFile& source) {
  static const Regex has_main(R"(\bmain\s*\()");
  std::vector<fs::path> files;
  gather(source.path, files, true);
  // The calls follow one file: a header's own source file if it has one, since that includes it.
  // So nothing is included twice, and a header needs no guard.
  const auto own = std::ranges::find_if(files, [&](const fs::path& file) {
    return !is_header(file) && file.stem() == source.path.stem();
  });
  const fs::path first = is_header(source.path) && own != files.end() ? *own : source.path;
  std::vector<fs::path> included;
  gather(first, included, false);
  std::string visible;
  for (const fs::path& file : included) visible += read_text(file) + '\n';
  Command linked;
  std::ranges::copy_if(files, std::back_inserter(linked), [&](const fs::path& file) {
    return !is_header(file) && std::ranges::count(included, file) == 0;
  });
  const auto cxx = [linked, scratch = source.scratch, place = source.place](const char* made,
                                                                            const Command& words) {
    Command command{"c++", "-std=gnu++20", "-w", "-fpermissive", "-o", scratch / made};
    command.insert(command.end(), words.begin(), words.end());
    command.insert(command.end(), linked.begin(), linked.end());
    compile(command, place);
    return Command{scratch / made};
  };

  Built built;
  if (!is_header(first) && has_main.matches(visible)) {
    built.program = [cxx, first] { return cxx("main", {first}); };
  }
  const std::string calls = bindings(visible);
  if (calls.empty() && built.program) return built;
  write_text(source.scratch / "source.hpp", fmt::format("#include \"{}\"\n", first.string()));
  const std::string driver =
      fmt::format("#undef main\n{}void tenpin_driver::bind() {{\n{}}}\n", prelude, calls);
  try {
    built.driver = cxx(
        "driver", {"-Dmain=tenpin_other_main", write_text(source.scratch / "driver.cpp", driver)});
  } catch (const CannotStart& error) {
    if (built.program) return built;
    if (std::string_view(error.what()).find("driver.cpp") == std::string_view::npos) throw;
    cxx("checked", {"-fsyntax-only", "-x", "c++", first});
    throw CannotStart("the judge cannot call its code, so use 'tenpin adapter cpp'");
  }
  return built;
}

}  // namespace tenpin
