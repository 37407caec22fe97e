#include <tenpin/programs/languages/language.hpp>
#include <tenpin/programs/regex.hpp>

namespace tenpin {
namespace {

constexpr std::string_view driver = R"driver(
import inspect, numbers, os, re, sys, types

path, mode = sys.argv[1:]
games, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", errors="replace")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
folder = os.path.dirname(path)
sys.argv, sys.path[0] = [path], folder
package = ""
if os.path.exists(os.path.join(folder, "__init__.py")) or re.search(rb"(?m)^from \.", open(path, "rb").read()):
    package = os.path.basename(folder)
    sys.path.append(os.path.dirname(folder))
TOTAL = re.compile(r"(?i)total|score|points|result")


def ints(text): return [int(word) for word in text.split()]
def frames(text): return [ints(frame) for frame in text.split("|")]


# The kind of input, how it is passed, the number of arguments, and the arguments of each call.
WHOLE = [("counts", "a list of pin counts", 1, lambda text: [[ints(text)]]),
         ("frames", "a list of frames", 1, lambda text: [[frames(text)]]),
         ("text", "the text", 1, lambda text: [[text]]),
         ("words", "a list of strings", 1, lambda text: [[text.split()]]),
         ("counts", "an argument a ball", 21, lambda text: [ints(text)]),
         ("counts", "a list of pin counts and its length", 2, lambda text: [[ints(text), len(ints(text))]]),
         ("duel", "two lists", 2, lambda text: [frames(text)])]
PIECES = [("counts", "a ball at a time", 1, lambda text: [[pins] for pins in ints(text)]),
          ("frames", "a frame at a time", 2, frames),
          ("frames", "three balls a frame", 3, lambda text: [(frame + [0, 0])[:max(3, len(frame))] for frame in frames(text)]),
          ("frames", "a frame's list at a time", 1, lambda text: [[frame] for frame in frames(text)]),
          ("words", "a string at a time", 1, lambda text: [[word] for word in text.split()])]


def load():
    module = sys.modules["scorer_under_test"] = types.ModuleType("scorer_under_test")
    module.__file__, module.__package__ = path, package
    try:
        exec(code, vars(module))
    except BaseException as error:
        # A script's own work fails for want of input, after its definitions.
        if isinstance(error, ImportError) or not any(map(ours, vars(module).values())) and not reads: raise
    return module


def ours(thing):
    thing = getattr(thing, "__wrapped__", thing)
    if not (inspect.isclass(thing) or inspect.isfunction(thing)): return False
    return (getattr(sys.modules.get(thing.__module__), "__file__", None) or "").startswith(folder + os.sep)


def takes(function, count, needs=False):
    try:
        inspect.signature(function).bind(*[0] * count)
        return not (needs and takes(function, count - 1))
    except (TypeError, ValueError):
        return False


def ways(function, table):
    return [way for way in table if takes(function, way[2], needs="length" in way[1])]


def words(result, deep=True):
    if isinstance(result, (str, numbers.Number)) and not isinstance(result, bool): return str(result)
    if isinstance(result, (list, tuple, types.GeneratorType)): return " ".join(words(item, deep) for item in result)
    fields = result if isinstance(result, dict) else getattr(result, "__dict__", {})
    keys = sorted((key for key in fields if TOTAL.search(str(key))), key=lambda key: not re.search("(?i)total|running|cum", key))
    return words(fields[keys[0]], False) if keys and deep else "None"


def members(name, make, thing, feeds):
    """The ways to feed a game to an object that `make` gives, and to read its total."""
    public = [key for key in dir(thing) if key[0] != "_" and not re.match("(?i)main$|test", key)]
    methods = {key: getattr(thing, key) for key in public
               if isinstance(inspect.getattr_static(thing, key, None), (types.FunctionType, staticmethod, classmethod))}
    fields = [key for key in public if key not in methods and TOTAL.search(key)]
    readers = [(key, lambda game, key=key: getattr(game, key)()) for key in methods if takes(methods[key], 0)]
    readers += [(key, lambda game, key=key: getattr(game, key)) for key in fields]
    readers += [(f"{key} and {field}", lambda game, key=key, field=field: (getattr(game, key)(), getattr(game, field))[1])
                for key in methods if takes(methods[key], 0) and re.search("(?i)calc|comp|score|play", key) for field in fields]
    if not feeds:
        for key, read in readers: yield f"{name} and {key}", None, lambda text, read=read: read(make(text))
        return
    for feed in methods:
        for way in ways(methods[feed], PIECES + WHOLE):
            def play(text, read, feed=feed, calls=way[3]):
                game, result = make(text), None
                for arguments in calls(text):
                    result = getattr(game, feed)(*arguments)
                    if type(result) is type(game): game = result
                return read(game) if read else result
            for key, read in readers:
                yield f"{name}.{feed} and {key}", way, lambda text, play=play, read=read: play(text, read)
            yield f"{name}.{feed}", way, lambda text, play=play: play(text, None)


def attempt(function, *arguments):
    try:
        return function(*arguments)
    except BaseException:
        return None


def bindings(module):
    things = {name: thing for name, thing in vars(module).items()
              if ours(thing) and not re.match("(?i)main$|test", name) and not name.endswith(("Test", "Tests", "Error"))}
    for name, thing in things.items():
        for way in ways(thing, WHOLE):
            def make(text, thing=thing, calls=way[3]): return thing(*calls(text)[0])
            if not inspect.isclass(thing):
                yield name, name, way, make
                continue
            samples = {"counts": ["1 " * 20, "1 " * 30], "frames": ["|".join([f] * 10) for f in ("1 1", "1 1 1")], "duel": ["1|2"]}.get(
                way[0], [between.join([f] * 10) for f in ("11", "111") for between in ("", " ", ",", "|")] + ["11|" * 10 + "|", "1 " * 20])
            made = next((game for text in samples if (game := attempt(make, text)) is not None), None)
            for call, _, play in members(name, make, attempt(object.__new__, thing) if made is None else made, False):
                yield name, call, way, play
        for arguments in ([], ["Ann"]) if inspect.isclass(thing) else ():
            if (made := attempt(thing, *arguments)) is None: continue
            for entry in members(name, lambda text, thing=thing, arguments=arguments: thing(*arguments), made, True):
                yield name, *entry
            break
        else:
            for key, member in vars(thing).items() if inspect.isclass(thing) else ():
                for way in ways(getattr(thing, key), WHOLE) if isinstance(member, (staticmethod, classmethod)) else ():
                    yield name, f"{name}.{key}", way, lambda text, call=getattr(thing, key), way=way: call(*way[3](text)[0])
    # Functions that share the module's variables get a fresh module for each game.
    if any(re.match("(?i)roll|throw|bowl$|add", name) and inspect.isfunction(thing) for name, thing in things.items()):
        for call, way, play in members("module", lambda text: load(), module, True):
            if " and " in call and way in PIECES: yield "module", call, way, play


try:
    with open(path, "rb") as file: source = file.read()
    code, reads = compile(source, path, "exec"), re.search(rb"input|stdin|argv|open", source)
    table = list(bindings(load()))
except BaseException as error:
    sys.exit(" ".join(f"{type(error).__name__}: {error}".split()))
if mode == "list":
    for name, call, way, _ in table: print(way[0], name, call, way[1], sep="\t", file=answers)
for line in games:
    number, text = line.split(" ", 1) if mode == "any" else (mode, line)
    try:
        answer = words(table[int(number)][3](text.strip()))
    except (Exception, SystemExit) as error:
        answer = f"error: {error!r}"
    print(*answer.split(), file=answers, flush=True)
answers.flush()
)driver";

}  // namespace

Built build_python(const SourceFile& source) {
  static const Regex reads(R"(\b(?:input|open)\s*\(|stdin|argv|argparse|fileinput)");
  Built built{{"python3", "-B", write_text(source.scratch / "driver.py", driver), source.path}};
  if (reads.matches(source.text)) {
    built.program = [path = source.path] { return Command{"python3", "-B", path}; };
  }
  return built;
}

}  // namespace tenpin
