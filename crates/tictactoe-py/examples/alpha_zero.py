"""Learns 4,4,4 by self-play with batched tree search, in the manner of AlphaZero.

The solver grades the network as it learns. It needs matplotlib, and writes best_moves.png.
"""

import argparse
from itertools import pairwise

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray

import tictactoe

GAME, CELLS = "4,4,4", 16
GAMES, SIMULATIONS, EXPLORATION = 256, 32, 1.5
# Games between good players are all alike, so some moves are played at random.
RANDOM_MOVES = 0.3
RATE, LESSON, MEMORY = 0.002, 256, 60_000

Floats = NDArray[np.float32]
Planes = NDArray[np.int8]
Flags = NDArray[np.bool_]
rng = np.random.default_rng(0)
symmetries = tictactoe.symmetries(GAME)


class Network:
    """Two hidden layers, and then a logit for each action and a value. It learns by Adam."""

    def __init__(self) -> None:
        # Each layer's last row is its bias.
        sizes = pairwise([2 * CELLS, 128, 128, CELLS + 1])
        self.layers = [rng.standard_normal((m + 1, n), np.float32) / m**0.5 for m, n in sizes]
        self.moments = [np.zeros((2, *layer.shape), np.float32) for layer in self.layers]

    def __call__(self, observations: Planes, masks: Flags) -> tuple[Floats, Floats]:
        self.inputs = [observations.reshape(len(masks), -1).astype(np.float32)]
        for layer in self.layers:
            output = self.inputs[-1] @ layer[:-1] + layer[-1]
            self.inputs.append(np.maximum(output, 0))
        logits = np.where(masks, output[:, :-1], np.float32(-1e9))
        weights = np.exp(logits - logits.max(axis=1, keepdims=True))
        return weights / weights.sum(axis=1, keepdims=True), np.tanh(output[:, -1])

    def learn(self, observations: Planes, policies: Floats, values: Floats) -> None:
        policy, value = self(observations, observations[..., 0] == observations[..., 1])
        error = np.column_stack([policy - policies, (value - values) * (1 - value**2)])
        for index in reversed(range(len(self.layers))):
            layer, given, (mean, square) = (
                self.layers[index],
                self.inputs[index],
                self.moments[index],
            )
            slope = np.vstack([given.T @ error, error.sum(axis=0)]) / len(error)
            error = (error @ layer[:-1].T) * (given > 0)
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            layer -= RATE * mean / (np.sqrt(square) + 1e-6)


def search(roots: tictactoe.Batch, network: Network) -> tuple[Floats, Floats]:
    """Grows a tree from each root. Returns the share of each action's visits, and the value."""
    size, every = GAMES * (SIMULATIONS + 1), np.arange(GAMES)
    # A node is a slot of this batch. The roots come first, and then those of each simulation.
    nodes = roots[np.arange(size) % GAMES]
    priors, visits, sums = np.zeros((3, size, CELLS), np.float32)
    children, is_legal = np.full((size, CELLS), -1), np.zeros((size, CELLS), bool)
    observations, is_legal[every] = roots.observe()
    priors[every] = 0.75 * network(observations, is_legal[every])[0] + 0.25 / CELLS

    for simulation in range(1, SIMULATIONS + 1):
        at, actions, path = every.copy(), np.zeros(GAMES, int), []
        going = every
        while len(going):
            here = at[going]
            seen = visits[here]
            bonus = priors[here] * np.sqrt(seen.sum(axis=1, keepdims=True) + 1) / (1 + seen)
            scores = sums[here] / np.maximum(seen, 1) + EXPLORATION * bonus
            actions[going] = np.where(is_legal[here], scores, -np.inf).argmax(axis=1)
            path.append((going, here, actions[going]))
            below = children[here, actions[going]]
            going = going[below >= 0]
            at[going] = below[below >= 0]

        leaves, new = nodes[at], every + simulation * GAMES
        observations, is_legal[new], rewards, endings = leaves.step(actions, restart=False)
        nodes[new] = leaves
        children[at, actions] = np.where(endings, -1, new)
        priors[new], values = network(observations, is_legal[new])
        # A value is for the side to move, so it changes sign at each step back.
        values = np.where(endings, rewards, -values)
        for games, parents, taken in reversed(path):
            visits[parents, taken] += 1
            sums[parents, taken] += values[games]
            values[games] *= -1
    return visits[every] / np.float32(SIMULATIONS), sums[every].sum(axis=1) / SIMULATIONS


def exam() -> tuple[Planes, Flags, Flags]:
    """Positions of random games in which the move matters, with the moves proved best."""
    batch, bot = tictactoe.Batch(GAME, 200), tictactoe.Bot("random", seed=1)
    seen = [batch.step(bot.choose_batch(batch))[:2] for _ in range(CELLS)]
    observations, masks = (np.concatenate(part) for part in zip(*seen, strict=True))
    best = tictactoe.analyze_batch(GAME, observations, megabytes=1).best
    matters = (best != masks).any(axis=1)
    return observations[matters], masks[matters], best[matters]


def train(steps: int) -> dict[int, float]:
    """Returns the share of the network's own moves that are best, after each so many moves."""
    network, batch, grades = Network(), tictactoe.Batch(GAME, GAMES), {}
    questions, legal, best = exam()
    planes = np.zeros((MEMORY, CELLS, 2), np.int8)
    policies, values = np.zeros((MEMORY, CELLS), np.float32), np.zeros(MEMORY, np.float32)
    observations, masks = batch.reset()
    for step in range(steps + 1):
        if step % 20 == 0:
            answers = network(questions, legal)[0].argmax(axis=1)
            grades[step * GAMES] = grade = float(best[np.arange(len(best)), answers].mean())
            print(f"{step * GAMES:>9,} moves: {grade:.1%} proved best")
        places = (step * GAMES + np.arange(GAMES)) % MEMORY
        planes[places] = observations.reshape(GAMES, CELLS, 2)
        policies[places], values[places] = search(batch, network)
        weights = np.where(rng.random((GAMES, 1)) < RANDOM_MOVES, masks, policies[places])
        observations, masks, _, _ = batch.step(
            (weights / rng.exponential(size=masks.shape)).argmax(axis=1)
        )
        for turned in symmetries:
            picked = rng.integers(min((step + 1) * GAMES, MEMORY), size=LESSON)
            network.learn(planes[picked][:, turned], policies[picked][:, turned], values[picked])
    return grades


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=600)
    grades = train(parser.parse_args().steps)

    figure = Figure(figsize=(6, 3.5), layout="constrained")
    axes = figure.add_subplot(xlabel="moves of self-play", ylabel="share of moves proved best")
    axes.plot(list(grades), list(grades.values()))
    figure.savefig("best_moves.png")
