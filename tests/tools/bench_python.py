"""Times the Python package's calls. The package must be importable."""

import functools
import sys
import timeit
from collections.abc import Callable

import tenpin


def microseconds(call: Callable[[], object], calls: int) -> float:
    """The best of several rounds, since a busy machine only ever adds time."""
    return min(timeit.repeat(call, number=1, repeat=15)) / calls * 1e6


def call_on_each(function: Callable[[str | list[int]], object], games: list[str | list[int]]) -> None:
    for game in games:
        function(game)


def main() -> None:
    games = [tenpin.play(seed, average=150) for seed in range(1000)]
    inputs: dict[str, list[str | list[int]]] = {
        "card": [game.card for game in games],
        "balls": [game.balls for game in games],
        "typed": [game.card.lower().replace(",", " ") for game in games],
        "counts": [" ".join(map(str, game.balls)) for game in games],
    }
    print(f"\nPython {sys.version.split()[0]}, microseconds a call, over {len(games):,} different games")
    for function in (tenpin.score, tenpin.read_game):
        for name, written in inputs.items():
            each = microseconds(functools.partial(call_on_each, function, written), len(games))
            print(f"{f'{function.__name__}({name})':<18}{each:6.1f}")


main()
