"""Short memory and forks, each in a process of its own."""

import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs fork and a memory limit")


def output(script):
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert run.returncode == 0, run.stderr
    return run.stdout.decode().split()


def test_short_memory_raises():
    script = """
import os, resource, tictactoe
batch = tictactoe.Batch("20,20,5", 262144)
size = int(open("/proc/self/statm").read().split()[0]) * os.sysconf("SC_PAGE_SIZE")
resource.setrlimit(resource.RLIMIT_AS, (size + 10**8,) * 2)
for work in batch.reset, lambda: tictactoe.Batch("20,20,5", 262144):
    try:
        work()
    except MemoryError:
        print("refused")
"""
    assert output("import numpy\n" + script) == ["refused"] * 2


def test_a_bot_that_was_searching_plays_in_the_child_of_a_fork():
    script = """
import os, threading, time, tictactoe
bot = tictactoe.Bot("master", seed=1, seconds=2)
threading.Thread(target=bot.choose, args=[tictactoe.Game("renju", moves=["h8", "i9"])]).start()
time.sleep(0.3)
if os.fork() == 0:
    print(bot.choose("XX./OO./..."), flush=True)
    os._exit(0)
os.wait()
"""
    assert output(script) == ["3"]
