"""Tic-tac-toe, m,n,k-games and five in a row: fast environments, exact solvers and an engine."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal

from ._native import (
    Batch,
    Bot,
    Game,
    Record,
    analyze,
    analyze_batch,
    estimate,
    estimate_batch,
    exploitability,
    odds,
    positions,
    read_records,
    review,
    solve,
    symmetries,
)
from ._results import (
    Analysis,
    BatchAnalysis,
    Board,
    Ending,
    Estimate,
    IllegalMoveError,
    Limits,
    Line,
    Mark,
    MoveAnalysis,
    MoveReview,
    Odds,
    Outcome,
    Review,
    Save,
    Solution,
    Value,
)

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._gymnasium import Opponent, SoloEnv
    from ._pettingzoo import TwoPlayerEnv

__all__ = [
    "Analysis",
    "Batch",
    "BatchAnalysis",
    "Board",
    "Bot",
    "Ending",
    "Estimate",
    "Game",
    "IllegalMoveError",
    "Limits",
    "Line",
    "Mark",
    "MoveAnalysis",
    "MoveReview",
    "Odds",
    "Outcome",
    "Record",
    "Review",
    "Save",
    "Solution",
    "Value",
    "analyze",
    "analyze_batch",
    "env",
    "estimate",
    "estimate_batch",
    "exploitability",
    "gym_env",
    "odds",
    "positions",
    "read_records",
    "review",
    "solve",
    "symmetries",
]


def env(
    game: str = "tictactoe", *, render_mode: str | None = None, screen_height: int | None = 1000
) -> TwoPlayerEnv:
    """A PettingZoo environment, in which `player_1` is X and `player_2` is O."""
    with _needs("pettingzoo"):
        from ._pettingzoo import TwoPlayerEnv
    return TwoPlayerEnv(game, render_mode, screen_height)


def gym_env(
    game: str = "tictactoe",
    *,
    opponent: Opponent = "normal",
    mark: Mark | Literal["random"] = "X",
    position: str | None = None,
    render_mode: str | None = None,
    **limits: Unpack[Limits],
) -> SoloEnv:
    """A Gymnasium environment, in which the agent plays `mark` against an opponent."""
    with _needs("gymnasium"):
        from ._gymnasium import make
    return make(
        game=game,
        opponent=opponent,
        mark=mark,
        position=position,
        render_mode=render_mode,
        **limits,
    )


@contextmanager
def _needs(extra: str) -> Iterator[None]:
    """Says what to install, if an optional library is missing."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = f"this environment needs {extra}: pip install {extra}"
        raise ModuleNotFoundError(message, name=error.name) from error
