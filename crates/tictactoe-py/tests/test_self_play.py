"""What tree search and self-play need of a batch."""

import copy
import pickle
from pathlib import Path

import gymnasium
import numpy as np
import pytest

import tictactoe
from tictactoe import Batch, Bot, Game, IllegalMoveError


def played(name, steps=5, n=6):
    batch, bot = Batch(name, n), Bot("random", seed=1)
    for _ in range(steps):
        batch.step(bot.choose_batch(batch))
    return batch


def test_a_batch_is_copied_pickled_gathered_and_set(name):
    batch = played(name)
    games = list(batch)
    for other in batch.copy(), copy.deepcopy(batch), pickle.loads(pickle.dumps(batch)):
        assert list(other) == games
        other.reset()
    assert list(batch[np.array([3, 3, -1])]) == [games[3], games[3], games[5]]
    batch[[0, 1]] = batch[[4, 2]]
    batch[2] = games[0].board.position
    batch[[3, 4]] = Game(name)
    assert list(batch)[:2] == [games[4], games[2]]
    assert (batch[2].board.position, batch[3]) == (games[0].board.position, Game(name))


def test_bad_input_changes_nothing():
    batch = played("tictactoe", steps=2)
    games = list(batch)
    for indices, value, error in [
        ([0, 9], Game(), IndexError),
        ([0, 1], [Game(), Game("renju")], ValueError),
        ([0, 1], [Game()] * 3, ValueError),
        ([0, 1], [Game(), 5], TypeError),
    ]:
        with pytest.raises(error):
            batch[indices] = value
    taken = [games[5].action_of(games[5].moves[0])] * 6
    taken[0] = games[0].action_of(games[0].legal_moves[0])
    with pytest.raises(IllegalMoveError, match=r"actions\[5\]"):
        batch.step(taken, where=[True, False, False, False, False, True])
    assert list(batch) == games


def test_a_step_may_leave_games_alone_and_keep_those_that_end():
    batch = Batch("tictactoe", 2)
    batch[[0, 1]] = "XX./OO./..."
    _, masks, rewards, endings = batch.step([2, -1], where=[True, False], restart=False)
    assert (rewards.tolist(), endings.tolist()) == ([1, 0], [True, False])
    assert (batch[0].outcome, masks.sum(axis=1).tolist()) == ("X", [0, 5])
    assert Bot("hard").choose_batch(batch).tolist() == [-1, 2]
    batch.step([0, 2], where=[False, True])
    assert (batch[0].outcome, batch[1]) == ("X", Game())


@pytest.mark.parametrize("level", ["random", "easy"])
def test_a_bots_choices_are_legal_and_repeat_on_any_threads(name, level):
    batch = played(name, n=20)
    first, again = (Bot(level, seed=2).choose_batch(batch, threads=n) for n in (1, 3))
    assert first.tolist() == again.tolist()
    assert batch.observe()[1][np.arange(20), first].all()


def test_random_actions_are_even_and_change_from_call_to_call():
    bot, batch = Bot("random", seed=0), Batch("tictactoe", 9000)
    first, second = bot.choose_batch(batch), bot.choose_batch(batch)
    assert (abs(np.bincount(first) - 1000) < 120).all()
    assert (first == second).mean() < 0.15


def test_the_engines_estimates_are_those_of_each_game():
    batch = played("renju", n=3)
    chances, actions = tictactoe.estimate_batch(batch, nodes=500, threads=2)
    for game, chance, action in zip(batch, chances, actions, strict=True):
        best = tictactoe.estimate(game, nodes=500).lines[0]
        assert (best.move, best.win_chance) == (game.move_of(action), pytest.approx(chance))


def test_a_symmetry_takes_a_game_to_one_with_the_same_canonical_key(name):
    game = played(name, steps=7)[0]
    planes, mask = game.observe()
    keys = set()
    for symmetry in tictactoe.symmetries(name):
        image, cells = Game(name), symmetry[: planes[..., 0].size]
        for move in game.moves:
            image.step(symmetry.tolist().index(game.action_of(move)))
        assert (
            image.observe()[0] == planes.reshape(len(cells), -1)[cells].reshape(planes.shape)
        ).all()
        assert (image.observe()[1] == mask[symmetry]).all()
        assert image.key(canonical=True) == game.key(canonical=True)
        keys.add(image.key())
    assert min(keys) == game.key(canonical=True)
    assert played(name).keys() == [game.key() for game in played(name)]


def test_stored_pickles_of_a_bot_and_a_batch_open():
    bot, batch = pickle.loads((Path(__file__).parent / "samples" / "batch-v1.pickle").read_bytes())
    assert (bot.level, bot.seed, list(batch)) == ("7", 5, [Game("renju", moves=["h8"])])
    assert pickle.loads(pickle.dumps(bot)).choose(batch[0]) == Bot("7", seed=5, nodes=50).choose(
        batch[0]
    )


def test_the_environment_takes_any_opponent_and_a_position_and_is_registered():
    def first_legal(observation, mask):
        assert observation[:, :, 1].sum() == observation[:, :, 0].sum() + 1
        return mask.argmax()

    for opponent, reply in (first_legal, "2"), (Bot("hard"), "7"):
        env = tictactoe.gym_env(opponent=opponent, position="X../.O./...")
        env.reset(seed=0)
        env.step(3)
        assert env.game.moves == ["4", reply]
    envs = gymnasium.make_vec("tictactoe.envs:tictactoe/Solo-v0", 3, game="4,4,3", opponent="easy")
    assert envs.reset(seed=0)[0].shape == (3, 4, 4, 2)
    with pytest.raises(ValueError, match="over"):
        tictactoe.gym_env(position="XXX/OO./...")
