"""The Hypothesis strategy: what it reaches, and what it shrinks to."""

import collections
import typing

import pytest
import tenpin
from hypothesis import find, given, settings
from tenpin.strategies import games

REPEATABLE = settings(derandomize=True, database=None, deadline=None, max_examples=200)


@pytest.mark.parametrize("rules", typing.get_args(tenpin.Rules))
def test_games_are_finished_and_have_a_fair_share_of_strikes_spares_and_opens(rules):
    endings = collections.Counter()

    @settings(REPEATABLE, max_examples=60)
    @given(games(rules=rules))
    def look(game):
        assert tenpin.score(game.card, rules=rules, strict=True) == game.total
        endings.update("X" if frame[0] == "X" else "/" if "/" in frame else "open" for frame in game.card.split(","))

    look()
    assert min(endings[ending] for ending in ("X", "/", "open")) > endings.total() / 10


def test_a_failure_shrinks_to_the_frames_that_cause_it():
    def has_a_double(game):
        return ",X,X," in f",{game.card}"

    frames = find(games(), has_a_double, settings=REPEATABLE).card.split(",")
    assert [frame for frame in frames if frame != "--"] == ["X", "X"]


def test_a_failure_shrinks_to_the_fewest_pins():
    game = find(games(), lambda game: game.total != sum(game.balls), settings=REPEATABLE)
    assert sum(game.balls) == 11  # A mark, and one pin of bonus.


def test_an_unfinished_game_shrinks_to_the_fewest_balls():
    assert find(games(partial=True), lambda game: game.running, settings=REPEATABLE).balls == [0, 0]
