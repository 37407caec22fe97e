# Save as adapter.py beside your scorer, change the line marked EDIT, and run:
#   tenpin judge -- python3 adapter.py
import os
import sys
from importlib import import_module
from typing import Any


def answer(text: str) -> object:
    # A function:  return import_module("bowling").score(rolls(text))
    #              It can take text, rolls(text) or frames(text).
    return play(import_module("bowling").Game(), text)  # EDIT


def rolls(text: str) -> list[int]:
    return [int(pins) for pins in text.split()]


def frames(text: str) -> list[list[int]]:
    result: list[list[int]] = []
    left = rolls(text)
    while left:
        size = len(left) if len(result) == 9 else 1 if left[0] == 10 else 2
        result.append(left[:size])
        left = left[size:]
    return result


def play(game: Any, text: str) -> object:
    for pins in rolls(text):
        game.roll(pins)
    return game.score() if callable(game.score) else game.score


answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)  # Whatever the scorer prints goes to stderr.
for line in sys.stdin:
    try:
        result = answer(line.strip())
    except (ImportError, SyntaxError):
        raise
    except Exception as error:
        result = f"error: {error!r}"
    print(*str(result).split(), file=answers, flush=True)
