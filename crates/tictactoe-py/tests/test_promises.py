"""Programs written against each release. If one fails, mend the package: only a break that
CHANGELOG.md lists may change them."""

import runpy
from pathlib import Path

import pytest


@pytest.mark.parametrize("release", ["3975241"])
def test_a_released_program_runs(release):
    runpy.run_path(str(Path(__file__).parent / "released" / f"{release}.py"))
