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


def test_ultimate_has_the_same_rules(rng):
    """There a move is a place in a small board, after the choice of that board where it is free."""

    def sequels(state, board):
        if board is None:
            return {
                k: v
                for it in state.legal_actions()
                for k, v in sequels(state.child(it), it).items()
            }
        first = board // 3 * 27 + board % 3 * 3
        return {first + it // 3 * 9 + it % 3: (state.child(it), it) for it in state.legal_actions()}

    peer = pyspiel.load_game("ultimate_tic_tac_toe")
    for _ in range(100):
        game, state, board = Game("ultimate"), peer.new_initial_state(), None
        while not state.is_terminal():
            theirs = sequels(state, board)
            assert np.flatnonzero(game.observe()[1]).tolist() == sorted(theirs)
            action = rng.choice(sorted(theirs))
            game.step(action)
            state, place = theirs[action]
            board = None if game.board.small_boards[place] else place
        assert game.outcome == {1: "X", 0: "draw", -1: "O"}[state.returns()[0]]


def test_exploitability_has_the_same_meaning():
    peer = pyspiel.load_game("tic_tac_toe")
    theirs = pyspiel.exploitability(peer, pyspiel.UniformRandomPolicy(peer))
    assert exploitability(positions()[1]) == pytest.approx(theirs)
