"""judge, as a test suite meets it."""

import itertools
import signal
import subprocess
import sys

import pytest
import tenpin


def right(balls):
    total = 0
    for _ in range(10):
        total += sum(balls[: 3 if balls[0] + balls[1] >= 10 else 2])
        balls = balls[1 if balls[0] == 10 else 2 :]
    return total


def of_marks(text):
    """Takes marks with no separators, and 0 for a miss."""
    balls = []
    for mark in text:
        balls.append(10 if mark == "X" else 10 - balls[-1] if mark == "/" else int(mark))
    return right(balls)


class Kata:
    def __init__(self):
        self.balls = []

    def roll(self, pins):
        self.balls.append(pins)

    def score(self):
        return right(self.balls)


class WithProperty(Kata):
    score = property(Kata.score)


@pytest.mark.parametrize("scorer", [right, of_marks, Kata, WithProperty, lambda balls: float(right(balls))])
def test_a_right_scorer_passes_with_no_word_of_how_to_call_it(scorer):
    assert tenpin.judge(scorer, suite="small").games == len(tenpin.cases(suite="small"))


def test_a_wrong_scorer_raises_or_is_false():
    with pytest.raises(AssertionError, match="no-bonuses"):
        tenpin.judge(sum, suite="small")
    judgement = tenpin.judge(sum, suite="small", check=False)
    assert not judgement
    assert [failure.diagnosis for failure in judgement.failures] == ["no-bonuses"]


def test_each_mark_for_a_miss_that_is_read_is_judged():
    def scorer(line, bad):
        balls = []
        for mark in line:
            pins = 10 if mark == "X" else 10 - balls[-1] if mark == "/" else int(mark.replace("-", "0"))
            balls.append(pins + (mark == bad and balls[-2:] == [10, 10]))
        return right(balls)

    assert tenpin.judge(lambda line: scorer(line, None), suite="small")
    for bad in "-0":
        with pytest.raises(AssertionError, match=f"zero={bad!r}"):
            tenpin.judge(lambda line, bad=bad: scorer(line, bad), suite="small")


def test_a_notation_that_is_given_is_kept():
    assert not tenpin.judge(of_marks, notation="card", suite="small", check=False)


def test_raising_rejects_a_game_and_returning_none_does_not():
    def lax(balls):
        try:
            return tenpin.score(balls)
        except tenpin.TenpinError:
            return None

    assert tenpin.judge(tenpin.score, illegal=True, suite="small")
    assert not tenpin.judge(lax, illegal=True, suite="small", check=False)


def test_the_scorer_is_held_to_the_rules_that_are_named():
    assert tenpin.judge(lambda game: tenpin.score(game, rules="duckpin"), rules="duckpin", suite="small")
    assert not tenpin.judge(right, rules="duckpin", suite="small", check=False)


def test_the_report_shows_an_exception():
    with pytest.raises(AssertionError, match="ZeroDivisionError"):
        tenpin.judge(lambda balls: right(balls) + 0 // sum(balls), suite="small")


def test_an_interrupt_gets_out_wherever_it_lands():
    def scorer(balls):
        if next(calls) == 0:
            signal.setitimer(signal.ITIMER_REAL, delay)
        return 0

    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        for delay in [0.0001 * step for step in range(1, 11)]:  # noqa: B007 (the scorer reads it)
            calls = itertools.count()
            with pytest.raises(KeyboardInterrupt):
                tenpin.judge(scorer, notation="rolls", suite="small", random=5000)
    finally:
        signal.signal(signal.SIGALRM, before)


def test_pytest_shows_the_whole_report_and_none_of_our_code(tmp_path):
    (tmp_path / "test_mine.py").write_text("import tenpin\ndef test(): assert tenpin.judge(sum, suite='small')\n")
    shown = subprocess.run([sys.executable, "-m", "pytest"], cwd=tmp_path, capture_output=True, text=True).stdout
    for line in str(tenpin.judge(sum, suite="small", check=False)).splitlines():
        assert line in shown
    assert "_judge.py" not in shown
