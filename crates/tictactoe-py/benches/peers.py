"""Steps a second from Python, beside the peers: `cargo xtask steps`.

Every step gives an observation and a mask. The actions are drawn beforehand, and are the same for
each side. A figure is the best of several samples, with the sides taking turns.
"""

import time
from collections.abc import Callable
from typing import Any

import jax
import numpy as np
import pgx
import pyspiel
from pettingzoo.classic.tictactoe import tictactoe as tictactoe_v3
from pgx.experimental import auto_reset

import tictactoe

SAMPLES, BATCH, BATCH_STEPS = 7, 4096, 500

Games = list[list[int]]
Work = Callable[[], None]


def random_games(name: str, count: int) -> Games:
    game, bot = tictactoe.Game(name), tictactoe.Bot("random", seed=0)
    games = []
    for _ in range(count):
        game.reset()
        while move := bot.choose(game):
            game.play(move)
        games.append([game.action_of(move) for move in game.moves])
    return games


def through_pettingzoo(env: Any, games: Games) -> Work:
    def work() -> None:
        for actions in games:
            env.reset()
            for action in actions:
                env.last()
                env.step(action)

    return work


def our_game(name: str, games: Games) -> Work:
    game = tictactoe.Game(name)

    def work() -> None:
        for actions in games:
            game.reset()
            for action in actions:
                game.observe()
                game.step(action)

    return work


def open_spiel(name: str, games: Games) -> Work:
    """It gives lists, which are not turned into arrays here."""
    game = pyspiel.load_game(name)

    def work() -> None:
        for actions in games:
            state = game.new_initial_state()
            for action in actions:
                state.observation_tensor()
                state.legal_actions_mask()
                state.apply_action(action)

    return work


def batches() -> tuple[Work, Work]:
    """Ours and pgx's, which is compiled beforehand and gets its actions as its own arrays."""
    rng, batch = np.random.default_rng(0), tictactoe.Batch("tictactoe", BATCH)
    _, masks = batch.reset()
    steps = []
    for _ in range(BATCH_STEPS):
        steps.append((rng.random(masks.shape) * masks).argmax(axis=1))
        _, masks, _, _ = batch.step(steps[-1])

    def ours() -> None:
        batch.reset()
        for actions in steps:
            batch.step(actions)

    env, keys = pgx.make("tic_tac_toe"), jax.random.split(jax.random.key(0), BATCH)
    start = jax.jit(jax.vmap(env.init))(keys)
    # Its restart is given the first state, so that it draws no random numbers.
    first = env.init(keys[0])
    step = jax.jit(jax.vmap(auto_reset(env.step, lambda _: first)))
    its_steps = [jax.numpy.asarray(actions, dtype="int32") for actions in steps]

    def theirs() -> None:
        state = start
        for actions in its_steps:
            state = step(state, actions, keys)
        jax.block_until_ready(state)

    theirs()
    return ours, theirs


def compare(title: str, peer: str, steps: int, *sides: Work) -> None:
    rates = [0.0 for _ in sides]
    for _ in range(SAMPLES):
        for index, work in enumerate(sides):
            start = time.perf_counter()
            work()
            rates[index] = max(rates[index], steps / (time.perf_counter() - start))
    ours, theirs = (f"{float(f'{rate:.3g}'):,.0f}" for rate in rates)
    print(f"| {title} | {ours} | {peer} | {theirs} | {rates[0] / rates[1]:.1f}× |")


def main() -> None:
    small, large = random_games("tictactoe", 1000), random_games("gomoku", 100)
    print("| Work | Our steps a second | Peer | Its steps a second | Ratio |")
    print("|---|--:|---|--:|--:|")
    sides = (through_pettingzoo(env, small) for env in (tictactoe.env(), tictactoe_v3.env()))
    compare("3×3 through PettingZoo", "`tictactoe_v3`", sum(map(len, small)), *sides)
    for title, ours, theirs, games in [
        ("one game of 3×3", "tictactoe", "tic_tac_toe", small * 10),
        ("one game of gomoku", "gomoku", "gomoku", large),
    ]:
        steps = sum(map(len, games))
        compare(title, "OpenSpiel", steps, our_game(ours, games), open_spiel(theirs, games))
    compare("4,096 games of 3×3", "pgx", BATCH * BATCH_STEPS, *batches())


if __name__ == "__main__":
    main()
