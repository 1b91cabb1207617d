import pickle
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.spaces import flatten
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.classic.tictactoe import tictactoe as tictactoe_v3
from pettingzoo.test import api_test, seed_test

import tictactoe


# PettingZoo gives these about its own board games too, but has their names on a list.
@pytest.mark.filterwarnings("ignore:Observation", "ignore:Action mask numpy array is all zeros")
def test_pettingzoo_accepts_it(name):
    api_test(tictactoe.env(name), num_cycles=300)
    seed_test(lambda: tictactoe.env(name))


@pytest.mark.parametrize("illegal", [0, 0.15])
def test_it_replaces_tictactoe_v3_move_for_move(rng, illegal):
    ours, theirs = tictactoe.env(), tictactoe_v3.env()
    for agent in theirs.possible_agents:
        assert ours.action_space(agent) == theirs.action_space(agent)
        assert ours.observation_space(agent) == theirs.observation_space(agent)

    def state(env):
        views = [env.observe(agent) for agent in env.possible_agents]
        rewards = {agent: float(reward) for agent, reward in env.rewards.items()}
        reward, *rest = env.last()[1:]
        return env.agents, env.agent_selection, views, rewards, float(reward), rest

    for _ in range(300):
        ours.reset()
        theirs.reset()
        for _ in theirs.agent_iter():
            assert data_equivalence(state(ours), state(theirs), exact=True)
            observation, _, terminated, _, _ = theirs.last()
            allowed = observation["action_mask"] | (rng.random() < illegal)
            action = None if terminated else rng.choice(np.flatnonzero(allowed))
            ours.step(action)
            theirs.step(action)
        assert ours.agents == []


def test_environments_render_and_pickle(name):
    env = tictactoe.env(name, render_mode="rgb_array", screen_height=90)
    before = env.render()
    env.step(0)
    assert (before.shape[0], before.shape[2], before.dtype) == (90, 3, np.uint8)
    assert not np.array_equal(before, env.render())
    assert pickle.loads(pickle.dumps(env)).game == env.game
    solo = tictactoe.gym_env(name, mark="O", render_mode="ansi")
    solo.reset(seed=0)
    assert "O to move" in pickle.loads(pickle.dumps(solo)).render()


@pytest.mark.parametrize("mark", ["X", "O", "random"])
def test_gymnasium_accepts_it(name, mark):
    check_env(tictactoe.gym_env(name, mark=mark))


def test_the_agent_is_paid_for_its_own_result():
    env, rewards = tictactoe.gym_env(opponent="hard", mark="random"), set()
    env.action_space.seed(0)
    for seed in range(60):
        _, info = env.reset(seed=seed)
        is_over = False
        while not is_over:
            _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert env.game.outcome != env.mark
        assert reward == (0 if env.game.outcome == "draw" else -1)
        rewards.add(reward)
    assert rewards == {0, -1}
    with pytest.raises(ResetNeeded):
        env.step(0)
    env.reset()
    env.game.play(env.game.legal_moves[0])
    with pytest.raises(ResetNeeded):
        env.step(8)


def test_an_illegal_action_loses_and_a_wrong_level_is_refused():
    env = tictactoe.gym_env("gomoku", opponent="master", mark="O", nodes=500)
    env.reset(seed=0)
    assert env.step(np.flatnonzero(~env.action_masks())[0])[1:3] == (-1, True)
    with pytest.raises(ValueError, match="rules"):
        tictactoe.gym_env("gomoku", opponent="rules")


def test_the_two_libraries_are_optional():
    script = "import sys; sys.modules['gymnasium'] = None; import tictactoe; tictactoe.gym_env()"
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "this environment needs gymnasium: pip install gymnasium" in run.stderr


def test_an_observation_flattens_as_that_of_tictactoe_v3():
    flat = []
    for env in tictactoe.env(screen_height=None), tictactoe_v3.env(screen_height=None):
        env.reset()
        env.step(1)
        flat.append(flatten(env.observation_space("player_2"), env.observe("player_2")).tolist())
    assert flat[0] == flat[1]
