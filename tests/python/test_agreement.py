"""The package and the command say the same of every file in corpus/, and of generated files."""

import dataclasses
import json
import pathlib
import subprocess

import pytest
import tenpin

CORPUS = pathlib.Path(__file__).resolve().parents[2] / "corpus"


def command(*args):
    done = subprocess.run(["tenpin", *map(str, args), "--format", "json"], capture_output=True)
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr.decode()


def by_file(*args):
    records, notes = command(*args)
    files = {}
    for record in records:
        files.setdefault(record["file"], []).append(record)
    return files, notes


def agree(ours, theirs, skipped):
    """Every key of the command's must be a field of ours, with the same value."""
    assert len(ours) == len(theirs)
    for result, keys in zip(ours, theirs, strict=True):
        fields = dataclasses.asdict(result)
        wanted = {key.replace("class", "fault_class"): value for key, value in keys.items() if key not in skipped}
        assert {key: fields[key] for key in wanted} == wanted


def compare(paths, lenient):
    checked, notes = by_file("validate", *paths, *["--lenient"] * lenient)
    scored, _ = by_file("score", *paths, *["--strict"] * (not lenient))
    outcomes = set()
    for path in map(str, paths):
        try:
            report = tenpin.validate(path, lenient=lenient, max_errors=0)
        except tenpin.TenpinError as error:
            report = error.report
            if report is None:
                assert f"tenpin: {path}: {error}\n" in notes
                outcomes.add("refused")
                continue
        assert report.summary + "\n" in notes
        agree(report.errors, [error for record in checked.get(path, []) for error in record["errors"]], ())
        agree(report.games, [game for game in scored.get(path, []) if game["card"] is not None], ("file", "errors"))
        outcomes.add("valid" if report.valid else "faulty")
    return outcomes


@pytest.mark.parametrize("lenient", [False, True])
def test_on_the_whole_corpus(lenient):
    paths = sorted(path for path in CORPUS.rglob("*") if path.is_file())
    assert compare(paths, lenient) == {"valid", "faulty", "refused"}


def test_on_generated_files(tmp_path):
    subprocess.run(["known_files", tmp_path, "400"], check=True)
    assert compare(sorted(tmp_path.iterdir()), lenient=True) >= {"valid", "faulty"}


def test_on_the_players():
    path = CORPUS / "examples/shapes/two-rows.csv"
    players, _ = command("score", "--handicap", "90%230", path)
    agree(tenpin.validate(path, handicap="90%230").players, players, ())


def test_on_the_cases():
    listed, _ = command("cases", "--notation=marks", "--zero=0", "--illegal", "--partial", "--suite=small",
                        "--seed=7", "--random=5")  # fmt: skip
    cases = tenpin.cases(notation="marks", zero="0", illegal=True, partial=True, suite="small", seed=7, random=5)
    agree(cases, listed, ())


def test_on_the_game_that_a_seed_gives():
    seed = 2**64 - 1
    assert tenpin.play(seed).card == command("play", "--seed", seed)[0][0]["card"]
    assert tenpin.play(7, average=190).card == command("play", "--seed", 7, "--players", "Ann:190")[0][0]["card"]
