"""A right scorer, for the judge's tests to wrap in good and bad manners."""
import sys


def balls_of(card):
    balls = []
    for mark in card.strip().replace(",", ""):
        balls.append(10 if mark == "X" else 10 - balls[-1] if mark == "/" else 0 if mark == "-" else int(mark))
    return balls


def total(balls):
    points = at = 0
    for _ in range(10):
        two = balls[at] + balls[at + 1]
        points += two + (balls[at + 2] if two >= 10 else 0)
        at += 1 if balls[at] == 10 else 2
    return points


def score(card):
    if card.count(",") != 9:
        raise ValueError(card)
    return total(balls_of(card))


lines = (line.strip() for line in sys.stdin)
