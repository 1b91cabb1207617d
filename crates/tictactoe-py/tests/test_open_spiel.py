"""The rules and results, beside those of an independent implementation."""

import numpy as np
import pyspiel
import pytest

from tictactoe import Game, exploitability, positions


@pytest.mark.parametrize(
    ("ours", "theirs", "games"),
    [
        ("tictactoe", "tic_tac_toe", 500),
        ("4,4,3", "mnk(m=4,n=4,k=3)", 200),
        ("7,5,4", "mnk(m=7,n=5,k=4)", 200),
        ("6,6,5", "mnk(m=6,n=6,k=5)", 200),
        ("gomoku", "gomoku", 100),
        ("gomoku:9", "gomoku(size=9)", 100),
    ],
)
def test_random_games_go_the_same_way(ours, theirs, games, rng):
    peer = pyspiel.load_game(theirs)
    for _ in range(games):
        game, state = Game(ours), peer.new_initial_state()
        while not state.is_terminal():
            actions = state.legal_actions()
            assert np.flatnonzero(game.observe()[1]).tolist() == actions
            assert game.turn == "XO"[state.current_player()]
            action = actions[rng.integers(len(actions))]
            game.step(action)
            state.apply_action(action)
        assert game.outcome == {1: "X", 0: "draw", -1: "O"}[state.returns()[0]]


def test_exploitability_has_the_same_meaning():
    peer = pyspiel.load_game("tic_tac_toe")
    theirs = pyspiel.exploitability(peer, pyspiel.UniformRandomPolicy(peer))
    assert exploitability(positions()[1]) == pytest.approx(theirs)
