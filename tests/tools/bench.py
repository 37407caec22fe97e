"""Times whole processes side by side and prints ratios. Usage: bench.py BUILD_FOLDER [GAMES]"""
import filecmp
import itertools
import json
import os
import pathlib
import subprocess
import sys
import tempfile
import zipfile
from statistics import median

SOURCE = pathlib.Path(__file__).resolve().parent / "plain_loop.cpp"
GAMES = int(sys.argv[2]) if len(sys.argv) > 2 else 10_000_000
FRAMES = ",".join(f"F{frame}" for frame in range(1, 11))
BALLS = ",".join(f"f{frame}_t{ball}" for frame in range(1, 11) for ball in (1, 2)) + ",f10_t3"
TYPED = "sed 's/,/, /g; s/X/x/g; s/^/Ann: /'"
AS_JSON = """sed 's/ /,/g; s/.*/{"player":"Ann","rolls":[&]}/'"""
os.environ["PATH"] = f"{pathlib.Path(sys.argv[1]).resolve()}:{os.environ['PATH']}"


def shell(command):
    subprocess.run(command, shell=True, check=True)


def sample(*commands, rounds=15, flags=()):
    """The times of each command. They take turns, so that a busy spell slows them all."""
    times = []
    for _ in range(rounds):
        # Output goes through a pipe, so that it is really written.
        subprocess.run(["hyperfine", "--runs=1", "--ignore-failure", "--output=pipe", "--export-json=times.json",
                        *flags, *commands], check=True, capture_output=True)
        times.append([result["mean"] for result in json.loads(pathlib.Path("times.json").read_text())["results"]])
    return list(zip(*times))


def ratio(times, others):
    """Taken within each round, where both commands meet the same load."""
    return median(time / other for time, other in zip(times, others))


def megabytes(command):
    subprocess.run(f"/usr/bin/time -f %M -o memory {command} >/dev/null", shell=True)
    return int(pathlib.Path("memory").read_text().split()[-1]) / 1000


def compare_speed():
    print(f"{GAMES:,} games        wc -l  validate  / wc -l   plain loop   score  loop / score")
    for label, path, feed in [("LF, file", "lf", "{} < lf"), ("CRLF, file", "crlf", "{} < crlf"),
                              ("LF, pipe", "lf", "cat lf | {}"), ("CRLF, pipe", "crlf", "cat crlf | {}")]:
        shell(f"./plain_loop < {path} > plain.out && tenpin score {path} > tenpin.out")
        assert filecmp.cmp("plain.out", "tenpin.out", shallow=False), "the two scorers disagree"
        wc, validate = sample(feed.format("wc -l"), feed.format("tenpin validate"))
        loop, score = sample(feed.format("./plain_loop"), feed.format("tenpin score"), rounds=3)
        print(f"{label:<20}{median(wc):7.3f} s {median(validate):7.3f} s {ratio(validate, wc):7.1f}x {median(loop):10.2f} s"
              f" {median(score):5.2f} s {ratio(loop, score):10.1f}x")


def write_workbook(path, rows):
    """Rows of CSV as an xlsx file."""
    cells = ("<row>" + "".join(f"<c><v>{text}</v></c>" if text.isdigit() else f'<c t="inlineStr"><is><t>{text}</t></is></c>'
                               for text in row.split(",")) + "</row>" for row in rows)
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/workbook.xml", '<workbook><sheets><sheet name="Games" r:id="a"/></sheets></workbook>')
        book.writestr("xl/_rels/workbook.xml.rels", '<Relationships><Relationship Id="a" Target="sheet.xml"/></Relationships>')
        book.writestr("xl/sheet.xml", f"<worksheet><sheetData>{''.join(cells)}</sheetData></worksheet>")


def boxes_of(rolls):
    """A game's pin counts as the 21 boxes of a score sheet."""
    balls, boxes = rolls.split(), []
    while len(boxes) < 18:
        boxes += [balls.pop(0), ""] if balls[0] == "10" else [balls.pop(0), balls.pop(0)]
    return ",".join((boxes + balls + [""])[:21])


def write_table(path, headings, games, totals):
    names = itertools.cycle(["Ann", "Bo", "Cyril", "Dee Dee", "Eve"])
    rows = (f"{name},{game},{total}\n" for name, game, total in zip(names, games, totals))
    pathlib.Path(path).write_text(f"name,{headings},total\n{''.join(rows)}")


def lines_of(path):
    return pathlib.Path(path).read_text().splitlines()


def write_inputs(size, games):
    """The same games in each source, in files whose names end in `size`."""
    shell(f"head -n {games} lf > cards.{size}; tenpin fmt --to rolls cards.{size} > rolls.{size}")
    shell(f"tenpin score cards.{size} > totals.{size}; {TYPED} cards.{size} > typed.{size}")
    cards, totals = lines_of(f"cards.{size}"), lines_of(f"totals.{size}")
    write_table(f"frame-columns.{size}", FRAMES, cards, totals)
    write_table(f"ball-columns.{size}", BALLS, map(boxes_of, lines_of(f"rolls.{size}")), totals)
    write_table(f"card-column.{size}", "card", (f'"{card}"' for card in cards), totals)
    shell(f"{AS_JSON} rolls.{size} > json.{size}")
    shell(f"head -n {games // 2} json.{size} | sed '1s/^/[/; $!s/$/,/; $s/$/]/' > document.{size}")
    shell(f"head -n {games // 10} json.{size} | sed 's/^/--- /' | (echo %YAML 1.1; cat) > yaml.{size}")
    write_workbook(f"workbook.{size}", lines_of(f"frame-columns.{size}")[:games // 10 + 1])


def compare_faulty():
    """Files in which every game has a finding, against the same games with none."""
    write_inputs("some", GAMES // 40)
    too_many = "sed 's/^[^,]*/56/' cards.some"
    shell(f"{too_many} > pins")
    write_table("pins-table", FRAMES, lines_of("pins"), lines_of("totals.some"))
    write_table("totals-table", FRAMES, lines_of("cards.some"), (int(total) + 1 for total in lines_of("totals.some")))
    print("\nevery game faulty               seconds  / good")
    for label, flags, good, make in [
            ("typed, so misspelt", "", "typed", "cat typed.some"), ("typed, too many pins", "--lenient", "typed", f"{TYPED} pins"),
            ("pin counts", "", "rolls", "sed 's/^/5 6 /' rolls.some"),
            ("JSON Lines", "", "json", f"sed 's/^/5 6 /' rolls.some | {AS_JSON}"),
            ("table, too many pins", "", "frame-columns", "cat pins-table"),
            ("table, wrong totals", "", "frame-columns", "cat totals-table")]:
        shell(f"{make} > faulty")
        command = f"validate {flags} faulty"
        assert subprocess.run(f"tenpin {command}", shell=True, capture_output=True).returncode == 1, f"{label} passes"
        faulty, clean = sample(f"tenpin {command}", f"tenpin validate --lenient {good}.some", rounds=5, flags=["--shell=none"])
        print(f"{label:<32}{median(faulty):7.2f}{ratio(faulty, clean):7.1f}x")


def compare_sources():
    """Linear time shows as ten times the time for ten times the games."""
    write_inputs("whole", GAMES // 10)
    write_inputs("tenth", GAMES // 100)
    print("\nvalidate --lenient    MB   seconds  / wc -l  other tool / now  / a tenth  peak MB  of a tenth")
    csv = "mlr --csv nothing"
    for name, other in [("typed", None), ("rolls", None), ("frame-columns", csv), ("ball-columns", csv), ("card-column", csv),
                        ("json", "jq empty"), ("document", "jq empty"), ("yaml", None), ("workbook", None)]:
        now = f"tenpin validate --lenient {name}."
        status = subprocess.run(now + "tenth", shell=True, capture_output=True).returncode
        assert status == 0, f"{name} is not read as it should be"
        whole, tenth, wc = sample(now + "whole", now + "tenth", f"wc -l {name}.whole", flags=["--shell=none"])
        # These are slow, so they get the smaller file.
        against = f"{ratio(*sample(f'{other} {name}.tenth', now + 'tenth', rounds=3)):.1f}x" if other else "-"
        print(f"{name:<18}{os.path.getsize(f'{name}.whole') / 1e6:6.1f}{median(whole):10.2f}{ratio(whole, wc):8.0f}x"
              f"{against:>18}"
              f"{ratio(whole, tenth):10.1f}x{megabytes(now + 'whole'):9.1f}{megabytes(now + 'tenth'):12.1f}")


with tempfile.TemporaryDirectory(dir=sys.argv[1]) as folder:
    back = os.getcwd()
    os.chdir(folder)
    subprocess.run(["g++", "-O2", SOURCE, "-o", "plain_loop"], check=True)
    shell(f"tenpin play --games {GAMES} --seed 1 --format card > lf; sed 's/$/\\r/' lf > crlf; head -n 1 lf > one")
    compare_speed()
    compare_sources()
    compare_faulty()
    one, nothing = map(median, sample("tenpin score one", "true", rounds=200, flags=["--shell=none"]))
    print(f"\nscore: {megabytes('tenpin score lf'):.1f} MB at peak;"
          f" one game takes {one * 1000:.1f} ms, where `true` takes {nothing * 1000:.1f} ms")
    os.chdir(back)
