"""Plants small faults one at a time and reports what catches each. Usage: mutate.py BUILD [--every=N] [FILE...]

A mutant is one source file compiled into a shared object and preloaded over the shared library, so
nothing is linked again. Survivors that cannot change behaviour are listed, each with its reason, in
equivalent_mutants.tsv. With --every=N, only each Nth mutant is tried.
"""
import collections
import concurrent.futures
import itertools
import os
import pathlib
import re
import resource
import subprocess
import sys
import tempfile

HERE = pathlib.Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = pathlib.Path(sys.argv[1]).resolve()
LIB = ROOT / "lib/tenpin"
READERS = ("sources", "layouts", "league")
CORE = {"state.cpp", "game.cpp", "doubling.cpp", "card.cpp"}
PROOFS = {"state.cpp": "Scoring", "game.cpp": "Scoring", "doubling.cpp": "Doubling", "card.cpp": "Grammar",
          "fast_cards.cpp": "FastPath"}
COMPILE = ["clang++", "-std=c++20", "-fPIC", "-w", "-D_GLIBCXX_ASSERTIONS", f"-I{ROOT / 'lib'}"]

SWAPS = {" == ": " != ", " != ": " == ", " < ": " <= ", " <= ": " < ", " > ": " >= ", " >= ": " > ",
         " && ": " || ", " || ": " && ", " + ": " - ", " - ": " + ", " * ": " / ", " += ": " = ",
         " |= ": " = ", " &= ": " = ", "true": "false", "false": "true", "!": ""}
TOKEN = re.compile("|".join(re.escape(op) for op in SWAPS if " " in op) + r"|\btrue\b|\bfalse\b|!(?=[\w(])|(?<![\w.])\d+\b")
NOT_CODE = re.compile(r"""//.*|^#.*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])+'""", re.M)
# A call, an assignment or an early exit that starts a line; not a declaration.
STATEMENT = re.compile(r"^ +(?:if \([^;{]*\)\s+(?:return|break|continue)|\+\+|[\w.:>-]+(?:[(\[]| [-+|&]?= ))[^;{]*;", re.M)

Mutant = collections.namedtuple("Mutant", "path line change source")


def mutants(path):
    text = path.read_text()
    code = NOT_CODE.sub(lambda found: "_" * len(found[0]), text)
    edits = [(found, SWAPS[found[0]] if found[0] in SWAPS else str(int(found[0]) + 1)) for found in TOKEN.finditer(code)]
    edits += [(found, "") for found in STATEMENT.finditer(code)]
    for found, new in edits:
        start, end = found.span()
        before, after = text[text.rfind("\n", 0, start) + 1:start], text[end:text.find("\n", end)]
        change = " ".join(f"{before}[[{text[start:end]} => {new}]]{after}".split())
        yield Mutant(path, text.count("\n", 0, start) + 1, change, text[:start] + new + text[end:])


def checks(path):
    """The commands of each kind of check, less the slow tests that do not run this file."""
    proof = PROOFS.get(path.name)
    return {"examples": [[BUILD / "tests/examples", "--gtest_filter=-Simulator.*:Bowler.*" + ("" if path.parent.name in READERS else ":Refusal.*")]],
            "properties": [[BUILD / "tests/properties", "--gtest_filter=-Generator.*"]],
            "corpus": [[BUILD / f"fuzz/replay_{folder.name}", folder] for folder in (ROOT / "corpus/fuzz").iterdir()],
            "proof": [[BUILD / "tests/proof", f"--gtest_filter={proof}Proof.*"]] if proof else []}


def fails(command, preload, limit):
    settings = {"LD_PRELOAD": preload, "RC_PARAMS": "seed=1 max_success=30 noshrink=1", "GTEST_FAIL_FAST": "1"}
    try:
        return subprocess.run(command, env=settings, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=limit).returncode != 0
    except subprocess.TimeoutExpired:
        return True


def catchers(mutant, header):
    """The kinds of check that fail; None if the mutant does not compile."""
    with tempfile.TemporaryDirectory() as folder:
        # fast_cards.cpp includes itself by this name.
        source = pathlib.Path(folder, mutant.path.relative_to(LIB.parent))
        source.parent.mkdir(parents=True)
        source.write_text(mutant.source)
        shared = f"{folder}/mutant.so"
        speed = "-O1" if checks(mutant.path)["proof"] else "-O0"
        command = [*COMPILE, f"-iquote{folder}", speed, "-include-pch", header[speed], "-Werror=return-type", "-shared", source, "-o", shared]
        if subprocess.run(command, capture_output=True).returncode != 0:
            return None
        kinds = (kind for kind, commands in checks(mutant.path).items()
                 if any(fails(command, shared, 90 if kind == "proof" else 30) for command in commands))
        # The readers have so many mutants that the first catch is enough.
        return list(itertools.islice(kinds, 1 if mutant.path.parent.name in READERS else None))


def precompile():
    source = BUILD / "common.hpp"
    source.write_text("".join(f"#include <{name}>\n" for name in "algorithm bitset numeric optional span string vector fmt/core.h".split()))
    header = {speed: BUILD / f"common{speed}.pch" for speed in ("-O0", "-O1")}
    for speed, output in header.items():
        subprocess.run([*COMPILE, speed, "-fpch-instantiate-templates", "-x", "c++-header", source, "-o", output], check=True)
    return header


def main():
    # A mutant may allocate without end.
    resource.setrlimit(resource.RLIMIT_AS, (3 << 30, 3 << 30))
    every = int(sys.argv.pop(2).partition("=")[2]) if sys.argv[2:] and sys.argv[2].startswith("--every=") else 1
    paths = [pathlib.Path(name).resolve() for name in sys.argv[2:]] or [
        path for module in ("rules", "notation", *READERS) for path in sorted(LIB.glob(f"{module}/*.cpp"))]
    equivalent = {tuple(line.split("\t")[:2]) for line in (HERE / "equivalent_mutants.tsv").read_text().splitlines()}
    header = precompile()
    counts = collections.defaultdict(collections.Counter)
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        for path in paths:
            if catchers(Mutant(path, 0, "", path.read_text()), header) != []:
                sys.exit(f"{path} does not pass unchanged")
            planted = list(mutants(path))[::every]
            count = counts["rules and strict parser" if path.name in CORE else path.parent.name]
            for mutant, caught in zip(planted, pool.map(lambda mutant: catchers(mutant, header), planted)):
                if caught is None:
                    continue
                outcome = "caught" if caught else "equivalent" if (path.name, mutant.change) in equivalent else "SURVIVED"
                count.update([outcome, *caught])
                print(f"{path.name}:{mutant.line}\t{' '.join(caught) or outcome}\t{mutant.change}", flush=True)
    for group, count in counts.items():
        changing = count["caught"] + count["SURVIVED"]
        print(f"{group}: {count['caught']} of {changing} caught ({100 * count['caught'] / max(changing, 1):.1f}%),"
              f" {count['equivalent']} more equivalent; by " + ", ".join(f"{kind} {count[kind]}" for kind in checks(paths[0])))


main()
