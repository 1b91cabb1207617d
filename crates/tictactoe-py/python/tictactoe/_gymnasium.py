"""The Gymnasium environment: one side of a game, against an opponent."""

from collections.abc import Callable
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium.envs.registration import EnvSpec
from numpy.typing import NDArray

from . import _drawing
from ._native import Bot, Game
from ._results import IllegalMoveError, Mark

ID, ENTRY_POINT = "tictactoe/Solo-v0", f"{__name__}:SoloEnv"
_SCREEN_HEIGHT = 600

Opponent = str | Bot | Callable[[NDArray[np.int8], NDArray[np.bool_]], SupportsIndex]
"""A level, a bot, or a function from an observation and a mask to an action."""


class SoloEnv(gymnasium.Env[NDArray[np.int8], SupportsIndex]):
    """A win gives 1, and a loss or an illegal action -1. The info holds the `action_mask`."""

    metadata = {"render_modes": _drawing.RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str = "tictactoe",
        opponent: Opponent = "normal",
        mark: str = "X",
        position: str | None = None,
        render_mode: str | None = None,
        **limits: Any,
    ) -> None:
        if mark not in ("X", "O", "random"):
            raise ValueError(f"mark must be 'X', 'O' or 'random', not {mark!r}")
        self.game = Game(game, position=position)
        """The game so far, for `analyze` or `review`. Change it only through the environment."""
        self.mark: Mark = "O" if mark == "O" else "X"
        """The agent's side in this episode."""
        if self.game.outcome:
            raise ValueError("the game is over at that position")
        if isinstance(opponent, str):
            # So that a wrong level or limit is refused now.
            Bot(opponent, **limits)
            Bot(opponent, nodes=0, megabytes=1).choose(self.game)
        elif limits or not (isinstance(opponent, Bot) or callable(opponent)):
            raise TypeError("opponent must be a level with any limits, a Bot or a function")
        self._opponent, self._limits, self._draws_mark = opponent, limits, mark == "random"
        self._is_running = False
        self.render_mode = _drawing.check_mode(render_mode)
        planes, mask = self.game.observe()
        self.observation_space = gymnasium.spaces.Box(0, 1, planes.shape, np.int8)
        self.action_space = gymnasium.spaces.Discrete(len(mask))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if options:
            raise ValueError(f"this environment has no options, but was given {list(options)}")
        super().reset(seed=seed)
        self.game.reset()
        if self._draws_mark:
            self.mark = "X" if self.np_random.integers(2) else "O"
        if self.game.turn != self.mark:
            self._reply()
        if self.game.outcome:
            raise ValueError("from here, the opponent ends the game before the agent moves")
        self._is_running = True
        return self._observe()

    def step(
        self, action: SupportsIndex
    ) -> tuple[NDArray[np.int8], float, bool, bool, dict[str, Any]]:
        # After Ctrl-C in the opponent's search, it is not the agent's turn.
        if not self._is_running or self.game.turn != self.mark:
            raise gymnasium.error.ResetNeeded("the game is over or was interrupted: call reset")
        try:
            self.game.step(action)
        except IllegalMoveError:
            reward, self._is_running = -1.0, False
        else:
            self._reply()
            outcome = self.game.outcome
            reward = 0.0 if outcome in (None, "draw") else 1.0 if outcome == self.mark else -1.0
            self._is_running = outcome is None
        observation, info = self._observe()
        return observation, reward, not self._is_running, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib's MaskablePPO looks for."""
        return self.game.observe()[1]

    def render(self) -> Any:
        return _drawing.render(self.game, self.render_mode, _SCREEN_HEIGHT)

    def _reply(self) -> None:
        opponent = self._opponent
        if isinstance(opponent, str):
            # A new bot for each move keeps all randomness in `np_random`, which copies and pickles.
            opponent = Bot(opponent, seed=self.np_random.integers(2**63), **self._limits)
        if isinstance(opponent, Bot):
            if move := opponent.choose(self.game):
                self.game.play(move)
        elif not self.game.outcome:
            self.game.step(opponent(*self.game.observe()))

    def _observe(self) -> tuple[NDArray[np.int8], dict[str, Any]]:
        if self.render_mode == "human":
            self.render()
        planes, mask = self.game.observe(self.mark)
        return planes, {"action_mask": mask.view(np.int8)}


def make(**arguments: Any) -> SoloEnv:
    """An environment with a spec, from which Gymnasium's tools can make more."""
    env = SoloEnv(**arguments)
    env.spec = EnvSpec(ID, ENTRY_POINT, kwargs=arguments)
    return env
