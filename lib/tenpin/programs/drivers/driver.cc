// Calls the functions and classes of a C++ file, as ../languages/language.hpp describes. It stands
// before the user's code, out of reach of its macros, and a definition of bind() follows that. The
// compiler decides which calls are possible, so the names that bind() gives need only be
// candidates. It is C++17, for code that C++20 rejects.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <map>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace tenpin_driver {
// Declared by symbol, so that unistd.h takes none of the names that a scorer may use.
#define TENPIN_TEXT(prefix) #prefix
#define TENPIN_SYMBOL(prefix, name) __asm__(TENPIN_TEXT(prefix) name)
int dup(int) TENPIN_SYMBOL(__USER_LABEL_PREFIX__, "dup");
int dup2(int, int) TENPIN_SYMBOL(__USER_LABEL_PREFIX__, "dup2");
using Text = const std::string&;
using Strings = std::vector<std::string>;

inline Strings cut(Text text, char at) {
  Strings parts(1);
  for (char c : text) c == at ? (void)parts.emplace_back() : parts.back().push_back(c);
  return parts;
}
template <class T>
struct Parse {
  static T from(Text text) {
    if constexpr (std::is_same_v<T, char>)
      return text[0];
    else if constexpr (std::is_same_v<T, std::string>)
      return text;
    else
      return static_cast<T>(std::stoi(text));
  }
};
template <>
struct Parse<std::pair<int, int>> {
  static std::pair<int, int> from(Text text) {
    return {std::stoi(text), std::stoi(cut(text + " 0", ' ')[1])};
  }
};
template <class T>
struct Parse<std::vector<T>> {
  static std::vector<T> from(Text text) {
    std::vector<T> all;
    for (Text part :
         cut(text, std::is_arithmetic_v<T> || std::is_same_v<T, std::string> ? ' ' : '|'))
      all.push_back(Parse<T>::from(part));
    return all;
  }
};
template <class T, std::size_t N>
struct Parse<std::array<T, N>> {
  static std::array<T, N> from(Text text) {
    std::array<T, N> all{};
    std::size_t i = 0;
    for (T pins : Parse<std::vector<T>>::from(text)) all.at(i++) = pins;
    return all;
  }
};

template <class T, class = void>
constexpr bool is_optional = false;
template <class T>
constexpr bool
    is_optional<T, std::void_t<decltype(std::declval<T>().has_value(), *std::declval<T>())>> = true;
template <class T, class = void>
constexpr bool is_list = false;
template <class T>
constexpr bool is_list<T, std::void_t<decltype(std::declval<T>().begin())>> = true;

template <class T>
std::string words(const T& result) {
  if constexpr (std::is_arithmetic_v<T> && !std::is_same_v<T, bool>)
    return std::to_string(result);
  else if constexpr (std::is_same_v<T, std::string>)
    return result;
  else if constexpr (is_optional<T>)
    return result.has_value() ? words(*result) : "error: no value";
  else if constexpr (is_list<T>) {
    std::string all;
    for (const auto& item : result) all += words(item) + ' ';
    return all;
  } else
    return "none";
}
template <class F, class... A>
std::string say(F f, A&&... values) {
  if constexpr (std::is_void_v<decltype(f(values...))>)
    return f(values...), "none";
  else
    return words(f(values...));
}

// One step of a play. The game that it acts on is of the right type, or is yet to be made.
using Game = std::shared_ptr<void>;
struct Step {
  std::string kind, name, how;
  std::string (*run)(Game&, Text);
};
using Steps = std::vector<Step>;
struct Play {
  std::string line;
  Steps steps;
};
inline std::vector<Play> plays;

// C++17 cannot make a lambda from its type, so the one of each type is kept here.
template <class F>
inline const F* kept = nullptr;

// Only the first type that fits is used, since a template would take them all and not compile.
template <class G, class F>
struct Ways {
  Steps& steps;
  const char* name;
  template <class... A>
  static constexpr bool takes = std::is_invocable_v<F, G*, Game&, A&...>;
  template <class... A>
  static std::string call(Game& game, A&&... values) {
    return say(*kept<F>, static_cast<G*>(game.get()), game, values...);
  }
  bool add(const char* kind, const char* how, std::string (*run)(Game&, Text)) {
    return steps.push_back({kind, name, how, run}), true;
  }

  template <class T, class... Rest>
  bool whole(const char* kind, const char* how) {
    if constexpr (takes<T>)
      return add(kind, how, [](Game& game, Text text) { return call(game, Parse<T>::from(text)); });
    else if constexpr (sizeof...(Rest) > 0)
      return whole<Rest...>(kind, how);
    else
      return false;
  }
  template <class T>
  void pieces(const char* kind, const char* how) {
    if constexpr (takes<T>)
      add(kind, how, [](Game& game, Text text) {
        std::string last;
        for (T& piece : Parse<std::vector<T>>::from(text)) last = call(game, piece);
        return last;
      });
  }
  template <std::size_t... I>
  void frames(std::index_sequence<I...>) {
    if constexpr (takes<decltype(int(I))...>)
      add("frames", "a frame at a time", [](Game& game, Text text) {
        std::string last;
        for (auto& frame : Parse<std::vector<std::vector<int>>>::from(text)) {
          for (std::size_t at = 0; at < frame.size(); at += sizeof...(I))
            last = call(game, (at + I < frame.size() ? frame[at + I] : 0)...);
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
      add("duel", "two lists", [](Game& game, Text text) {
        auto lists = Parse<vector<Ints>>::from(text);
        return call(game, lists.at(0), lists.at(1));
      });
    } else if constexpr (takes<std::string>) {
      whole<std::string>("text", "the text");
      if (in_pieces) pieces<std::string>("words", "a string at a time");
    } else if constexpr (takes<int>) {
      if (in_pieces)
        pieces<int>("counts", "a ball at a time"), pieces<char>("words", "a mark at a time");
    } else if constexpr (takes<char*>) {
      add("text", "the text",
          [](Game& game, Text text) { return call(game, std::string(text).data()); });
    } else if constexpr (takes<int*> || takes<int*, int> || takes<int[21]>) {
      add("counts", "an array of pin counts", [](Game& game, Text text) {
        const Ints balls = Parse<Ints>::from(text);
        int array[64] = {};
        for (std::size_t i = 0; i < balls.size(); ++i) array[i] = balls[i];
        if constexpr (takes<int*, int>)
          return call(game, +array, int(balls.size()));
        else
          return call(game, reinterpret_cast<int(&)[21]>(array));
      });
    } else {
      whole<vector<unsigned>, vector<unsigned char>, vector<short>, vector<long long>,
            std::array<int, 21>>("counts", "the pin counts");
      whole<vector<Ints>, vector<std::pair<int, int>>>("frames", "the frames");
      whole<Strings, vector<char>>("words", "the marks");
    }
    if constexpr (!takes<Ints, Ints>)
      if (in_pieces) frames(std::make_index_sequence<2>()), frames(std::make_index_sequence<3>());
  }
};

inline void add(Text name, Text call, const Step& way, Steps steps) {
  plays.push_back({way.kind + '\t' + name + '\t' + call + '\t' + way.how + "\t1", steps});
}

template <class F>
void function(const char* name, F f) {
  kept<F> = new F(f);
  Steps steps;
  Ways<void, F>{steps, name}.find(false);
  for (const Step& step : steps) add(name, name, step, {step});
}

template <class G>
struct Class {
  std::string name;
  Steps feeds, readers;

  template <class F>
  Class& member(const char* member, F f) {
    kept<F> = new F(f);
    Ways<G, F>{feeds, member}.find(true);
    if constexpr (Ways<G, F>::template takes<>)
      readers.push_back({"", member, "", [](Game& game, Text) { return Ways<G, F>::call(game); }});
    return *this;
  }
  void done() {
    auto make = [](auto* type, Game& game, auto&... values)
        -> decltype(void(new std::remove_pointer_t<decltype(type)>(values...))) {
      game = std::shared_ptr<G>(new G(values...));
    };
    kept<decltype(make)> = new auto(make);
    Steps makers, blank;
    if constexpr (!std::is_aggregate_v<G>) Ways<G, decltype(make)>{makers, ""}.find(false);
    if constexpr (std::is_default_constructible_v<G>)
      blank = {{"", "", "", [](Game& game, Text) {
                  game = std::shared_ptr<G>(new G());
                  return std::string();
                }}};
    else if constexpr (std::is_constructible_v<G, std::string>)
      blank = {{"", "", "", [](Game& game, Text) {
                  game = std::shared_ptr<G>(new G("Ann"));
                  return std::string();
                }}};
    for (const Step& maker : makers)
      for (const Step& reader : readers)
        add(name, name + " and " + reader.name, maker, {maker, reader});
    for (const Step& maker : blank)
      for (const Step& feed : feeds) {
        for (const Step& reader : readers)
          add(name, name + '.' + feed.name + " and " + reader.name, feed, {maker, feed, reader});
        add(name, name + '.' + feed.name, feed, {maker, feed});
      }
  }
};

inline long long field(long long value) { return value; }
void bind();

#ifdef __GLIBC__
extern "C" int backtrace(void**, int);
inline std::vector<void*> thrown_from;

// The last throw's innermost line under `root`, if addr2line is there to find it.
inline std::string place(Text program, Text root) {
  static std::map<std::vector<void*>, std::string> known;
  const auto [entry, fresh] = known.try_emplace(thrown_from);
  if (!fresh || known.size() > 64) return entry->second;
  setenv("TENPIN_PROGRAM", program.c_str(), 1);
  std::string command = "addr2line 2>/dev/null -e \"$TENPIN_PROGRAM\"";
  char line[4096];
  for (void* after : thrown_from)
    command.append(line, std::snprintf(line, sizeof line, " %p", static_cast<char*>(after) - 1));
  std::FILE* lines = popen(command.c_str(), "r");
  while (lines != nullptr && std::fgets(line, sizeof line, lines)) {
    const std::string text = line;
    if (!entry->second.empty() || text.rfind(root, 0) != 0) continue;
    entry->second =
        " at " + text.substr(root.size(), text.find_first_of(" \n", text.rfind(':')) - root.size());
  }
  if (lines != nullptr) pclose(lines);
  return entry->second;
}

// Every throw, the library's too, comes here first for the memory of its exception.
void* next_symbol(void*, const char*) __asm__("dlsym");
void* allocate_exception(std::size_t) __asm__("__cxa_allocate_exception");
void* allocate_exception(std::size_t size) {
  void* calls[24];
  thrown_from.assign(calls, calls + backtrace(calls, 24));
  static void* const real = next_symbol(reinterpret_cast<void*>(-1), "__cxa_allocate_exception");
  return reinterpret_cast<void* (*)(std::size_t)>(real)(size);
}
#else
inline std::string place(Text, Text) { return ""; }
#endif
}  // namespace tenpin_driver

int main(int, char** arguments) {
  using namespace tenpin_driver;
  std::FILE* games = fdopen(tenpin_driver::dup(0), "r");
  std::FILE* answers = fdopen(tenpin_driver::dup(1), "w");
  std::freopen("/dev/null", "r", stdin);
  tenpin_driver::dup2(2, 1);
  tenpin_driver::bind();
  const std::string root = arguments[1], mode = arguments[2];
  if (mode == "list")
    for (const Play& play : plays) std::fprintf(answers, "%s\n", play.line.c_str());
  if (mode == "any") std::fputs("ready\n", answers), std::fflush(answers);
  for (static char line[1 << 16]; std::fgets(line, sizeof line, games); std::fflush(answers)) {
    std::string text = cut(line, '\n')[0], answer;
    const Play& play = plays.at(std::stoul(mode == "any" ? text : mode));
    if (mode == "any") text.erase(0, text.find(' ') + 1);
    try {
      Game game;
      for (const Step& step : play.steps) answer = step.run(game, text);
    } catch (const std::exception& error) {
      answer = "error" + place(arguments[0], root) + ": " + error.what();
    } catch (...) {
      answer = "error" + place(arguments[0], root) + ": exception";
    }
    std::fprintf(answers, "%s\n", cut(answer, '\n')[0].c_str());
  }
}
#define TENPIN_CALL(f) \
  [](auto* tenpin_it, tenpin_driver::Game&, auto&... tenpin_values) -> decltype(f) { return f; }
