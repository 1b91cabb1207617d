"""Registers the Gymnasium environment, for `gymnasium.make("tictactoe.envs:tictactoe/Solo-v0")`."""

import gymnasium

from ._gymnasium import ENTRY_POINT, ID

gymnasium.register(ID, ENTRY_POINT)
