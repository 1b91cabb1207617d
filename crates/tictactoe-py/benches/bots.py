"""What a batched opponent costs, beside a step and beside Rust: `cargo xtask opponents`.

A figure is the best of several samples, with the sides taking turns.
"""

import json
import subprocess
import time
from collections.abc import Callable

from tictactoe import Batch, Bot

SAMPLES, OPENING = 21, 4
RUST = ["cargo", "bench", "--quiet", "--package", "tictactoe-bench", "--bench", "moves"]

Timer = Callable[[], float]


def opened(name: str, count: int) -> Batch:
    batch, bot = Batch(name, count), Bot("random", seed=0)
    for _ in range(OPENING):
        batch.step(bot.choose_batch(batch))
    return batch


def timed(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def compare(name: str, level: str, batch: Batch, beside: str, other: Timer) -> None:
    bot = Bot(level, seed=0)
    samples = [(timed(bot.choose_batch, batch), other()) for _ in range(SAMPLES)]
    ours, theirs = (1e9 * min(times) / len(batch) for times in zip(*samples, strict=True))
    print(f"| {name} | {level} | {ours:,.0f} | {beside} | {theirs:,.0f} | {ours / theirs:.2f} |")


def beside_a_step(name: str) -> None:
    batch = opened(name, 4096)
    actions, every = Bot("random").choose_batch(batch), list(range(len(batch)))
    compare(name, "random", batch, "a step", lambda: timed(batch[every].step, actions))


def beside_rust(name: str, level: str, count: int, rust: subprocess.Popen[str]) -> None:
    batch = opened(name, count)
    saves = json.dumps([{"game": name, "moves": batch[index].moves} for index in range(count)])

    def in_rust() -> float:
        assert rust.stdin
        assert rust.stdout
        print(level, saves, file=rust.stdin, flush=True)
        return float(rust.stdout.readline())

    compare(name, level, batch, "Rust", in_rust)


def main() -> None:
    print("| Game | Level | Nanoseconds a game | Beside | Its nanoseconds | Ratio |")
    print("|---|---|--:|---|--:|--:|")
    for name in ["tictactoe", "gomoku", "ultimate"]:
        beside_a_step(name)
    with subprocess.Popen(RUST, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as rust:
        for name, level, count in [
            ("tictactoe", "easy", 16384),
            ("tictactoe", "hard", 16384),
            ("4,4,4", "normal", 4096),
            ("gomoku", "easy", 4096),
            ("gomoku", "normal", 1024),
            ("gomoku", "expert", 64),
            ("ultimate", "hard", 32),
        ]:
            beside_rust(name, level, count, rust)


if __name__ == "__main__":
    main()
