"""Times whole processes side by side and prints ratios. Usage: bench.py BUILD_FOLDER [GAMES]"""
import filecmp
import json
import os
import pathlib
import statistics
import subprocess
import sys
import tempfile

SOURCE = pathlib.Path(__file__).resolve().parent / "plain_loop.cpp"
GAMES = int(sys.argv[2]) if len(sys.argv) > 2 else 10_000_000
os.environ["PATH"] = f"{pathlib.Path(sys.argv[1]).resolve()}:{os.environ['PATH']}"


def shell(command):
    subprocess.run(command, shell=True, check=True)


def seconds(*commands, rounds=15, flags=()):
    """The median time of each command. They take turns, so that a busy spell slows them all."""
    times = []
    for _ in range(rounds):
        # Output goes through a pipe, so that it is really written.
        subprocess.run(["hyperfine", "--runs=1", "--ignore-failure", "--output=pipe", "--export-json=times.json",
                        *flags, *commands], check=True, capture_output=True)
        times.append([result["mean"] for result in json.loads(pathlib.Path("times.json").read_text())["results"]])
    return [statistics.median(column) for column in zip(*times)]


def megabytes(command):
    subprocess.run(f"/usr/bin/time -f %M -o memory {command} >/dev/null", shell=True)
    return int(pathlib.Path("memory").read_text().split()[-1]) / 1000


def compare_speed():
    print(f"{GAMES:,} games        wc -l  validate  / wc -l   plain loop   score  loop / score")
    for label, path, feed in [("LF, file", "lf", "{} < lf"), ("CRLF, file", "crlf", "{} < crlf"),
                              ("LF, pipe", "lf", "cat lf | {}"), ("CRLF, pipe", "crlf", "cat crlf | {}")]:
        shell(f"./plain_loop < {path} > plain.out && tenpin score {path} > tenpin.out")
        assert filecmp.cmp("plain.out", "tenpin.out", shallow=False), "the two scorers disagree"
        wc, validate = seconds(feed.format("wc -l"), feed.format("tenpin validate"))
        loop, score = seconds(feed.format("./plain_loop"), feed.format("tenpin score"), rounds=3)
        print(f"{label:<20}{wc:7.3f} s {validate:7.3f} s {validate / wc:7.1f}x {loop:10.2f} s"
              f" {score:5.2f} s {loop / score:10.1f}x")


def compare_sizes():
    """Linear time shows as ten times the time for ten times the lines."""
    few = GAMES // 10
    shell(f"head -n {few} lf > few; sed 's/^[^,]*/56/' few > faulty; tenpin fmt --to rolls few > rolls")
    shell("(echo name,F1,F2,F3,F4,F5,F6,F7,F8,F9,F10; sed 's/^/Ann,/' few) > table")
    shell("""sed 's/ /,/g; s/.*/{"player":"Ann","rolls":[&]}/' rolls > json""")
    print("\nvalidate             lines   million lines/s   time / time of a tenth   peak memory")
    for label, path, lines in [("cards", "lf", GAMES), ("all faulty", "faulty", few), ("pin counts", "rolls", few),
                               ("table", "table", few), ("JSON Lines", "json", few)]:
        shell(f"head -n {lines // 10} {path} > tenth")
        whole, tenth = seconds(f"tenpin validate {path}", "tenpin validate tenth", rounds=3)
        print(f"{label:<14}{lines:>12,}{lines / whole / 1e6:18.2f}{whole / tenth:24.1f}x"
              f"{megabytes(f'tenpin validate {path}'):11.1f} MB")


with tempfile.TemporaryDirectory(dir=sys.argv[1]) as folder:
    back = os.getcwd()
    os.chdir(folder)
    subprocess.run(["g++", "-O2", SOURCE, "-o", "plain_loop"], check=True)
    shell(f"tenpin play --games {GAMES} --seed 1 --format card > lf; sed 's/$/\\r/' lf > crlf; head -n 1 lf > one")
    compare_speed()
    compare_sizes()
    one, nothing = seconds("tenpin score one", "true", rounds=200, flags=["--shell=none"])
    print(f"\nscore: {megabytes('tenpin score lf'):.1f} MB at peak;"
          f" one game takes {one * 1000:.1f} ms, where `true` takes {nothing * 1000:.1f} ms")
    os.chdir(back)
