"""score, read_game, validate and play."""

import pathlib
import pickle

import pytest
import tenpin

EXAMPLES = pathlib.Path(__file__).resolve().parents[2] / "corpus/examples"
CARD = "X,13,X,81,5/,X,18,33,X,X36"
BALLS = [10, 1, 3, 10, 8, 1, 5, 5, 10, 1, 8, 3, 3, 10, 10, 3, 6]


@pytest.mark.parametrize("game", [CARD, CARD.lower().replace(",", " "), BALLS, tuple(BALLS), bytearray(BALLS)])
def test_a_game_is_text_or_balls(game):
    assert tenpin.score(game) == 142
    assert tenpin.read_game(game).card == CARD


@pytest.mark.parametrize(
    "rules, game, total",
    [
        ("current-frame", "X,5/,9-,--,X,5/,9-,--,--,X", 138),
        ("no-tap-9", [9] * 12, 300),
        ("no-tap-8", [8] * 12, 300),
        ("duckpin", [10, 3, 4, 2] + [0] * 24, 26),
        ("five-pin", [15, 5, 2, 3] + [0] * 24, 32),
        ("candlepin", [3, 3, 4, 2, 1, 0] + [0] * 24, 13),
    ],
)
def test_each_rule_set_has_its_own_total(rules, game, total):
    assert tenpin.score(game, rules=rules) == total
    assert tenpin.validate(tenpin.read_game(game, rules=rules).card.encode(), rules=rules).games[0].total == total
    with pytest.raises(tenpin.TenpinError):
        tenpin.score(game)


@pytest.mark.parametrize(
    "game, code",
    [
        ([6, 6] + [0] * 18, "too-many-pins"),
        ([-1] + [0] * 19, "bad-pin-count"),
        ([81] * 10, "bad-pin-count"),
        ([0] * 21, "unearned-fill-ball"),
        ([], "no-game"),
        (CARD + "\0", "unknown-mark"),
        (CARD + "\ud800", "unknown-mark"),
    ],
)
def test_an_illegal_game_raises_with_its_findings(game, code):
    with pytest.raises(tenpin.TenpinError, match=code) as raised:
        tenpin.score(game)
    assert {finding.code for finding in raised.value.findings} == {code}
    assert pickle.loads(pickle.dumps(raised.value)).findings == raised.value.findings


@pytest.mark.parametrize("game", [None, [1.5] * 20, ["1"] * 20])
def test_what_is_no_text_or_whole_number_is_a_type_error(game):
    with pytest.raises(TypeError):
        tenpin.score(game)


def test_strict_and_partial():
    assert tenpin.score("X,7/,9", partial=True) == 39
    with pytest.raises(tenpin.TenpinError, match="lower-case"):
        tenpin.score(CARD.lower(), strict=True)


def test_a_faulty_file_raises_with_its_findings_and_its_legal_games():
    with pytest.raises(tenpin.TenpinError) as raised:
        tenpin.validate(EXAMPLES / "shapes/weeks-wrong.xlsx")
    [finding] = raised.value.findings
    assert (finding.sheet, finding.cell, finding.fault_class) == ("Week 3", "E3", "rule")
    assert (raised.value.report.game_count, len(raised.value.report.games)) == (2, 1)


def test_a_file_that_is_right_under_other_rules_says_which():
    with pytest.raises(tenpin.TenpinError, match="--rules current-frame"):
        tenpin.validate(b"X,5/,9-,--,X,5/,9-,--,--,X")


def test_validate_passes_on_its_options():
    table = f"Who;Card;Pins;Total;Plus\nZoë;{CARD};142;7;0\n".encode("cp437")
    report = tenpin.validate(
        table, format="table", encoding="cp437", name_column="Who", total_column="Pins", handicap_column="Plus",
        ignore=["Total"], handicap="50%242",
    )  # fmt: skip
    assert [(player.name, player.totals, player.handicap) for player in report.players] == [("Zoë", [142], 50)]
    assert tenpin.validate(b"X,7/,9", partial=True).games[0].max == 269
    assert tenpin.validate(CARD.encode(), max_games=0).games == []


def test_a_printed_layout_can_be_pinned(tmp_path):
    layout = tmp_path / "layout.yaml"
    layout.write_text(tenpin.validate(f"Name;Card;Total\nAnn;{CARD};142".encode()).layout)
    assert tenpin.validate(f"Card;Total;Name\n{CARD};142;Bo".encode(), layout=layout).players[0].name == "Bo"
    with pytest.raises(tenpin.TenpinError, match="the column 'Total' is missing"):
        tenpin.validate(f"Name;Card\nAnn;{CARD}".encode(), layout=layout.read_bytes())
    with pytest.raises(tenpin.TenpinError, match="layout: line 1: "):
        tenpin.validate(CARD.encode(), layout=b"tenpin-layout: 2")


def test_what_cannot_be_read_raises_with_no_findings(tmp_path):
    with pytest.raises(tenpin.TenpinError, match="no sheet 'Week 9'") as raised:
        tenpin.validate(EXAMPLES / "shapes/weeks-wrong.xlsx", sheet="Week 9")
    assert (raised.value.findings, raised.value.report) == ([], None)
    with pytest.raises(FileNotFoundError):
        tenpin.validate(tmp_path / "absent.csv")


def test_leaves_come_with_games_and_bowlers():
    report = tenpin.validate(b"Ann: 8/ (7-10),X,X,X,X,X,X,X,X,XXX", lenient=True, leaves=True)
    assert report.games[0].leaves == [{"frame": 1, "ball": 1, "pins": [7, 10], "split": True}]
    assert report.players[0].leaves["splits"] == {"count": 1, "converted": 1}
