from functools import cache

import numpy as np
import pytest

import tictactoe
from tictactoe import Game, analyze_batch, exploitability, odds, positions

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def cells(observation):
    """1 for the mover's marks, and -1 for the opponent's."""
    return tuple((observation[:, :, 0] - observation[:, :, 1]).ravel().tolist())


def children(board):
    flipped = tuple(-cell for cell in board)
    return {i: (*flipped[:i], -1, *flipped[i + 1 :]) for i in range(9) if not board[i]}


@cache
def plain_value(board, mover=None, waiter=None):
    """Negamax, in which a side that has a policy follows it."""
    if any(board[a] == board[b] == board[c] == -1 for a, b, c in LINES):
        return -1
    values = {i: -plain_value(child, waiter, mover) for i, child in children(board).items()}
    if mover and values:
        return np.average(list(values.values()), weights=mover(board)[list(values)])
    return max(values.values(), default=0)


def test_every_value_is_that_of_a_plain_search():
    observations, masks = positions()
    found = analyze_batch("tictactoe", observations)
    values, best, action_values = found.values, found.best, found.action_values
    assert len(values) == 4520
    assert np.array_equal(np.isnan(action_values), ~masks)
    for i, board in enumerate(map(cells, observations)):
        assert values[i] == plain_value(board)
        assert action_values[i, masks[i]].tolist() == [
            -plain_value(child) for child in children(board).values()
        ]
        assert set(action_values[i, best[i]]) == {values[i]}
    assert exploitability(best) == 0


def test_other_games_are_analysed_and_the_unproved_is_nan():
    won = Game("4,3,3", moves=["a1", "a2", "b1", "b2", "c1"])
    found = analyze_batch("4,3,3", [Game("4,3,3").observe()[0], won.observe()[0]])
    assert found.values.tolist() == [1, -1]
    assert np.isnan(analyze_batch("renju", np.zeros((1, 15, 15, 2)), nodes=100).values).all()
    assert analyze_batch("terni", np.zeros((0, 3, 3, 2))).best.shape == (0, 81)


def test_grades_are_those_of_a_plain_search(rng):
    weights = rng.random((4520, 9))
    policy = dict(zip(map(cells, positions()[0]), weights, strict=True)).get
    empty = (0,) * 9
    gains = plain_value(empty, None, policy) - plain_value(empty, policy, None)
    assert exploitability(weights) == pytest.approx(gains / 2, abs=1e-12)
    x, draw, o = odds(weights, lambda observations, masks: weights)
    assert (x - o, x + draw + o) == pytest.approx((plain_value(empty, policy, policy), 1))
    assert odds("random", positions()[1]) == pytest.approx((737 / 1260, 8 / 63, 121 / 420))
    assert odds("hard", "hard").draw == pytest.approx(1)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: exploitability(np.zeros((4520, 9))), "row 0.*not all 0"),
        (lambda: exploitability(np.full((4520, 9), np.nan)), "finite"),
        (lambda: exploitability(lambda *_: np.ones(9)), r"\(4520, 9\), not \(9,\)"),
        (lambda: odds("hard", "best"), "level"),
        (lambda: analyze_batch("tictactoe", np.zeros((3, 3, 2))), r"\(n, 3, 3, 2\)"),
        (lambda: analyze_batch("tictactoe", np.ones((1, 3, 3, 2))), r"observations\[0\]: each"),
        (lambda: analyze_batch("tictactoe", np.full((1, 3, 3, 2), 256)), "int8"),
        (lambda: analyze_batch("tictactoe", np.full((1, 3, 3, 2), 0.5)), "int8"),
        (lambda: analyze_batch("3,3,3", [Game(moves=["5"]).observe("X")[0]]), "side to move"),
    ],
)
def test_bad_arrays_are_named(call, message):
    with pytest.raises(ValueError, match=message):
        call()


def test_every_public_name_exists():
    assert [name for name in tictactoe.__all__ if not hasattr(tictactoe, name)] == []
