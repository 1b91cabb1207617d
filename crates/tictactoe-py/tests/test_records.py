"""Game records."""

import pytest

from tictactoe import Game, IllegalMoveError, Record, read_records

SGF = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[renju]PB[흑]RE[W+R]XY[z];B[hh]C[Hm]\n(;W[ih])\n(;W[ig]))\n"


def test_a_record_is_read_whole_from_a_path_or_bytes(tmp_path):
    (tmp_path / "a.sgf").write_text(SGF * 2, encoding="utf-16")
    first, second = read_records(tmp_path / "a.sgf")
    assert first == second == next(read_records(SGF.encode()))
    assert first.game == Game("renju", moves=["h8", "i8"])
    assert (first.player("X"), first.result, first.ending) == ("흑", "O", "resignation")
    assert [first.move_at(node) for node in first.children(1)] == ["i8", "i7"]
    assert (first.comment(1), first.values(0, "XY"), first.write()) == ("Hm", ["z"], SGF)
    with pytest.warns(UserWarning, match="variations"):
        assert first.write("moves") == "h8 i8 0-1 # game=renju\n"


def test_a_record_is_built_and_reads_back():
    record = Record(Game("caro", moves=["h8"]))
    record.set_player("O", "a]b")
    record.set_date("2020-01-01")
    record.set_result("X", "time")
    record.set_comment(record.add_move(0, "a1"), "No")
    with pytest.raises(IllegalMoveError):
        record.add_move(1, "h8")
    (again,) = read_records(record.write().encode())
    assert (again.player("O"), again.date, again.ending) == ("a]b", "2020-01-01", "time")
    assert (again.game_at(2).moves, again.comment(2)) == (["a1"], "No")


def test_a_damaged_game_raises_and_the_rest_follow():
    records = read_records(b"(;RU[caro])\n(;B[hh])", game="renju")
    with pytest.raises(ValueError, match="line 1: this is a game of caro"):
        next(records)
    assert [record.game.moves for record in records] == [["h8"]]
    with pytest.raises(FileNotFoundError, match="nowhere"):
        read_records("nowhere")
