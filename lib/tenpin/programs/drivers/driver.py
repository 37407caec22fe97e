"""Calls the functions and classes of a Python file, as ../languages/language.hpp describes.

Its arguments are the project's folder, the file and the mode.
"""

from __future__ import annotations

import inspect
import numbers
import os
import re
import sys
import traceback
import types
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

ROOT, PATH, MODE = sys.argv[1:]
TOTAL = re.compile(r"(?i)total|score|points|result|running|cumul")
with open(PATH, "rb") as file:
    SOURCE = file.read()


class Way(NamedTuple):
    kind: str
    how: str
    arguments: int
    calls: Callable[[str], list[list[Any]]]


class Play(NamedTuple):
    call: str
    way: Way
    answer: Callable[[str], object]


def ints(text: str) -> list[Any]:
    return [int(word) for word in text.split()]


def frames(text: str) -> list[Any]:
    return [ints(frame) for frame in text.split("|")]


def boxes(text: str) -> list[Any]:
    return [frame + [None] * (2 - len(frame)) for frame in frames(text)]


def mixed(text: str) -> list[Any]:
    return [int(word) if word.isdigit() else word for word in text.split()]


WHOLE = [
    Way("counts", "a list of pin counts", 1, lambda text: [[ints(text)]]),
    Way("frames", "a list of frames", 1, lambda text: [[frames(text)]]),
    Way("frames", "a list of frames, with None after a strike", 1, lambda text: [[boxes(text)]]),
    Way("text", "the text", 1, lambda text: [[text]]),
    Way("words", "a list of strings", 1, lambda text: [[text.split()]]),
    Way("words", "a list of numbers and marks", 1, lambda text: [[mixed(text)]]),
    Way("counts", "an argument a ball", 21, lambda text: [ints(text)]),
    Way("counts", "a list of pin counts and its length", 2, lambda text: [[ints(text), len(ints(text))]]),
    Way("duel", "two lists", 2, lambda text: [frames(text)]),
]
PIECES = [
    Way("counts", "a ball at a time", 1, lambda text: [[pins] for pins in ints(text)]),
    Way("frames", "a frame at a time", 2, frames),
    Way("frames", "three balls a frame", 3, lambda text: [f + [0] * (3 - len(f)) for f in frames(text)]),
    Way("frames", "a frame's list at a time", 1, lambda text: [[frame] for frame in frames(text)]),
    Way("words", "a string at a time", 1, lambda text: [[word] for word in text.split()]),
]


def load() -> types.ModuleType:
    module = sys.modules["scorer_under_test"] = types.ModuleType("scorer_under_test")
    module.__file__, module.__package__ = PATH, os.path.basename(os.path.dirname(PATH))
    code = compile(SOURCE, PATH, "exec", dont_inherit=True)
    try:
        exec(code, vars(module))
    except BaseException as error:
        # A script's own work fails for want of input, after its definitions.
        works = re.search(rb"input|stdin|argv|open", SOURCE) or any(map(ours, vars(module).values()))
        if isinstance(error, (ImportError, SyntaxError)) or not works:
            raise
    return module


def ours(thing: Any) -> bool:
    thing = getattr(thing, "__wrapped__", thing)
    if not (inspect.isclass(thing) or inspect.isfunction(thing)):
        return False
    return (getattr(sys.modules.get(thing.__module__), "__file__", None) or "").startswith(ROOT)


def takes(function: Any, count: int) -> bool:
    try:
        inspect.signature(function).bind(*[0] * count)
    except (TypeError, ValueError):
        return False
    return True


def gives_a_value(function: Any) -> bool:
    try:
        return bool(re.search(r"\b(?:return|yield)\b *[^\s#]|lambda", inspect.getsource(function)))
    except (OSError, TypeError):
        return True


def ways(function: Any, table: list[Way]) -> list[Way]:
    return [way for way in table if takes(function, way.arguments) and not ("length" in way.how and takes(function, 1))]


def words(result: object, deep: bool = True) -> str:
    if isinstance(result, (str, numbers.Number)) and not isinstance(result, bool):
        return str(result)
    if isinstance(result, (list, tuple, types.GeneratorType)):
        return " ".join(words(item, deep) for item in result)
    fields = result if isinstance(result, dict) else getattr(result, "__dict__", {})
    keys = [key for key in fields if TOTAL.search(str(key))]
    keys.sort(key=lambda key: not re.search("(?i)total|running|cumul", key))
    return words(fields[keys[0]], False) if keys and deep else "None"


def public(thing: object) -> list[str]:
    return [key for key in dir(thing) if not re.match("(?i)_|main$|test", key)]


def is_code(thing: object, key: str) -> bool:
    return isinstance(inspect.getattr_static(thing, key, None), (types.FunctionType, staticmethod, classmethod, type))


def methods_of(thing: object) -> dict[str, Any]:
    methods = {key: getattr(thing, key) for key in public(thing) if is_code(thing, key)}
    return {key: method for key, method in methods.items() if ours(getattr(method, "__func__", method))}


def readers_of(thing: object) -> list[list[str]]:
    """The members that may give an object's total, each after any method that must come first."""
    methods = methods_of(thing)
    plain = [key for key in methods if takes(methods[key], 0)]
    assigned = re.findall(r"self\.([a-zA-Z]\w*) *[-+]?=", SOURCE.decode("latin-1"))
    fields = sorted({key for key in public(thing) + assigned if TOTAL.search(key) and not is_code(thing, key)})
    return (
        [[key] for key in plain if gives_a_value(methods[key])]
        + [[key] for key in fields]
        + [[key, field] for key in plain if re.search("(?i)calc|comp|score|play", key) for field in fields]
    )


def read(game: object, reader: list[str]) -> object:
    values = [member() if callable(member := getattr(game, key)) else member for key in reader]
    return values[-1]


def call_whole(function: Any, way: Way, reader: list[str], text: str) -> object:
    result = function(*way.calls(text)[0])
    return read(result, reader) if reader else result


def feed(make: Callable[[], object], method: str, way: Way, reader: list[str], text: str) -> object:
    game, result = make(), None
    for arguments in way.calls(text):
        result = getattr(game, method)(*arguments)
        if type(result) is type(game):
            game = result
    return read(game, reader) if reader else result


def whole_plays(name: str, function: Any, readers: list[list[str]]) -> Iterator[Play]:
    for way in ways(function, WHOLE):
        for reader in readers:
            yield Play(" and ".join([name, *reader]), way, partial(call_whole, function, way, reader))


def fed_plays(name: str, make: Callable[[], object], sample: object, table: list[Way]) -> Iterator[Play]:
    readers = readers_of(sample)
    for key, method in methods_of(sample).items():
        for way in ways(method, table):
            for reader in readers + [[]] * (table is not PIECES and gives_a_value(method)):
                yield Play(" and ".join([f"{name}.{key}", *reader]), way, partial(feed, make, key, way, reader))


def class_plays(name: str, kind: Any) -> Iterator[Play]:
    try:
        readers = readers_of(object.__new__(kind))
    except TypeError:  # It is abstract, or derived from a built-in type.
        readers = [[key] for key in public(kind) if TOTAL.search(key)]
    yield from whole_plays(name, kind, readers)
    for key, member in vars(kind).items():
        if isinstance(member, (staticmethod, classmethod)) and key[0] != "_":
            yield from whole_plays(f"{name}.{key}", getattr(kind, key), [[], *readers])
    for make in (kind, partial(kind, "Ann")):
        try:
            sample = make()
        except BaseException:
            continue
        yield from fed_plays(name, make, sample, PIECES + WHOLE)
        break


def plays(module: types.ModuleType) -> Iterator[tuple[str, bool, Play]]:
    """Each with the name of its function or class, and whether the file offers that to others."""
    things = {
        name: thing
        for name, thing in vars(module).items()
        if ours(thing) and not re.search("(?i)^main$|^test|Tests?$|Error$", name)
    }
    offered = vars(module).get("__all__", things)
    for name, thing in things.items():
        exported = thing.__module__ == module.__name__ and name[0] != "_" and name in offered
        if inspect.isclass(thing):
            yield from ((name, exported, play) for play in class_plays(name, thing))
        elif gives_a_value(thing):
            yield from ((name, exported, play) for play in whole_plays(name, thing, [[]]))
    # Functions that share the module's variables get a fresh module for each game.
    if any(re.match("(?i)roll|throw|bowl$|add", name) and inspect.isfunction(things[name]) for name in things):
        yield from (("module", True, play) for play in fed_plays("module", load, module, PIECES))


def describe(error: BaseException) -> str:
    places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [f" at {name[len(ROOT):]}:{line}" for name, line in places if name.startswith(ROOT)]
    return " ".join(f"error{''.join(own[-1:])}: {type(error).__name__}: {error}".split())


def main() -> None:
    games, answers = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w", errors="replace")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv, sys.path[0] = [PATH], os.path.dirname(PATH)
    sys.path += [os.path.dirname(sys.path[0]), ROOT, ROOT + "src"]
    try:
        table = list(plays(load()))
    except BaseException as error:
        sys.exit(describe(error))
    for name, exported, play in table if MODE == "list" else []:
        print(play.way.kind, name, play.call, play.way.how, int(exported), sep="\t", file=answers)
    if MODE == "any":
        print("ready", file=answers, flush=True)
    for line in games:
        number, text = line.split(" ", 1) if MODE == "any" else (MODE, line)
        try:
            answer = words(table[int(number)][2].answer(text.strip()))
        except (Exception, SystemExit) as error:
            answer = describe(error)
        print(*answer.split(), file=answers, flush=True)
    answers.flush()


main()
