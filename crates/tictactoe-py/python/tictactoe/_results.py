"""The plain data that calls return. The native module fills in each class's fields in order.

A later version may add fields, so only reading them is promised. Pickles name this module.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypedDict

import numpy as np
from numpy.typing import NDArray

Mark = Literal["X", "O"]
Outcome = Literal["X", "O", "draw"]
Ending = Literal["board", "resignation", "time", "forfeit", "forbidden-move", "unstated"]
Value = Literal["win", "draw", "loss", "unknown"]


class IllegalMoveError(ValueError):
    """The rules forbid a move. The game is as it was."""

    __module__ = "tictactoe"


class Limits(TypedDict, total=False):
    """The keyword arguments that bound a search."""

    seconds: float | None
    nodes: int | None
    megabytes: int | None
    threads: int | None


class Save(TypedDict):
    """A game as plain data, the same as JavaScript's."""

    game: str
    position: str
    moves: list[str]


@dataclass(frozen=True)
class Board:
    """A position. Its cells and marks are in reading order from the top left."""

    game: str
    position: str
    columns: int
    rows: int
    k: int
    cells: list[str]
    marks: list[Mark | None]
    turn: Mark | None
    outcome: Outcome | None
    winning_lines: list[list[str]]
    forbidden: dict[str, str]
    """The points that the side to move may not play, with the reason for each."""
    stones: bool
    """Whether it is five in a row, where X is a black stone and O a white one."""
    block_side: int | None = None
    """The side of ultimate's small boards, or of Qubic's layers."""
    next_to_vanish: Sequence[str] = ()
    """In vanishing, the oldest mark of each side that has three, with the side to move's first."""
    small_boards: Sequence[Outcome | None] = ()
    """In ultimate, how each small board ended."""
    allowed_boards: Sequence[int] = ()
    """In ultimate, the indices of those in which the side to move may play."""


@dataclass(frozen=True)
class MoveAnalysis:
    """What a move is worth to the side that plays it. Its plies include the move itself."""

    move: str
    value: Value
    plies: int | None
    reasons: list[str]
    rank: int
    """0 for the most promising moves, 1 for the next, and so on."""


@dataclass(frozen=True)
class Analysis:
    """What is proved, for the side to move. A finished game has no value."""

    value: Value | None
    plies: int | None
    best: list[str]
    moves: list[MoveAnalysis]
    best_complete: bool = False
    """False if a limit came first, so that `best` may have only some of the best moves."""


@dataclass(frozen=True)
class Solution:
    """A position's value, one move that keeps it, and the positions visited."""

    value: Value | None
    move: str | None
    nodes: int


@dataclass(frozen=True)
class Line:
    """A move as the engine sees it, with the replies that it expects."""

    move: str
    win_chance: float
    variation: list[str]


@dataclass(frozen=True)
class Estimate:
    """The engine's best move, and all the lines that were asked for. It is never a proof."""

    move: str
    win_chance: float
    variation: list[str]
    depth: int
    lines: list[Line]


@dataclass(frozen=True)
class MoveReview:
    """One move, as the side that played it sees it."""

    move: str
    mark: Mark
    before: Value
    """What the position before it is proved to be worth."""
    value: Value
    plies: int | None
    reasons: list[str]
    win_chance: float | None
    better: list[str]
    """If it was a mistake, moves to play instead."""
    better_proved: bool
    better_line: list[str]
    threat: list[str]
    """If this is the move from which the loss is proved, the opponent's win."""


@dataclass(frozen=True)
class Review:
    """A game, move by move."""

    outcome: Outcome | None
    turning_point: int | None
    """The number, from 1, of the move that decided it."""
    turning_point_proved: bool
    moves: list[MoveReview]


@dataclass(frozen=True)
class BatchAnalysis:
    """Values are 1, 0 or -1 for the side to move, and NaN where illegal or not proved."""

    values: NDArray[np.float32]
    best: NDArray[np.bool_]
    action_values: NDArray[np.float32]
    best_complete: NDArray[np.bool_]
    """For each position, false if a limit came first, so that `best` may lack some actions."""


class Odds(NamedTuple):
    """The probability of each way that a game can end."""

    x: float
    draw: float
    o: float
