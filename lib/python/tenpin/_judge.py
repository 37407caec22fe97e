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


def _spellings(
    scorer: Callable[..., object], rules: Rules, notation: Notation | None, zero: Zero | None
) -> list[tuple[Notation, Zero]]:
    """The spelling that gets most of the small suite right, and then the other miss, if the scorer reads it."""
    spellings: list[tuple[Notation, Zero]] = [
        (one, miss)
        for one in ([notation] if notation else ["rolls"] if isinstance(scorer, type) else get_args(Notation))
        for miss in ([zero] if zero else ["-"] if one in _COUNTS else get_args(Zero))
    ]
    if len(spellings) == 1:
        return spellings
    ranks: dict[tuple[Notation, Zero], tuple[bool, int]] = {}
    reads_misses = []
    for one, miss in spellings:
        try:
            asked = cases(rules=rules, notation=one, zero=miss, suite="small")
        except TenpinError:  # Not every notation can write every rule set's games.
            continue
        right = {case.card for case in asked if _answer(scorer, one, case.input) == str(case.total)}
        # Code that reads marks often takes pin counts too, which would leave its reading untested.
        ranks[one, miss] = (one not in _COUNTS and sum("/" in card for card in right) > 10, len(right))
        # One that takes 10 for a strike does not read 0 as a miss.
        tens = [case.card in right for case in asked if "10" in case.input]
        opens = [case.card in right for case in asked if not {"X", "/"} & set(case.card)]
        if all(opens) and 2 * sum(tens) >= len(tens):
            reads_misses.append((one, miss))
    best = max(ranks, key=lambda spelling: ranks[spelling], default=spellings[0])
    return [best] + [other for other in reads_misses if other[0] == best[0] and other != best]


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
    told = []
    for one, miss in _spellings(scorer, rules, notation, zero):
        chosen = options(
            rules=rules,
            notation=one,
            zero=miss,
            illegal=illegal,
            partial=partial,
            suite=suite,
            seed=seed,
            random=random,
        )
        result = _examine(scorer, one, chosen)
        told.append(f"notation={one!r}, zero={miss!r}")
        if result["verdict"] != "pass":
            told = told[-1:]
            break
    judgement = build(
        Judgement,
        result,
        failures=[build(Failure, keys) for keys in result["failures"]],
        report=f"judged with {' and with '.join(told)}\n{result['report']}",
    )
    if check and not judgement:
        raise AssertionError(judgement.report)
    return judgement
