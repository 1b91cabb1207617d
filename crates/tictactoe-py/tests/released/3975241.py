"""A user's program, written against release 3975241."""

import pickle

import numpy as np
import pytest

import tictactoe
from tictactoe import Batch, Bot, Game, IllegalMoveError, analyze, estimate, review, solve

# Games, and their saves.
game = Game("renju", moves=["h8", "a1", "i8", "o1", "j9", "a15", "j10", "o15"])
assert (game.turn, game.outcome, game.board.forbidden) == ("X", None, {"j8": "double-three"})
with pytest.raises(IllegalMoveError):
    game.play("j8")
for same in Game(**game.to_dict()), pickle.loads(pickle.dumps(game)), game.copy():
    assert same.moves == game.moves
assert Game(start="4,2,3 ..../....", moves=["b1"]).board.position == ".X../...."
assert Game("renju", rows="bottom", moves=["a1"]).to_dict()["moves"] == ["a15"]

# Players, proofs, estimates and reviews.
bot = Bot("master", seed=1, nodes=1000)
assert (bot.level, bot.seed, bot.choose(game) in game.legal_moves) == ("master", 1, True)
assert Bot("hard").choices(".X./.../...") == {"1": 0.5, "3": 0.5}
analysis = analyze("X.O/.O./..X")
assert (analysis.value, analysis.plies, analysis.best) == ("win", 3, ["7"])
assert (analysis.moves[3].reasons, analysis.moves[3].rank) == (["block", "fork"], 0)
assert solve(Game("4,4,4"), megabytes=1, threads=1).value == "draw"
assert solve(Game("gomoku"), seconds=0).value == "unknown"
opinion = estimate(Game("caro", moves=["h8"]), lines=2, nodes=5000)
assert (len(opinion.lines), opinion.variation[0]) == (2, opinion.move)
report = review(Game(moves=["5", "2", "1", "9", "7", "3", "4"]))
assert (report.outcome, report.turning_point, report.turning_point_proved) == ("X", 2, True)
assert (report.moves[1].better, report.moves[1].better_proved) == (["1", "3", "7", "9"], True)

# Actions, observations and batches.
game = Game()
game.step(4)
observation, mask = game.observe()
assert (game.move_of(4), game.action_of("5"), mask.sum(), observation[1, 1, 1]) == ("5", 4, 8, 1)
batch = Batch("tictactoe", 2)
observations, masks = batch.reset()
assert (observations.shape, observations.dtype, masks.dtype) == ((2, 3, 3, 2), np.int8, bool)
for action in 0, 3, 1, 4, 2:
    observations, masks, rewards, endings = batch.step(np.array([action, action]))
assert (list(rewards), list(endings), list(batch.turns)) == ([1, 1], [True, True], [0, 0])
assert batch[0].moves == []

# The two environments.
env = tictactoe.env("4,4,3")
env.reset()
for _ in env.agent_iter():
    observation, reward, terminated, truncated, info = env.last()
    env.step(None if terminated else observation["action_mask"].argmax())
assert env.game.outcome == "X"
solo = tictactoe.gym_env("4,4,3", opponent="normal", mark="random")
observation, info = solo.reset(seed=0)
observation, reward, terminated, truncated, info = solo.step(info["action_mask"].argmax())
assert (reward, terminated, list(solo.action_masks())) == (0, False, list(info["action_mask"]))

# The teacher.
observations, masks = tictactoe.positions()
taught = tictactoe.analyze_batch("tictactoe", observations)
assert (taught.values[0], taught.action_values.shape) == (0, (4520, 9))
assert tictactoe.exploitability(taught.best) == 0
assert round(tictactoe.exploitability(lambda observations, masks: masks), 4) == 0.9598
assert tictactoe.odds("hard", "random").x == pytest.approx(127 / 128)
