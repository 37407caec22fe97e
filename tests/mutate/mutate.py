"""Turns on small faults one at a time, and lists those that no test catches.

Each source file is compiled once with all of its faults, and preloaded over the shared library. A fault
meets only the tests in which it would change a value. survivors/ gives a reason for each that is left.
"""

import argparse
import math
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from plant import plant

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
MODULES = ("rules", "notation", "sources", "layouts", "league")
# These take seconds, so they run only for the files that they are about.
SLOW = {"ScoringProof.*": ("state.cpp", "game.cpp"), "DoublingProof.*": ("doubling.cpp",),
        "GrammarProof.*": ("card.cpp",), "FastPathProof.*": ("fast_cards.cpp", "fast_count.cpp"),
        "Refusal.*": ("lines.cpp", "read.cpp", "json.cpp", "yaml.cpp", "package.cpp", "delimited.cpp"),
        "Shortcuts.*": ("plain.cpp",), "KnownFile.OfThousandsOfRowsIsReadWhole": ()}
Command = tuple[str, str]


class Source(NamedTuple):
    path: Path
    library: Path
    faults: dict[int, tuple[int, str]]


class Test(NamedTuple):
    seconds: float
    command: Command
    reached: set[str]


def compile_faults(path: Path, build: Path) -> Source:
    text, faults = plant(path.read_text())
    # A file of vector code includes itself by its name in the library.
    source = build / "planted" / path.relative_to(ROOT / "lib")
    source.parent.mkdir(parents=True, exist_ok=True)
    library = source.with_suffix(".so")
    if not source.exists() or source.read_text() != text:
        source.write_text(text)
    rule = source.with_suffix(".d")
    needs = [Path(name) for name in rule.read_text().replace("\\", "").split()[1:]] if library.exists() else []
    if not needs or any(not need.exists() or need.stat().st_mtime > library.stat().st_mtime for need in needs):
        subprocess.run(["clang++", "-std=c++20", "-O1", "-fPIC", "-w", "-Wno-c++11-narrowing", "-D_GLIBCXX_ASSERTIONS",
                        f'-DPLANTED_FILE="{path.name}"', f"-iquote{build}/planted", f"-I{ROOT}/lib", "-include",
                        HERE / "switches.hpp", "-MMD", "-MF", rule, "-shared", source, "-o", library], check=True)
    symbols = subprocess.run(["nm", "-C", library], capture_output=True, text=True, check=True).stdout
    live = {int(number) for number in re.findall(r"mutants::reached<(\d+)>", symbols)}
    return Source(path, library, {number: fault for number, fault in faults.items() if number in live})


def suits(command: Command, file: str) -> bool:
    return file in SLOW.get(command[1].partition("=")[2], [file])


def find_tests(build: Path) -> list[Command]:
    """Each suite of examples, each property, and the proofs."""
    commands = [(f"{build}/tests/proof", f"--gtest_filter={name}") for name in SLOW if "Proof" in name]
    for program in f"{build}/tests/examples", f"{build}/tests/properties":
        listing = subprocess.run([program, "--gtest_list_tests"], capture_output=True, text=True, check=True).stdout
        for suite, tests in re.findall(r"^(\w\S*\.)\n((?:  .*\n)+)", listing, re.M):
            if suite not in ("Simulator.", "Bowler.", "Generator."):
                names = tests.split() if program.endswith("properties") else ["*"]
                commands += [(program, f"--gtest_filter={suite}{name}") for name in names]
    return commands


def passes(command: Command, seconds: float, **settings: str) -> bool:
    settings |= {"RC_PARAMS": "seed=1 max_success=100 noshrink=1", "GTEST_FAIL_FAST": "1"}
    with subprocess.Popen(command, env=settings, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        # A fault may loop or allocate without end. Processor time does not depend on the machine's load.
        for limit, most in (resource.RLIMIT_CPU, math.ceil(seconds)), (resource.RLIMIT_AS, 3 << 30):
            resource.prlimit(process.pid, limit, (most, most))
        return process.wait() == 0


def survey(command: Command, sources: list[Source]) -> Test:
    with tempfile.NamedTemporaryFile("r") as reached:
        start = time.monotonic()
        if not passes(command, 3600, LD_PRELOAD=" ".join(str(each.library) for each in sources), REACHED=reached.name):
            sys.exit(f"{' '.join(command)} fails with no fault")
        return Test(time.monotonic() - start, command, set(reached.read().splitlines()))


def is_caught(source: Source, number: int, tests: list[Test]) -> bool:
    # The cases that are named after a file are the likeliest to catch its faults.
    tests = sorted(tests, key=lambda test: f"/{source.path.stem}." not in test.command[1])
    return any(f"{source.path.name} {number}" in reached and suits(command, source.path.name) and
               not passes(command, 3 * seconds + 0.5, LD_PRELOAD=str(source.library), MUTANT=str(number))
               for seconds, command, reached in tests)


def excused_in(source: Source) -> set[str]:
    """The faults that have a reason to survive."""
    reasons = HERE / "survivors" / f"{source.path.stem}.tsv"
    return {line.split("\t")[0] for line in reasons.read_text().splitlines()} if reasons.exists() else set()


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev mutate", description=__doc__)
    parser.add_argument("build", type=lambda name: Path(name).resolve(), help=argparse.SUPPRESS)
    parser.add_argument("files", nargs="*", type=lambda name: Path(name).resolve(), help="all of the rules and readers")
    parser.add_argument("--again", metavar="TESTS", help="try only the last survivors, on the tests that match a regex")
    flags = parser.parse_intermixed_args()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    paths = flags.files or [path for module in MODULES for path in sorted(ROOT.glob(f"lib/tenpin/{module}/*.cpp"))]
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sources = list(pool.map(lambda path: compile_faults(path, flags.build), paths))
        commands = [command for command in find_tests(flags.build)
                    if re.search(flags.again or "", command[1]) and any(suits(command, path.name) for path in paths)]
        tests = sorted(pool.map(lambda command: survey(command, sources), commands))
        for source in sources:
            record = source.library.with_suffix(".caught")
            caught = set(record.read_text().splitlines()) if flags.again and record.exists() else set()
            excused = excused_in(source)
            for change in excused - {change for _, change in source.faults.values()}:
                print(f"{source.path.name}\t{change}\tits reason is out of date", flush=True)
                counts[source.path.parent.name]["out of date"] += 1
            settled = caught | excused
            tried = [number for number, (_, change) in source.faults.items() if change not in settled]
            verdicts = pool.map(is_caught, [source] * len(tried), tried, [tests] * len(tried))
            survivors = [number for number, verdict in zip(tried, verdicts, strict=True) if not verdict]
            for number, (line, change) in source.faults.items():
                outcome = "with a reason" if change in excused else "caught"
                if number in survivors:
                    met = any(f"{source.path.name} {number}" in test.reached for test in tests)
                    outcome = "survived"
                    print(f"{source.path.name}:{line}\t{change}\t{'survived' if met else 'never matters'}", flush=True)
                counts[source.path.parent.name][outcome] += 1
            left = {source.faults[number][1] for number in survivors}
            record.write_text("\n".join((caught | {source.faults[number][1] for number in tried}) - left))
    for module, count in counts.items():
        print(f"{module}: {count.total()} faults, " + ", ".join(f"{n} {outcome}" for outcome, n in count.most_common()))
    return int(any(count["survived"] or count["out of date"] for count in counts.values()))


sys.exit(main())
