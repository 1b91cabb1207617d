import numpy as np
import pytest

from tictactoe import Batch, Game, IllegalMoveError


def test_a_batch_plays_as_single_games_do(name, rng):
    batch, games = Batch(name, 8), [Game(name) for _ in range(8)]
    _, masks = batch.reset()
    ended = 0
    while ended < 16:
        actions = (rng.random(masks.shape) * masks).argmax(axis=1)
        observations, masks, rewards, endings = batch.step(actions)
        for i, game in enumerate(games):
            mover = game.turn
            game.step(actions[i])
            assert endings[i] == (game.outcome is not None)
            assert rewards[i] == {None: 0, "draw": 0, mover: 1}.get(game.outcome, -1)
            if endings[i]:
                game.reset()
                ended += 1
            assert batch[i] == game
            assert all(map(np.array_equal, (observations[i], masks[i]), game.observe()))
        assert batch.turns.tolist() == [game.turn == "O" for game in games]


@pytest.mark.parametrize(
    ("actions", "error", "message"),
    [
        ([2, 2, 0], IllegalMoveError, r"actions\[2\] is 0"),
        ([2, 9, 2], ValueError, r"actions\[1\] is 9.*0 to 8"),
        ([2, 2, -1], ValueError, r"actions\[2\]"),
        ([2, 2], ValueError, r"shape \(3,\), not \(2,\)"),
        ([2.0, 2.0, 2.0], TypeError, "float64"),
        (np.array([2, 2, 2**63], np.uint64), ValueError, "int64"),
    ],
)
def test_a_bad_action_changes_nothing(actions, error, message):
    batch = Batch("tictactoe", 3)
    for action in [0, 3, 1, 4]:
        batch.step([action] * 3)
    with pytest.raises(error, match=message):
        batch.step(actions)
    assert list(batch) == [Game(moves=["1", "4", "2", "5"])] * 3


def test_any_array_of_integers_serves_and_results_are_not_overwritten():
    batch = Batch("tictactoe", 2)
    first, *_ = batch.step(np.array([[0, 7], [1, 7]], np.uint8)[:, 0])
    batch.step(np.array([4, 0, 5, 0])[::2])
    assert first.sum() == 2
    assert (len(batch), batch[-1].moves) == (2, ["2", "6"])


@pytest.mark.parametrize("n", [0, -1, 10**12])
def test_the_size_is_limited(n):
    with pytest.raises(ValueError, match="n must be from 1 to 262144"):
        Batch("gomoku", n)
