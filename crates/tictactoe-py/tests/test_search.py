import _thread
import math
import pickle
import signal
import threading

import numpy as np
import pytest

import tictactoe
from tictactoe import Bot, Game, analyze, estimate, review, solve


def test_analysis_and_solutions():
    analysis = analyze("X.O/.O./..X")
    assert (analysis.value, analysis.plies, analysis.best) == ("win", 3, ["7"])
    assert analysis.moves[3].reasons == ["block", "fork"]
    assert pickle.loads(pickle.dumps(analysis)) == analysis
    assert solve(Game("4,4,4")).value == "draw"
    assert solve(Game("gomoku"), nodes=100).value == "unknown"
    assert solve("XXX/OO./...").value is None


def test_an_estimate_is_only_for_five_in_a_row():
    found = estimate(Game("renju", moves=["h8", "h9"]), lines=3, nodes=5000)
    assert (len(found.lines), found.lines[0].move) == (3, found.move)
    assert 0 < found.win_chance < 1
    assert estimate(Game()) is None


def test_a_review_finds_the_losing_move():
    found = review(Game(moves=list("5219734")))
    assert (found.outcome, found.turning_point, found.turning_point_proved) == ("X", 2, True)
    assert (found.moves[1].value, found.moves[1].better) == ("loss", ["1", "3", "7", "9"])


def test_one_seed_is_one_game(name):
    def moves():
        game, bot = Game(name), Bot("easy", seed=np.uint64(5))
        while move := bot.choose(game):
            game.play(move)
        return game.moves

    assert moves() == moves()
    assert Bot("hard").choices(".X./.../...") == {"1": 0.5, "3": 0.5}


@pytest.mark.parametrize(
    "search",
    [
        lambda: solve(Game("12,12,6"), seconds=math.inf),
        lambda: estimate(Game("renju", moves=["a1", "h8", "o1"]), seconds=math.inf),
        lambda: Bot("master", seconds=math.inf).choose(Game("renju", moves=["a1", "h8", "o1"])),
        lambda: tictactoe.analyze_batch("12,12,6", np.zeros((99, 12, 12, 2)), seconds=math.inf),
    ],
)
def test_an_endless_search_lets_other_threads_run_and_stops_on_ctrl_c(search):
    # A process that was started in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        search()


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: analyze("gomoku"), ValueError, "write Game"),
        (lambda: analyze(5), TypeError, "a Game or a str"),
        (lambda: solve(Game(), time=1), TypeError, "seconds, nodes"),
        (lambda: solve(Game(), seconds=math.nan), ValueError, "0 or more"),
        (lambda: solve(Game(), nodes=-1), ValueError, "nodes must be from 0"),
        (lambda: solve(Game(), nodes=1.5), TypeError, "an int"),
        (lambda: solve(Game(), threads=0), ValueError, "1 to 256"),
        (lambda: Bot("best"), ValueError, "expected one of"),
        (lambda: Bot("rules").choose(Game("gomoku")), ValueError, "rules"),
    ],
)
def test_bad_arguments_are_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
