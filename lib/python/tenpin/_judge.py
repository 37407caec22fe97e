"""Judging a Python function or class, and listing the games that the judge asks about."""

import ctypes
from collections.abc import Callable, Generator
from typing import Any, Literal, get_args

from ._library import Scorer, call, native, options
from ._types import Case, Failure, Judgement, Notation, Rules, TenpinError, build

Zero = Literal["-", "0"]
Suite = Literal["full", "small"]
_COUNTS = ("rolls", "padded")


def cases(
    *,
    rules: Rules = "tenpin",
    notation: Notation = "card",
    zero: Zero = "-",
    illegal: bool = False,
    partial: bool = False,
    suite: Suite = "full",
    seed: int = 1,
    random: int | None = None,
) -> list[Case]:
    """The judge's suite with its right answers, as `tenpin cases` gives it."""
    chosen = options(
        rules=rules,
        notation=notation,
        zero=zero,
        illegal=illegal,
        partial=partial,
        suite=suite,
        seed=seed,
        random=random,
    )
    return [build(Case, keys) for keys in call(native.tenpin_cases, chosen)["cases"]]


def _answer(scorer: Callable[..., object], notation: Notation, text: str) -> str:
    """What the scorer says of one game, in the words of tenpin.h."""
    game: Any = [int(pins) for pins in text.split()] if notation in _COUNTS else text
    try:
        if isinstance(scorer, type):
            sheet = scorer()
            for pins in game:
                sheet.roll(pins)
            total = sheet.score() if callable(sheet.score) else sheet.score
        else:
            total = scorer(game)
    except Exception as error:
        return f"exception: {error!r}"
    return str(int(total) if isinstance(total, float) and total.is_integer() else total)


def _best_spelling(
    scorer: Callable[..., object], rules: Rules, notation: Notation | None, zero: Zero | None
) -> tuple[Notation, Zero]:
    """Fills in what was not given with what gets the most games of the small suite right."""
    spellings: list[tuple[Notation, Zero]] = [
        (one, miss)
        for one in ([notation] if notation else ["rolls"] if isinstance(scorer, type) else get_args(Notation))
        for miss in ([zero] if zero else ["-"] if one in _COUNTS else get_args(Zero))
    ]
    best, most = spellings[0], 0
    for one, miss in spellings if len(spellings) > 1 else []:
        try:
            asked = cases(rules=rules, notation=one, zero=miss, suite="small")
        except TenpinError:  # Not every notation can write every rule set's games.
            continue
        right = sum(_answer(scorer, one, case.input) == str(case.total) for case in asked)
        if right > most:
            best, most = (one, miss), right
        if right == len(asked):
            break
    return best


def _examine(scorer: Callable[..., object], notation: Notation, chosen: bytes) -> dict[str, Any]:
    stops: list[BaseException] = []

    # No exception can pass through C. A function would raise a waiting KeyboardInterrupt before it
    # reached its `try`, but a generator resumes inside it.
    def answers() -> Generator[int | None, bytes, None]:
        try:
            text = yield None
            while True:
                answer = ctypes.create_string_buffer(_answer(scorer, notation, text.decode()).encode(errors="replace"))
                text = yield ctypes.addressof(answer)
        except GeneratorExit:
            raise
        except BaseException as stop:
            stops.append(stop)
            yield None

    callback = answers()
    next(callback)
    try:
        return call(native.tenpin_judge, Scorer(callback.send), None, chosen)
    except TenpinError:
        if stops:
            raise stops[0] from None
        raise


def judge(
    scorer: Callable[..., object],
    *,
    rules: Rules = "tenpin",
    notation: Notation | None = None,
    zero: Zero | None = None,
    illegal: bool = False,
    partial: bool = False,
    suite: Suite = "full",
    seed: int = 1,
    random: int | None = None,
    check: bool = True,
) -> Judgement:
    """Judges a function of a game's balls or text, or a class with `roll(pins)` and `score()`.

    To reject a game, the scorer raises. If it fails, this raises AssertionError with the judge's
    report, unless `check` is false.
    """
    __tracebackhide__ = True  # pytest then shows the caller's line and the report alone.
    if not callable(scorer):
        raise TypeError("the scorer must be a function or a class")
    notation, zero = _best_spelling(scorer, rules, notation, zero)
    chosen = options(
        rules=rules,
        notation=notation,
        zero=zero,
        illegal=illegal,
        partial=partial,
        suite=suite,
        seed=seed,
        random=random,
    )
    result = _examine(scorer, notation, chosen)
    judgement = build(
        Judgement,
        result,
        failures=[build(Failure, keys) for keys in result["failures"]],
        report=f"judged with notation={notation!r}, zero={zero!r}\n{result['report']}",
    )
    if check and not judgement:
        raise AssertionError(judgement.report)
    return judgement
