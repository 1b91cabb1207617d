import copy
import pickle
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from tictactoe import Bot, Game, IllegalMoveError


def played(name, moves=7, **options):
    game, bot = Game(name, **options), Bot("random", seed=3)
    while game.turn and len(game.moves) < moves:
        game.play(bot.choose(game))
    return game


def test_a_game_is_played_and_taken_back():
    game = Game(moves=["1", "4", "2", "5"])
    assert (game.turn, game.legal_moves) == ("X", ["3", "6", "7", "8", "9"])
    game.play("3")
    assert (game.turn, game.outcome, game.board.winning_lines) == (None, "X", [["1", "2", "3"]])
    assert game.undo() == "3"
    game.reset()
    assert game == Game()
    assert game.undo() is None


def test_actions_and_observations_agree_with_names_and_marks(name, rng):
    game = Game(name)
    while game.turn:
        planes, mask = game.observe()
        own = np.array(game.board.marks) == game.turn
        other = np.array([mark not in (None, game.turn) for mark in game.board.marks])
        assert planes[..., :2].reshape(-1, 2).T.tolist() == [own.tolist(), other.tolist()]
        swapped = [1, 0, *range(2, planes.shape[-1])]
        assert np.array_equal(game.observe("X")[0], game.observe("O")[0][..., swapped])
        actions = np.flatnonzero(mask)
        assert [game.move_of(action) for action in actions] == game.legal_moves
        assert [game.action_of(move) for move in game.legal_moves] == actions.tolist()
        game.step(rng.choice(actions))
    assert not game.observe()[1].any()


@pytest.mark.parametrize("rows", ["top", "bottom"])
def test_games_copy_pickle_and_save(name, rows):
    game = played(name, rows=rows)
    copies = [game.copy(), copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))]
    for other in [*copies, eval(repr(game))]:
        assert other == game
        other.undo()
        assert other != game
    assert Game(**game.to_dict()).board.position == game.board.position


def test_a_stored_pickle_and_the_other_saves_open():
    stored = (Path(__file__).parent / "samples" / "game-v1.pickle").read_bytes()
    assert pickle.loads(stored) == Game("renju", moves=["h8", "a1"], rows="bottom")
    rust = Game(start="4,2,3 ..../....", moves=["b1"])
    assert rust.to_dict() == {"game": "4,2,3", "position": "..../....", "moves": ["b1"]}


def test_positions_are_read_as_people_write_them():
    assert Game(position="[['X','',''],['','O',''],['','','']]").board.position == "X../.O./..."
    assert Game(first="O").turn == "O"
    assert Game("renju", position="(;GM[4];B[hh];W[aa])", rows="bottom").moves == ["h8", "a15"]
    with pytest.warns(UserWarning, match="O to move"):
        assert Game(position="# I think it is O to move\nX..\n.O.\n...").turn == "X"


def test_a_forbidden_point_is_named_and_refused():
    game = Game("renju", moves=["g8", "a1", "i8", "c1", "h7", "e1", "h9", "o15"])
    assert game.board.forbidden == {"h8": "double-three"}
    with pytest.raises(IllegalMoveError, match="forbidden"):
        game.play("h8")


def test_a_game_draws_itself(name):
    game = played(name)
    drawing = ElementTree.fromstring(game._repr_svg_())
    assert len(drawing.findall("{*}g")) == len(game.board.cells)
    assert str(Game("4,2,3", moves=["b1"])) == "   a b c d\n 1 . X . .\n 2 . . . .\nO to move"


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda _: Game("chess"), ValueError, "a game is"),
        (lambda _: Game("X../.O./..."), ValueError, "position="),
        (lambda _: Game("99,99,5"), ValueError, "20"),
        (lambda _: Game("renju", first="O"), ValueError, "always starts"),
        (lambda _: Game(position="XXX/XXX/..."), ValueError, "X"),
        (lambda _: Game(position="." * 10**6), ValueError, "at most"),
        (lambda _: Game(position=".../.../...", first="O"), ValueError, "only one"),
        (lambda _: Game(moves="15"), TypeError, "list of names"),
        (lambda _: Game(moves=["5", "5"]), IllegalMoveError, "move 2"),
        (lambda game: game.play(4), TypeError, "step takes"),
        (lambda game: game.play("z99"), ValueError, "1 to 9"),
        (lambda game: game.step(4), IllegalMoveError, "action 4"),
        (lambda game: game.step(-1), ValueError, "0 to 8"),
        (lambda game: game.step(2**80), ValueError, "0 to 8"),
        (lambda game: game.step(1.0), TypeError, "not float"),
        (lambda game: game.observe("Z"), ValueError, "mark"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(call, error, message):
    game = Game(moves=["5"])
    with pytest.raises(error, match=message):
        call(game)
    assert game.moves == ["5"]
