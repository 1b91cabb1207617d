import re
import subprocess
import sys
from pathlib import Path

import pytest

CRATE = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "../../docs/python.md"])
def test_the_code_in_the_manual_runs(page):
    blocks = re.findall(r"```python\n(.*?)```", (CRATE / page).read_text("utf-8"), re.DOTALL)
    assert blocks
    exec("\n".join(blocks), {})


def test_the_example_learns(tmp_path):
    command = [sys.executable, CRATE / "examples" / "q_learning.py", "--steps", "200"]
    output = subprocess.check_output(command, cwd=tmp_path, text=True)
    grades = [float(grade) for grade in re.findall(r"exploitability ([\d.]+)", output)]
    assert grades[-1] < grades[0] / 2
    assert (tmp_path / "exploitability.png").stat().st_size > 0


def test_the_example_of_tree_search_learns(tmp_path):
    command = [sys.executable, CRATE / "examples" / "alpha_zero.py", "--steps", "40"]
    output = subprocess.check_output(command, cwd=tmp_path, text=True)
    grades = [float(grade) for grade in re.findall(r"([\d.]+)% proved best", output)]
    assert grades[-1] > grades[0] + 10
    assert (tmp_path / "best_moves.png").stat().st_size > 0
