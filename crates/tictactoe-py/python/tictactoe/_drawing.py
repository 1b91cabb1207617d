"""A game as text, as SVG for a notebook, and as pixels."""

import numpy as np
from numpy.typing import NDArray

from ._native import Game
from ._results import Board

RENDER_MODES = ["ansi", "human", "rgb_array"]

_PAPER, _WOOD, _RULE = (250, 248, 243), (222, 184, 122), (120, 110, 95)
_INKS = {"X": (28, 90, 166), "O": (190, 70, 30)}
_ALLOWED = (214, 240, 220)
_CLOSED = {"X": (190, 210, 240), "O": (245, 205, 185), "draw": (205, 205, 205)}
_STONES = {"X": (25, 25, 25), "O": (250, 250, 250)}


def check_mode(mode: str | None) -> str | None:
    """An environment's `render_mode`, if it is one."""
    if mode is not None and mode not in RENDER_MODES:
        raise ValueError(f"render_mode must be None or one of {RENDER_MODES}, not {mode!r}")
    return mode


def render(game: Game, mode: str | None, height: int) -> str | NDArray[np.uint8] | None:
    """What an environment's `render` returns. The mode "human" prints."""
    if mode == "human":
        print(game, end="\n\n")
    elif mode is not None:
        return text(game) if mode == "ansi" else pixels(game.board, height)
    return None


def text(game: Game) -> str:
    """The board with its labels, and the side to move or the result."""
    board = game.board
    columns, rows = _labels(board)
    lines = ["   " + " ".join(columns)] if columns else []
    for row in range(board.rows):
        marks = board.marks[row * board.columns : (row + 1) * board.columns]
        label = f"{rows[row]:>2} " if rows else ""
        lines.append(label + " ".join(mark or "." for mark in marks))
    if board.turn and board.next_to_vanish:
        lines.append(f"Vanishing: {', '.join(board.next_to_vanish)}")
    if board.allowed_boards:
        lines.append(f"Allowed boards: {' '.join(str(it + 1) for it in board.allowed_boards)}")
    return "\n".join([*lines, _status(board)])


def svg(game: Game) -> str:
    """The board, at one unit a cell. The last move and any winning line are highlighted."""
    board = game.board
    columns, rows = _labels(board)
    lit = {cell for line in board.winning_lines for cell in line}
    lit.update(move.split("-")[-1] for move in game.moves[-1:])
    parts = [_text(x + 0.5, -0.35, label) for x, label in enumerate(columns)]
    parts += [_text(-0.4, y + 0.5, label) for y, label in enumerate(rows)]
    for index, (name, mark) in enumerate(zip(board.cells, board.marks, strict=True)):
        y, x = divmod(index, board.columns)
        fill = (255, 226, 120) if name in lit else _ground(board, index)
        shape = f'<rect width="1" height="1" fill="rgb{fill}" stroke="rgb{_RULE}"/>'
        circle = '<circle cx=".5" cy=".5"'
        if mark and board.stones:
            shape += f'{circle} r=".42" fill="rgb{_STONES[mark]}" stroke="black"/>'
        elif mark:
            shape += '<path d="M.25.25l.5.5m0-.5l-.5.5"' if mark == "X" else f'{circle} r=".28"'
            shape += f' fill="none" stroke="rgb{_INKS[mark]}" stroke-width=".1"/>'
        elif not columns:
            shape += _text(0.5, 0.5, name)
        parts.append(f'<g transform="translate({x} {y})">{shape}</g>')
    if side := board.block_side:
        edges = [f"M{x} 0V{board.rows}" for x in range(side, board.columns, side)]
        edges += [f"M0 {y}H{board.columns}" for y in range(side, board.rows, side)]
        parts.append(f'<path d="{"".join(edges)}" stroke="black" stroke-width=".08"/>')
    margin = 0.8 if columns else 0.1
    width, height = board.columns + margin + 0.1, board.rows + margin + 0.1
    scale = min(60, 420 / max(width, height))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{scale * width:.0f}" role="img"'
        f' height="{scale * height:.0f}" viewBox="{-margin} {-margin} {width} {height}"'
        ' stroke-width=".02" font-family="sans-serif" font-size=".4" text-anchor="middle">'
        f"<title>{board.position}: {_status(board)}</title>{''.join(parts)}</svg>"
    )


def pixels(board: Board, height: int) -> NDArray[np.uint8]:
    """The board as an RGB image of this height."""
    width = height * board.columns // board.rows
    down = (np.arange(height)[:, None] + 0.5) * board.rows / height
    across = (np.arange(width)[None, :] + 0.5) * board.columns / width
    grid = np.array([mark or "." for mark in board.marks]).reshape(board.rows, board.columns)
    marks = grid[down.astype(int), across.astype(int)]
    # Each pixel's distance from the middle of its cell.
    y, x = abs(down % 1 - 0.5), abs(across % 1 - 0.5)
    radius = np.hypot(x, y)
    shapes = {"X": (abs(x - y) < 0.07) & (radius < 0.38), "O": abs(radius - 0.28) < 0.05}

    grounds = np.array([_ground(board, index) for index in range(grid.size)], np.uint8)
    image: NDArray[np.uint8] = grounds[down.astype(int) * board.columns + across.astype(int)]
    if side := board.block_side:
        image[np.minimum(down % side, across % side) < 0.08] = _RULE
    image[np.maximum(x, y) > 0.48] = _RULE
    for mark, colour in (_STONES if board.stones else _INKS).items():
        image[(marks == mark) & (radius < 0.42 if board.stones else shapes[mark])] = colour
    return image


def _ground(board: Board, index: int) -> tuple[int, int, int]:
    """The colour of a cell, which shows what the rules depend on beside the marks."""
    small = index // 27 * 3 + index % 9 // 3
    if small in board.allowed_boards:
        return _ALLOWED
    if board.small_boards and (outcome := board.small_boards[small]):
        return _CLOSED[outcome]
    if board.cells[index] in board.next_to_vanish:
        return _CLOSED["draw"]
    return _WOOD if board.stones else _PAPER


def _labels(board: Board) -> tuple[list[str], list[str]]:
    """The letters of the columns and the numbers of the rows. A board of cells 1 to 9 has none."""
    if board.cells[0].isdigit():
        return [], []
    top, left = board.cells[: board.columns], board.cells[:: board.columns]
    return [cell[0] for cell in top], [cell[1:] for cell in left]


def _status(board: Board) -> str:
    if board.outcome is None:
        return f"{board.turn} to move"
    return "A draw" if board.outcome == "draw" else f"{board.outcome} wins"


def _text(x: float, y: float, label: str) -> str:
    return f'<text x="{x}" y="{y + 0.14:.2f}" fill="gray">{label}</text>'
