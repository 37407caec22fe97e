#include <algorithm>
#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

namespace fs = std::filesystem;

// Its arguments are the compiled classes, and then the mode. The mode `main` runs the program.
constexpr std::string_view driver = R"driver(
package tenpin_driver;

import java.io.*;
import java.lang.reflect.*;
import java.util.*;

public class Driver {
  interface Play { Object on(String text) throws Exception; }
  interface Calls { List<Object[]> of(String text); }
  static class Way {
    String kind, how;
    Calls calls;
    Way(String kind, String how, Calls calls) { this.kind = kind; this.how = how; this.calls = calls; }
  }
  static List<String> lines = new ArrayList<>();
  static List<Play> plays = new ArrayList<>();

  static Type element(Type type) {
    if (type instanceof Class) return ((Class<?>) type).getComponentType();
    boolean list = type instanceof ParameterizedType && ((Class<?>) ((ParameterizedType) type).getRawType()).isAssignableFrom(ArrayList.class);
    return list ? ((ParameterizedType) type).getActualTypeArguments()[0] : null;
  }

  // A letter for each layer of a type: List, Int, Char or String.
  static String form(Type type) {
    if (element(type) != null) return "L" + form(element(type));
    return type == int.class || type == Integer.class ? "I" : type == char.class || type == Character.class ? "C" : type == String.class ? "S" : "?";
  }

  static Object parse(Type type, String text) {
    String form = form(type);
    if (form.length() == 1) return form.equals("I") ? (Object) Integer.valueOf(text) : form.equals("C") ? (Object) text.charAt(0) : text;
    List<Object> items = new ArrayList<>();
    for (String part : text.split(form.length() > 2 ? "\\|" : " ")) items.add(parse(element(type), part));
    if (!(type instanceof Class)) return items;
    Object array = Array.newInstance((Class<?>) element(type), items.size());
    for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
    return array;
  }

  // A call for each piece of the text. With several parameters a piece is cut up among them.
  static Way way(String kind, String how, Type[] types, String between, String within) {
    return new Way(kind, how, text -> {
      List<Object[]> calls = new ArrayList<>();
      for (String piece : text.split(between)) {
        String[] parts = piece.split(within);
        for (int from = 0; from < parts.length; from += types.length) {
          Object[] values = new Object[types.length];
          for (int i = 0; i < types.length; i++) values[i] = parse(types[i], from + i < parts.length ? parts[from + i] : "0");
          calls.add(values);
        }
      }
      return calls;
    });
  }

  static List<Way> ways(Executable function, boolean pieces) {
    Type[] types = function.getGenericParameterTypes();
    StringJoiner forms = new StringJoiner(",");
    for (Type type : types) forms.add(form(type));
    String[][] table = {
      {"LI", "counts", "the pin counts", "\n", "\n"}, {"LLI", "frames", "the frames", "\n", "\n"}, {"S", "text", "the text", "\n", "\n"},
      {"LS", "words", "the strings", "\n", "\n"}, {"LC", "words", "the marks", "\n", "\n"}, {"LI,LI", "duel", "two lists", "\n", "\\|"},
      {"I", "counts", "a ball at a time", " ", "\n"}, {"C", "words", "a mark at a time", " ", "\n"},
      {"S", "words", "a string at a time", " ", "\n"}, {"LI", "frames", "a frame at a time", "\\|", "\n"},
      {"I,I", "frames", "a frame at a time", "\\|", " "}, {"I,I,I", "frames", "a frame at a time", "\\|", " "}};
    List<Way> ways = new ArrayList<>();
    for (String[] row : table) {
      if (row[0].equals(forms.toString()) && (pieces || row[3].equals("\n"))) ways.add(way(row[1], row[2], types, row[3], row[4]));
    }
    return ways;
  }

  static String words(Object result) {
    if (result instanceof Optional) return words(((Optional<?>) result).orElse(null));
    if (result instanceof OptionalInt) return ((OptionalInt) result).isPresent() ? "" + ((OptionalInt) result).getAsInt() : "null";
    if (result instanceof Collection) return words(((Collection<?>) result).toArray());
    if (result == null || !result.getClass().isArray()) return result instanceof Number || result instanceof String ? "" + result : "null";
    StringJoiner all = new StringJoiner(" ");
    for (int i = 0; i < Array.getLength(result); i++) all.add(words(Array.get(result, i)));
    return all.toString();
  }

  static void add(Class<?> type, String call, Way way, Play play) {
    lines.add(String.join("\t", way.kind, type.getSimpleName(), type.getSimpleName() + call, way.how));
    plays.add(play);
  }

  static Object read(Member reader, Object game) throws Exception {
    return reader instanceof Field ? ((Field) reader).get(game) : ((Method) reader).invoke(game);
  }

  static void bind(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    List<Member> readers = new ArrayList<>();
    for (Class<?> at = type; at != null && at.getClassLoader() == type.getClassLoader(); at = at.getSuperclass()) {
      for (Method method : at.getDeclaredMethods()) if (!method.isSynthetic() && !method.getName().matches("main|test.*|hashCode|toString")) methods.add(method);
    }
    methods.sort(Comparator.comparing((Method method) -> Modifier.isPrivate(method.getModifiers())).thenComparing(Method::toString));
    for (Method method : methods) if (method.getParameterCount() == 0 && method.getReturnType() != void.class) readers.add(method);
    for (Field field : type.getDeclaredFields()) if (field.getName().matches("(?i).*(score|total).*")) readers.add(field);
    for (Method method : methods) method.setAccessible(true);
    for (Member reader : readers) ((AccessibleObject) reader).setAccessible(true);
    Constructor<?>[] constructors = type.getDeclaredConstructors();
    Arrays.sort(constructors, Comparator.comparing((Constructor<?> c) -> -c.getParameterCount()).thenComparing(Constructor::toString));
    Play blank = null;
    for (Constructor<?> constructor : constructors) {
      constructor.setAccessible(true);
      if (constructor.getParameterCount() == 0) blank = text -> constructor.newInstance();
      if (Arrays.equals(constructor.getParameterTypes(), new Class<?>[] {String.class})) blank = text -> constructor.newInstance("Ann");
      for (Way way : ways(constructor, false)) {
        for (Member reader : readers) add(type, " and " + reader.getName(), way, text -> read(reader, constructor.newInstance(way.calls.of(text).get(0))));
      }
    }
    for (Method feed : methods) {
      boolean alone = Modifier.isStatic(feed.getModifiers());
      Play make = alone ? text -> null : blank;
      for (Way way : make == null ? new ArrayList<Way>() : ways(feed, !alone)) {
        List<Member> endings = new ArrayList<>(!alone || feed.getReturnType() == type ? readers : new ArrayList<>());
        if (feed.getReturnType() != void.class) endings.add(null);
        for (Member reader : endings) {
          add(type, "." + feed.getName() + (reader == null ? "" : " and " + reader.getName()), way, text -> {
            Object game = make.on(text), result = null;
            for (Object[] values : way.calls.of(text)) {
              result = feed.invoke(game, values);
              if (type.isInstance(result)) game = result;
            }
            return reader == null ? result : read(reader, game);
          });
        }
      }
    }
  }

  public static void main(String[] arguments) throws Throwable {
    List<Class<?>> types = new ArrayList<>();
    for (String name : arguments[0].split(",")) types.add(Class.forName(name, false, Driver.class.getClassLoader()));
    String mode = arguments[1];
    if (mode.equals("main")) {
      for (Class<?> type : types) {
        for (Method method : type.getDeclaredMethods()) {
          if (!method.getName().equals("main")) continue;
          method.setAccessible(true);
          try {
            method.invoke(null, (Object) Arrays.copyOfRange(arguments, 2, arguments.length));
          } catch (InvocationTargetException error) {
            throw error.getCause();
          }
          return;
        }
      }
    }
    BufferedReader games = new BufferedReader(new InputStreamReader(System.in));
    PrintStream answers = System.out;
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(System.err);
    for (Class<?> type : types) if (!type.isEnum() && !Throwable.class.isAssignableFrom(type)) bind(type);
    if (mode.equals("list")) lines.forEach(answers::println);
    for (String line; (line = games.readLine()) != null; ) {
      String[] parts = mode.equals("any") ? line.split(" ", 2) : new String[] {mode, line};
      String answer;
      try {
        answer = words(plays.get(Integer.parseInt(parts[0])).on(parts[1]));
      } catch (Throwable error) {
        answer = "error: " + (error instanceof InvocationTargetException ? error.getCause() : error);
      }
      answers.println(answer.replace('\n', ' '));
    }
    System.exit(0);
  }
}
)driver";

// The named classes, with the file's own first.
std::string classes_in(const fs::path& folder, const std::string& text) {
  static const Regex unnamed(R"(\$\d|^tenpin_driver)");
  std::vector<std::pair<bool, std::string>> names;
  for (const auto& entry : fs::recursive_directory_iterator(folder)) {
    std::string name = entry.path().lexically_relative(folder).replace_extension();
    std::ranges::replace(name, '/', '.');
    if (!entry.is_regular_file() || unnamed.matches(name)) continue;
    names.emplace_back(text.find("class " + entry.path().stem().string()) == std::string::npos,
                       name);
  }
  std::ranges::sort(names);
  std::string list;
  for (const auto& [foreign, name] : names) list += name + ',';
  return list;
}

}  // namespace

Built build_java(const SourceFile& source) {
  static const Regex public_type(
      R"((?m)^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+))");
  static const Regex package(R"((?m)^\s*package\s+([\w.]+))");
  static const Regex has_main(R"(\bvoid\s+main\s*\()");
  // javac wants a public class in a file of its name, and a submission is named for its author.
  const auto type = public_type.find(source.text);
  const std::string copy = write_text(
      source.scratch / (type.empty() ? source.path.filename().string() : type[1] + ".java"),
      source.text);
  fs::path root = source.path.parent_path();
  if (const auto name = package.find(source.text); !name.empty()) {
    for (auto up = std::ranges::count(name[1], '.'); up >= 0; --up) root = root.parent_path();
  }
  const fs::path classes = source.scratch / "classes";
  fs::create_directories(source.scratch / "tenpin_driver");
  try {
    compile({"javac", "-J-XX:TieredStopAtLevel=1", "-nowarn", "-proc:none", "-encoding",
             "ISO-8859-1", "-d", classes, "-cp", classes, "-sourcepath",
             source.path.parent_path().string() + ':' + root.string(), copy,
             write_text(source.scratch / "tenpin_driver/Driver.java", driver)},
            source.place);
  } catch (const CannotStart& error) {
    std::string message = error.what();
    if (const auto at = message.find(copy); at != std::string::npos) {
      message.replace(at, copy.size(), source.path);
    }
    throw CannotStart(message);
  }
  const std::string names = classes_in(classes, source.text);
  if (names.empty()) return {};
  Built built{{"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp",
               classes, "tenpin_driver.Driver", names}};
  if (has_main.matches(source.text)) {
    built.program = [command = built.driver]() mutable {
      command.emplace_back("main");
      return command;
    };
  }
  return built;
}

}  // namespace tenpin
