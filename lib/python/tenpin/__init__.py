"""The reference for bowling scores: score a game, validate a file, or judge another scorer."""

from ._games import play, read_game, score, validate
from ._judge import cases, judge
from ._library import version as _version
from ._types import Case, Failure, Finding, Game, Judgement, Notation, Player, Report, Rules, TenpinError

__version__ = _version()
__all__ = [
    "Case",
    "Failure",
    "Finding",
    "Game",
    "Judgement",
    "Notation",
    "Player",
    "Report",
    "Rules",
    "TenpinError",
    "cases",
    "judge",
    "play",
    "read_game",
    "score",
    "validate",
]
