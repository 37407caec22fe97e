"""What the functions return and raise. The fields are the command's JSON keys."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, TypeVar

Rules = Literal["tenpin", "current-frame", "no-tap-9", "no-tap-8", "duckpin", "candlepin", "five-pin"]
Notation = Literal["rolls", "padded", "card", "sheet", "spaced", "marks", "compact", "pipes"]


@dataclass(frozen=True)
class Finding:
    """One fault. `text` is what the command prints for it."""

    code: str
    fault_class: Literal["rule", "spelling"]
    message: str
    explanation: str = field(repr=False)
    text: str = field(repr=False)
    line: int | None = None
    column: int | None = None
    sheet: str | None = None
    cell: str | None = None
    pointer: str | None = None
    frame: int | None = None
    help: str | None = None
    fix: str | None = None


class Leave(TypedDict):
    """The pins that one ball left standing."""

    frame: int
    ball: int
    pins: list[int]
    split: bool


@dataclass(frozen=True, repr=False)
class Game:
    """A legal game. If it is unfinished, `total` is the last running total that is settled."""

    card: str
    balls: list[int]
    frames: list[list[str]]
    running: list[int]
    total: int
    max: int
    frame: int | None
    standing: int
    name: str | None = None
    line: int | None = None
    sheet: str | None = None
    date: str | None = None
    team: str | None = None
    game: int | str | None = None
    leaves: list[Leave] | None = None

    def __repr__(self) -> str:
        name = "" if self.name is None else f"name={self.name!r}, "
        return f"Game({name}card={self.card!r}, balls={self.balls}, total={self.total})"


class Tries(TypedDict):
    """How often some leaves came, and how often the next ball cleared them."""

    count: int
    converted: int


class LeaveTries(Tries):
    """The same, for one leave."""

    pins: list[int]
    split: bool


class Leaves(TypedDict):
    """One bowler's leaves, the most frequent first, and two groups of them."""

    each: list[LeaveTries]
    single_pins: Tries
    splits: Tries


@dataclass(frozen=True)
class Player:
    """One bowler's figures."""

    name: str | None
    games: int
    average: float
    league_average: int
    high: int
    low: int
    high_series: int | None
    first_ball_average: float | None
    strike_rate: float | None
    spare_rate: float | None
    unchecked: int
    totals: list[int]
    team: str | None = None
    id: str | None = None
    handicap: int | None = None
    high_series_games: int | None = None
    leaves: Leaves | None = None


@dataclass(frozen=True)
class Report:
    """What a file holds. `games` are its legal games; the counts are of all that it has."""

    summary: str
    valid: bool
    game_count: int
    error_count: int
    player_count: int
    games: list[Game] = field(repr=False)
    errors: list[Finding] = field(repr=False)
    players: list[Player] = field(repr=False)
    advice: str | None = None
    layout: str | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Case:
    """One of the judge's questions. `total` is None if the game must be rejected."""

    part: str
    input: str
    card: str
    total: int | None


@dataclass(frozen=True)
class Failure:
    """The smallest game that shows one cause of a scorer's failures."""

    card: str
    sent: str
    expected: int | None
    actual: float | str
    diagnosis: str | None
    message: str
    when: str | None
    games: int


@dataclass(frozen=True)
class Judgement:
    """True if the scorer passed. It prints as the judge's report."""

    verdict: str
    games: int
    failures: list[Failure]
    report: str = field(repr=False)

    def __bool__(self) -> bool:
        return self.verdict == "pass"

    def __str__(self) -> str:
        return self.report


class TenpinError(ValueError):
    """Bad input. There are no `findings` if it could not be read at all; a file also has its `report`."""

    def __init__(self, message: str, findings: Sequence[Finding] = (), report: Report | None = None) -> None:
        super().__init__(message)
        self.findings = list(findings)
        self.report = report


Result = TypeVar("Result", Finding, Game, Player, Report, Case, Failure, Judgement)


def build(kind: type[Result], keys: dict[str, Any], **others: object) -> Result:
    """Makes a result from a JSON object, leaving out the keys for which it has no field."""
    keys = keys | others
    return kind(**{name: keys[name] for name in kind.__dataclass_fields__ if name in keys})
