// Calls the methods of compiled Java or Kotlin, as ../languages/language.hpp describes. Its arguments
// are the names of the file's own classes, a folder or jar of classes, and the mode. The mode `main`
// runs the program.
package tenpin_driver;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

public class Driver {
  interface Answer {
    Object to(String text) throws Exception;
  }

  // The text is cut at `between` into calls, and at `within` into their arguments.
  static final class Way {
    final String forms, kind, how, between, within;

    Way(String forms, String kind, String how, String between, String within) {
      this.forms = forms;
      this.kind = kind;
      this.how = how;
      this.between = between;
      this.within = within;
    }

    List<Object[]> calls(Executable function, String text) {
      Type[] types = function.getGenericParameterTypes();
      List<Object[]> calls = new ArrayList<>();
      for (String piece : text.split(between)) {
        String[] parts = piece.split(within);
        for (int from = 0; from < parts.length; from += types.length) {
          Object[] values = new Object[types.length];
          for (int i = 0; i < types.length; i++) {
            values[i] = parse(types[i], from + i < parts.length ? parts[from + i] : "0");
          }
          calls.add(values);
        }
      }
      return calls;
    }
  }

  static final String UNCUT = "\n";
  static final Way[] WAYS = {
    new Way("LI", "counts", "the pin counts", UNCUT, UNCUT),
    new Way("LLI", "frames", "the frames", UNCUT, UNCUT),
    new Way("S", "text", "the text", UNCUT, UNCUT),
    new Way("LS", "words", "the strings", UNCUT, UNCUT),
    new Way("LC", "words", "the marks", UNCUT, UNCUT),
    new Way("LI,LI", "duel", "two lists", UNCUT, "\\|"),
    new Way("I", "counts", "a ball at a time", " ", UNCUT),
    new Way("C", "words", "a mark at a time", " ", UNCUT),
    new Way("S", "words", "a string at a time", " ", UNCUT),
    new Way("LI", "frames", "a frame at a time", "\\|", UNCUT),
    new Way("I,I", "frames", "a frame at a time", "\\|", " "),
    new Way("I,I,I", "frames", "a frame at a time", "\\|", " "),
  };

  static final List<String> lines = new ArrayList<>();
  static final List<Answer> plays = new ArrayList<>();
  static List<String> own;

  static Type element(Type type) {
    if (type instanceof Class) return ((Class<?>) type).getComponentType();
    if (!(type instanceof ParameterizedType)) return null;
    ParameterizedType generic = (ParameterizedType) type;
    if (!((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class)) return null;
    Type item = generic.getActualTypeArguments()[0];
    return item instanceof WildcardType ? ((WildcardType) item).getUpperBounds()[0] : item;
  }

  // A letter for each layer of a type: List, Int, Char or String.
  static String form(Type type) {
    if (element(type) != null) return "L" + form(element(type));
    if (type == int.class || type == Integer.class) return "I";
    return type == char.class || type == Character.class ? "C" : type == String.class ? "S" : "?";
  }

  static Object parse(Type type, String text) {
    String form = form(type);
    if (form.equals("I")) return Integer.valueOf(text);
    if (form.equals("C")) return text.charAt(0);
    if (form.equals("S")) return text;
    List<Object> items = new ArrayList<>();
    for (String part : text.split(form.length() > 2 ? "\\|" : " ")) items.add(parse(element(type), part));
    if (!(type instanceof Class)) return items;
    Object array = Array.newInstance((Class<?>) element(type), items.size());
    for (int i = 0; i < items.size(); i++) Array.set(array, i, items.get(i));
    return array;
  }

  static List<Way> ways(Executable function, boolean inPieces) {
    String forms = Stream.of(function.getGenericParameterTypes()).map(Driver::form).collect(Collectors.joining(","));
    return Stream.of(WAYS)
        .filter(way -> way.forms.equals(forms) && (inPieces || way.between.equals(UNCUT)))
        .collect(Collectors.toList());
  }

  static String words(Object result) {
    if (result instanceof Optional) return words(((Optional<?>) result).orElse(null));
    if (result instanceof OptionalInt) return words(((OptionalInt) result).stream().boxed().findAny());
    if (result instanceof Collection) return words(((Collection<?>) result).toArray());
    if (result instanceof Number || result instanceof String) return result.toString();
    if (result == null || !result.getClass().isArray()) return "null";
    StringJoiner all = new StringJoiner(" ");
    for (int i = 0; i < Array.getLength(result); i++) all.add(words(Array.get(result, i)));
    return all.toString();
  }

  static boolean isOwn(Class<?> type) {
    return own.contains(type.getName().replaceAll(".*\\.|\\$.*", ""));
  }

  // `reader` is null if the answer is what `feed` returns.
  static void add(Class<?> type, Executable feed, Member reader, Way way, Answer answer) {
    String name = type.getName().replaceAll(".*\\.|\\$Companion$", "").replace('$', '.');
    String call = name + (feed instanceof Method ? "." + feed.getName() : "");
    int modifiers = feed.getModifiers() | (reader == null ? 0 : reader.getModifiers());
    String exported = isOwn(type) && !Modifier.isPrivate(modifiers) ? "1" : "0";
    lines.add(String.join("\t", way.kind, name, reader == null ? call : call + " and " + reader.getName(), way.how, exported));
    plays.add(answer);
  }

  static Object read(Member reader, Object game) throws Exception {
    return reader instanceof Field ? ((Field) reader).get(game) : ((Method) reader).invoke(game);
  }

  static List<Method> methodsOf(Class<?> type) {
    List<Method> methods = new ArrayList<>();
    for (Class<?> at = type; at != null && at.getClassLoader() == Driver.class.getClassLoader(); at = at.getSuperclass()) {
      for (Method method : at.getDeclaredMethods()) {
        if (method.isSynthetic() || method.getName().matches("main|test.*|hashCode|toString|copy|component\\d+")) continue;
        method.setAccessible(true);
        methods.add(method);
      }
    }
    methods.sort(Comparator.comparing(Method::toString));
    return methods;
  }

  static List<Member> readersOf(Class<?> type) {
    List<Member> readers = new ArrayList<>();
    if (type.getClassLoader() != Driver.class.getClassLoader()) return readers;
    for (Method method : methodsOf(type)) {
      if (method.getParameterCount() == 0 && method.getReturnType() != void.class) readers.add(method);
    }
    for (Field field : type.getDeclaredFields()) {
      if (field.getName().matches("(?i).*(score|total).*") && field.trySetAccessible()) readers.add(field);
    }
    return readers;
  }

  static void bindMethod(Class<?> type, Method feed, Answer make) {
    boolean alone = Modifier.isStatic(feed.getModifiers());
    // What it returns may hold the total, as a factory's game does.
    boolean returnsHolder = feed.getReturnType() != type || alone;
    for (Way way : ways(feed, !alone)) {
      List<Member> endings = new ArrayList<>(alone ? List.of() : readersOf(type));
      int onGame = endings.size();
      if (returnsHolder) endings.addAll(readersOf(feed.getReturnType()));
      if (feed.getReturnType() != void.class) endings.add(null);
      for (int i = 0; i < endings.size(); i++) {
        Member reader = endings.get(i);
        boolean readsGame = i < onGame;
        add(type, feed, reader, way, text -> {
          Object game = make.to(text);
          Object result = null;
          for (Object[] values : way.calls(feed, text)) {
            result = feed.invoke(game, values);
            if (type.isInstance(result)) game = result;
          }
          return reader == null ? result : read(reader, readsGame ? game : result);
        });
      }
    }
  }

  // A Kotlin `object` is made through its private constructor too, so that each game starts afresh.
  static void bind(Class<?> type) {
    Constructor<?>[] constructors = type.getDeclaredConstructors();
    Arrays.sort(constructors, Comparator.comparing((Constructor<?> c) -> -c.getParameterCount()).thenComparing(Constructor::toString));
    Answer blank = null;
    for (Constructor<?> constructor : constructors) {
      constructor.setAccessible(true);
      if (constructor.getParameterCount() == 0) blank = text -> constructor.newInstance();
      if (Arrays.equals(constructor.getParameterTypes(), new Class<?>[] {String.class})) {
        blank = text -> constructor.newInstance("Ann");
      }
      for (Way way : ways(constructor, false)) {
        for (Member reader : readersOf(type)) {
          add(type, constructor, reader, way, text -> read(reader, constructor.newInstance(way.calls(constructor, text).get(0))));
        }
      }
    }
    for (Method feed : methodsOf(type)) {
      Answer make = Modifier.isStatic(feed.getModifiers()) ? text -> null : blank;
      if (make != null) bindMethod(type, feed, make);
    }
  }

  // The named classes of a folder or a jar, with the file's own first.
  static List<Class<?>> classesIn(Path path) throws Exception {
    Path top = Files.isDirectory(path) ? path : FileSystems.newFileSystem(path, (ClassLoader) null).getPath("/");
    List<Class<?>> types = new ArrayList<>();
    try (Stream<Path> files = Files.walk(top)) {
      for (Path file : files.sorted().collect(Collectors.toList())) {
        String name = top.relativize(file).toString().replace('/', '.');
        if (!name.endsWith(".class") || name.matches("(tenpin_driver|kotlin|META-INF|org\\.(jetbrains|intellij))\\..*|.*\\$\\d.*")) continue;
        types.add(Class.forName(name.replaceAll("\\.class$", ""), false, Driver.class.getClassLoader()));
      }
    }
    types.sort(Comparator.comparing(type -> !isOwn(type)));
    return types;
  }

  // The judged file is compiled under the name of its public class.
  static String fileOf(StackTraceElement at) {
    boolean renamed = System.getProperty("tenpin.renamed", "").equals(at.getFileName());
    return renamed ? System.getProperty("tenpin.file") : at.getFileName();
  }

  static String describe(Throwable thrown) {
    Throwable error = thrown instanceof InvocationTargetException ? thrown.getCause() : thrown;
    String place = Stream.of(error.getStackTrace())
        .filter(at -> at.getModuleName() == null && !at.getClassName().matches("(tenpin_driver|kotlin|jdk)\\..*"))
        .map(at -> " at " + fileOf(at) + ":" + at.getLineNumber())
        .findFirst()
        .orElse("");
    return "error" + place + ": " + error;
  }

  static void runProgram(List<Class<?>> types, String[] arguments) throws Throwable {
    for (Class<?> type : types) {
      for (Method method : type.getDeclaredMethods()) {
        if (!method.getName().equals("main") || method.getParameterCount() != 1) continue;
        method.setAccessible(true);
        try {
          method.invoke(null, (Object) arguments);
        } catch (InvocationTargetException error) {
          throw error.getCause();
        }
        return;
      }
    }
  }

  public static void main(String[] arguments) throws Throwable {
    own = List.of(arguments[0].split(","));
    List<Class<?>> types = classesIn(Paths.get(arguments[1]));
    String mode = arguments[2];
    if (mode.equals("main")) {
      runProgram(types, Arrays.copyOfRange(arguments, 3, arguments.length));
      return;
    }
    BufferedReader games = new BufferedReader(new InputStreamReader(System.in));
    PrintStream answers = System.out;
    System.setIn(new ByteArrayInputStream(new byte[0]));
    System.setOut(System.err);
    for (Class<?> type : types) {
      if (!type.isEnum() && !Throwable.class.isAssignableFrom(type)) bind(type);
    }
    if (mode.equals("list")) lines.forEach(answers::println);
    if (mode.equals("any")) answers.println("ready");
    for (String line; (line = games.readLine()) != null; ) {
      String[] parts = mode.equals("any") ? line.split(" ", 2) : new String[] {mode, line};
      String answer;
      try {
        answer = words(plays.get(Integer.parseInt(parts[0])).to(parts[1]));
      } catch (Throwable error) {
        answer = describe(error);
      }
      answers.println(answer.replace('\n', ' '));
    }
    System.exit(0);
  }
}
