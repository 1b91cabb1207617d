"""Master against OpenSpiel's Monte Carlo bot at ultimate: `cargo xtask opponents`.

Its bot counts playouts and not time, so ours is given the mean time that its moves have taken.
"""

import time

import pyspiel

from tictactoe import Bot, Game

GAMES, PLAYOUTS, EXPLORATION, MEGABYTES = 100, 1000, 2**0.5, 1000


def split(action: int) -> list[int]:
    """The small board of one of our actions, and its place there."""
    row, column = divmod(action, 9)
    return [row // 3 * 3 + column // 3, row % 3 * 3 + column % 3]


def play(seed: int, times: dict[bool, list[float]]) -> float:
    """Our points in one game. The times of our moves go under True, and its under False."""
    rules = pyspiel.load_game("ultimate_tic_tac_toe")
    playout = pyspiel.RandomRolloutEvaluator(1, seed)
    peer = pyspiel.MCTSBot(rules, playout, EXPLORATION, PLAYOUTS, MEGABYTES, True, seed, False)
    game, state, ours = Game("ultimate"), rules.new_initial_state(), "XO"[seed % 2]
    while game.turn:
        is_ours, start = game.turn == ours, time.perf_counter()
        # There a choice of small board is an action of its own.
        parts: slice[int, int, None] = slice(
            0 if len(game.board.allowed_boards) > 1 or _asks_for_board(game) else 1, 2
        )
        if is_ours:
            seconds = sum(times[False]) / len(times[False])
            action = game.action_of(Bot("master", seed=seed, seconds=seconds).choose(game) or "")
            for part in split(action)[parts]:
                state.apply_action(part)
        else:
            chosen = []
            for _ in range(2)[parts]:
                chosen.append(peer.step(state))
                state.apply_action(chosen[-1])
            legal = map(game.action_of, game.legal_moves)
            action = next(it for it in legal if split(it)[parts] == chosen)
        times[is_ours].append(time.perf_counter() - start)
        game.step(action)
    return 0.5 if game.outcome == "draw" else float(game.outcome == ours)


def _asks_for_board(game: Game) -> bool:
    """Whether the last move sent the mover to a closed board."""
    return game.board.small_boards[split(game.action_of(game.moves[-1]))[1]] is not None


def main() -> None:
    times: dict[bool, list[float]] = {True: [], False: []}
    # In the first game its bot starts, which gives ours a time.
    points = [play(seed, times) for seed in range(1, GAMES + 1)]
    ours, theirs = (1000 * sum(times[side]) / len(times[side]) for side in (True, False))
    print("| Won | Drawn | Lost | Points | Our mean move | Its mean move |")
    print("|--:|--:|--:|--:|--:|--:|")
    counts = " | ".join(str(points.count(result)) for result in (1, 0.5, 0))
    print(f"| {counts} | {sum(points) / GAMES:.1%} | {ours:.0f} ms | {theirs:.0f} ms |")


if __name__ == "__main__":
    main()
