"""Turns on small faults one at a time, and lists those that no test catches.

Each source file is compiled once with all of its faults, and preloaded over the shared library. A fault
meets only the tests in which it would change a value.
"""

import math
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from plant import plant

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FILES = [*sorted(ROOT.glob("lib/tenpin/rules/*.cpp")), ROOT / "lib/tenpin/notation/assembler.cpp"]
# These take seconds, so they run only for the files that they are about.
SLOW = {"ScoringProof.*": ("state.cpp", "game.cpp"), "DoublingProof.*": ("doubling.cpp",),
        "Refusal.*": (), "KnownFile.OfThousandsOfRowsIsReadWhole": ()}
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


def main() -> None:
    build = Path(sys.argv[1]).resolve()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        sources = list(pool.map(lambda path: compile_faults(path, build), FILES))
        commands = [command for command in find_tests(build) if any(suits(command, path.name) for path in FILES)]
        tests = sorted(pool.map(lambda command: survey(command, sources), commands))
        for source in sources:
            count = len(source.faults)
            caught = list(pool.map(is_caught, [source] * count, source.faults, [tests] * count))
            for (line, change), verdict in zip(source.faults.values(), caught, strict=True):
                if not verdict:
                    print(f"{source.path.name}:{line}\t{change}\tsurvived")
            print(f"{source.path.name}: {sum(caught)} of {count} faults caught", flush=True)


main()
