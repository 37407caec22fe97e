"""Scoring one game, checking a file of them, and drawing one."""

import functools
import operator
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from ._library import call, native, options
from ._types import Finding, Game, Player, Report, Rules, TenpinError, build

# Writing the options afresh would take as long as scoring the game.
_game_options = functools.lru_cache(typed=True)(options)


def _arguments(game: str | Iterable[int], rules: Rules, partial: bool, strict: bool) -> tuple[bytes, bytes]:
    if isinstance(game, str):
        # C would stop at a NUL, and pass over what follows.
        text = game.replace("\0", "\ufffd").encode(errors="replace")
        return text, _game_options(rules=rules, partial=partial, strict=strict)
    # Strictly, since [81, 72] would also be two frames in another notation.
    text = " ".join(map(str, map(operator.index, game))).encode()
    return text, _game_options(rules=rules, partial=partial, strict=True, format="rolls")


def _findings(result: dict[str, Any]) -> list[Finding]:
    return [build(Finding, keys, fault_class=keys["class"]) for keys in result["errors"]]


def _read(text: bytes, chosen: bytes) -> Game:
    result = call(native.tenpin_score, text, chosen)
    if findings := _findings(result):
        raise TenpinError("".join(finding.text for finding in findings).rstrip(), findings)
    return build(Game, result)


def score(game: str | Iterable[int], *, rules: Rules = "tenpin", partial: bool = False, strict: bool = False) -> int:
    """The total of a game, given as text in any notation or as the pins of each ball.

    `partial` takes an unfinished game, and `strict` takes no text but a strict card or pin counts.
    Raises TenpinError if it is no legal game.
    """
    arguments = _arguments(game, rules, partial, strict)
    total: int = native.tenpin_score(*arguments, None)
    return total if total >= 0 else _read(*arguments).total


def read_game(
    game: str | Iterable[int], *, rules: Rules = "tenpin", partial: bool = False, strict: bool = False
) -> Game:
    """As score(), but gives the whole game."""
    return _read(*_arguments(game, rules, partial, strict))


def validate(
    file: str | os.PathLike[str] | bytes,
    *,
    rules: Rules = "tenpin",
    lenient: bool = False,
    partial: bool = False,
    format: str | None = None,
    encoding: str | None = None,
    layout: str | os.PathLike[str] | bytes | None = None,
    sheet: str | Sequence[str] | None = None,
    name_column: str | None = None,
    total_column: str | None = None,
    handicap_column: str | None = None,
    ignore: Sequence[str] = (),
    handicap: str | None = None,
    leaves: bool = False,
    max_games: int | None = None,
    max_errors: int = 100,
) -> Report:
    """Checks a file, given as its path or its bytes, as `tenpin validate` does. `format` is its `--from`,
    and `layout` the path or the bytes of a layout file.

    Raises TenpinError unless the file is valid, and OSError if it cannot be opened.
    """
    content, name = (file, None) if isinstance(file, bytes) else (Path(file).read_bytes(), os.fsencode(file))
    pinned = layout if layout is None or isinstance(layout, bytes) else Path(layout).read_bytes()
    chosen = options(
        rules=rules,
        lenient=lenient,
        partial=partial,
        format=format,
        encoding=encoding,
        layout=None if pinned is None else pinned.decode(),
        print_layout=True,
        sheet=sheet,
        name_column=name_column,
        total_column=total_column,
        handicap_column=handicap_column,
        ignore=ignore,
        handicap=handicap,
        leaves=leaves,
        max_games=max_games,
        max_errors=max_errors,
    )
    result = call(native.tenpin_validate, content, len(content), name, chosen)
    report = build(
        Report,
        result,
        games=[build(Game, keys) for keys in result["games"] if keys["card"] is not None],
        errors=_findings(result),
        players=[build(Player, keys) for keys in result["players"]],
    )
    if not report.valid:
        # If the rules were the wrong ones, the findings would only mislead.
        faults = f"{report.advice}\n" if report.advice else "".join(finding.text for finding in report.errors)
        raise TenpinError(faults + report.summary, report.errors, report)
    return report


def play(seed: int, *, rules: Rules = "tenpin", average: float | None = None) -> Game:
    """Draws a legal game. The same seed always gives the same game."""
    return build(Game, call(native.tenpin_play, options(seed=seed, rules=rules, average=average)))
