"""Learns tic-tac-toe by self-play, and plots the exact exploitability as it goes.

It needs matplotlib, and writes exploitability.png.
"""

import argparse

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import tictactoe

GAMES, EXPLORATION, RATE = 1024, 0.3, 0.5
# A row of Q-values for each way to fill the cells, as the side to move sees them.
q = np.zeros((3**9, 9))


def row(observations: NDArray[np.int8]) -> NDArray[np.int64]:
    cells = observations.reshape(-1, 9, 2) @ np.array([1, 2])
    return np.asarray(cells @ 3 ** np.arange(9))


def values(observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> NDArray[np.float64]:
    return np.where(masks, q[row(observations)], -np.inf)


def greedy(observations: NDArray[np.int8], masks: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The policy to grade: any of the actions with the top Q-value."""
    legal = values(observations, masks)
    return np.asarray(legal == legal.max(axis=1, keepdims=True))


def train(steps: int) -> dict[int, float]:
    """Returns the exploitability after each so many moves."""
    rng, batch, grades = np.random.default_rng(0), tictactoe.Batch("tictactoe", GAMES), {}
    observations, masks = batch.reset()
    for step in range(steps + 1):
        if step % 10 == 0:
            grades[step * GAMES] = grade = tictactoe.exploitability(greedy)
            print(f"{step * GAMES:>9,} moves: exploitability {grade:.4f}")
        choices = np.where(rng.random((GAMES, 1)) < EXPLORATION, masks, greedy(observations, masks))
        actions = (rng.random(masks.shape) * choices).argmax(axis=1)
        taken = row(observations), actions
        observations, masks, rewards, endings = batch.step(actions)
        # The next position is the opponent's, so its value counts against the mover.
        targets = np.where(endings, rewards, -values(observations, masks).max(axis=1))
        q[taken] += RATE * (targets - q[taken])
    return grades


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=400)
    grades = train(parser.parse_args().steps)
    print("As X against hard:", tictactoe.odds(greedy, "hard"))

    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.add_subplot(xlabel="moves of self-play", ylabel="exact exploitability")
    axes.plot(list(grades), list(grades.values()))
    figure.savefig("exploitability.png")
