import numpy as np
import pytest

GAMES = ["tictactoe", "4,3,3", "gomoku", "renju", "caro:9", "terni", "terni-slide"]
GAMES += ["misere", "vanishing", "ultimate", "qubic"]


@pytest.fixture(params=GAMES)
def name(request):
    return request.param


@pytest.fixture
def rng():
    return np.random.default_rng(1)
