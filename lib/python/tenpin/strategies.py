"""A Hypothesis strategy of legal games. It needs the `hypothesis` package."""

from hypothesis import strategies as st

from ._games import read_game
from ._types import Game, Rules, TenpinError

__all__ = ["games"]


def games(*, rules: Rules = "tenpin", partial: bool = False) -> st.SearchStrategy[Game]:
    """Legal games, which shrink towards all misses. With `partial`, most are unfinished."""
    start = read_game([], rules=rules, partial=True)

    # Each box of the sheet has a draw of its own, used or not, so that shrinking one frame leaves
    # the others alone. A draw takes no more pins than stand, and high ones make marks common.
    pins = st.integers(0, start.standing * 3 // 2)
    sheets = st.tuples(*(st.tuples(*(pins for _ in boxes)) for boxes in start.frames))

    def roll(game: Game, most: int) -> Game:
        try:
            return read_game([*game.balls, most], rules=rules, partial=True)
        except TenpinError:  # In five-pin, no pins may be worth that.
            return roll(game, most - 1)

    def bowl(sheet: tuple[tuple[int, ...], ...]) -> Game:
        game = start
        for frame, draws in enumerate(sheet, 1):
            for draw in draws:
                if game.frame == frame:
                    game = roll(game, min(draw, game.standing))
        return game

    def cut(game: Game, balls: int) -> Game:
        return read_game(game.balls[:balls], rules=rules, partial=True)

    finished = sheets.map(bowl)
    return st.builds(cut, finished, st.integers(0, sum(map(len, start.frames)))) if partial else finished
