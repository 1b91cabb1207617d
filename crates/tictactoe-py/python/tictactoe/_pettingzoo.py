"""The PettingZoo environment. On 3×3 it behaves as `tictactoe_v3.env()` does."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import _drawing
from ._native import Game
from ._results import IllegalMoveError, Mark

_MARKS: dict[str, Mark] = {"player_1": "X", "player_2": "O"}
_OPPONENTS = {"player_1": "player_2", "player_2": "player_1"}


class TwoPlayerEnv(AECEnv[str, dict[str, NDArray[np.int8]], Any]):
    """Two agents take turns. A win gives 1 and -1, and an illegal action ends it with -1 and 0."""

    def __init__(self, game: str, render_mode: str | None, screen_height: int | None) -> None:
        self.game = Game(game)
        """The game so far, for `analyze` or a `Bot`. Change it only through the environment."""
        self.metadata = {
            "name": "tictactoe_v0",
            "render_modes": _drawing.RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.render_mode = _drawing.check_mode(render_mode)
        if screen_height is not None and screen_height < 1:
            raise ValueError("screen_height must be 1 or more")
        self.screen_height = screen_height or 1000
        self.possible_agents = list(_MARKS)
        planes, mask = self.game.observe()
        self.action_spaces = {agent: spaces.Discrete(len(mask)) for agent in _MARKS}
        self.observation_spaces = {agent: _space(planes.shape, mask.shape) for agent in _MARKS}
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[dict[str, NDArray[np.int8]]]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a game. Nothing in it is random, so the seed is not used."""
        self.game.reset()
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(_MARKS, 0)
        self._cumulative_rewards = dict.fromkeys(_MARKS, 0)
        self.terminations = dict.fromkeys(_MARKS, False)
        self.truncations = dict.fromkeys(_MARKS, False)
        self.infos = {agent: {} for agent in _MARKS}

    def observe(self, agent: str) -> dict[str, NDArray[np.int8]]:
        planes, mask = self.game.observe(_MARKS[agent])
        if agent != self.agent_selection:
            mask[:] = False
        elif self.game.outcome:
            # `tictactoe_v3` goes on showing the empty cells, and some loops sample from them.
            empty = (planes[:, :, 0] == planes[:, :, 1]).ravel()
            mask[: len(empty)] = empty
        return {"observation": planes, "action_mask": mask.view(np.int8)}

    def step(self, action: Any) -> None:
        if not self.agents:
            raise RuntimeError("the game is over: call reset")
        agent = self.agent_selection
        if self.terminations[agent]:
            return self._was_dead_step(action)
        try:
            self.game.step(action)
        except IllegalMoveError:
            self._end(agent, -1, 0)
            self.truncations = dict.fromkeys(_MARKS, True)
            self._deads_step_first()
            return None
        if outcome := self.game.outcome:
            reward = 0 if outcome == "draw" else 1 if outcome == _MARKS[agent] else -1
            self._end(agent, reward, -reward)
        self.agent_selection = _OPPONENTS[agent]
        if self.render_mode == "human":
            self.render()
        return None

    def render(self) -> str | NDArray[np.uint8] | None:
        return _drawing.render(self.game, self.render_mode, self.screen_height)

    def close(self) -> None:
        """There is nothing to release."""

    def _end(self, agent: str, reward: int, opponents_reward: int) -> None:
        self.rewards[agent], self.rewards[_OPPONENTS[agent]] = reward, opponents_reward
        self.terminations = dict.fromkeys(_MARKS, True)
        self._accumulate_rewards()


def _space(planes: tuple[int, ...], mask: tuple[int, ...]) -> spaces.Space[Any]:
    # In the order of `tictactoe_v3`'s, which decides how an observation is flattened.
    return spaces.Dict(
        action_mask=spaces.Box(0, 1, mask, np.int8), observation=spaces.Box(0, 1, planes, np.int8)
    )
