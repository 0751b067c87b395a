"""Gymnasium's two interfaces over one connection."""

import os

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from ._connection import Connection


def _flags(
    count,
    *,
    game=None,
    opponents=None,
    seats=None,
    maps=None,
    knobs=None,
    rules=None,
    repeat=None,
    reward=None,
    max_steps=None,
    teacher=None,
    render_mode=None,
):
    if render_mode is not None:
        raise ValueError("This environment has no render modes.")
    values = [
        ("count", count),
        ("game", game),
        ("seats", seats),
        ("rules", rules),
        ("repeat", repeat),
        ("reward", reward),
        ("max-steps", max_steps),
        ("teacher", teacher),
        *(("opponents", name) for name in _listed(opponents)),
        *(("map", name) for name in _listed(maps)),
        *(("set", f"{name}={value}") for name, value in (knobs or {}).items()),
    ]
    return [f"--{flag}={value}" for flag, value in values if value is not None]


def _listed(names):
    """Text alone may list several names, as the flag does. A path, or an item of a list, is one name."""
    if names is None or isinstance(names, str):
        return [] if names is None else [names]
    return [os.fspath(name).replace(",", "\\,") for name in ([names] if isinstance(names, os.PathLike) else names)]


class _Client:
    """What both interfaces share."""

    def _connect(self, count, options):
        self._connection = Connection(_flags(count, **options))
        self._has_teacher = options.get("teacher") is not None
        self._is_seeded = False
        self._masks = None
        spec = self._connection.spec
        self.plane_names, self.scalar_names, self.action_names = spec["planes"], spec["scalars"], spec["actions"]
        self._shape = (len(self.plane_names), spec["height"], spec["width"])
        planes, scalars = (spaces.Box(0, 255, shape, np.uint8) for shape in (self._shape, (len(self.scalar_names),)))
        return spaces.Dict(planes=planes, scalars=scalars), spaces.Discrete(len(self.action_names))

    def action_masks(self):
        """The latest `action_mask` as booleans, under the name that sb3-contrib looks for."""
        self._need_episode()
        return self._masks.astype(bool)

    def _need_episode(self):
        if self._masks is None:
            raise ResetNeeded("No episode is under way. Call reset() first.")

    def _restart(self, seed, options):
        if options:
            raise ValueError("reset() takes no options. Give them when the environment is made.")
        # Environments that were given no seed must differ from each other.
        if seed is None and not self._is_seeded:
            seed = self.np_random.integers(2**63)
        self._is_seeded = True
        return self._connection.ask({"type": "reset", "seed": None if seed is None else str(seed)})

    def _advance(self, actions):
        self._need_episode()
        return self._connection.ask({"type": "step", "actions": actions})

    def _split(self, rows):
        size = rows.shape[-1] - len(self.scalar_names)
        return {"planes": rows[..., :size].reshape(rows.shape[:-1] + self._shape), "scalars": rows[..., size:]}

    def _look(self, state, rows):
        self._masks = state.masks[rows]
        info = {"action_mask": self._masks}
        if self._has_teacher:
            info["teacher_action"] = state.teacher_actions[rows]
        return self._split(state.observations[rows]), info


def _result(ended):
    # JSON writes 1.0 as 1, and Gymnasium would make an array of integers for it.
    return {key: float(value) if key == "reward" else value for key, value in ended.items() if key != "index"}


class FizzlabEnv(_Client, gymnasium.Env):
    """One environment. An episode is a round, and docs/python.md lists the options."""

    metadata = {"render_modes": []}

    def __init__(self, **options):
        self.observation_space, self.action_space = self._connect(1, options)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        return self._look(self._restart(seed, options), 0)

    def step(self, action):
        state = self._advance([np.asarray(action).item()])
        if state.ended:
            # The reply's mask belongs to the next episode. At the end, only doing nothing is left.
            mask = np.eye(1, len(self.action_names), dtype=np.int8)[0]
            info = {"action_mask": mask, "result": _result(state.ended[0])}
            observation, self._masks = self._split(state.final_observations[0]), None
        else:
            observation, info = self._look(state, 0)
        return observation, float(state.rewards[0]), bool(state.terminated[0]), bool(state.truncated[0]), info

    def close(self):
        self._connection.close()


class FizzlabVectorEnv(_Client, VectorEnv):
    """Environments that step together in one process. One whose episode ends begins the next in the same step."""

    metadata = {"render_modes": [], "autoreset_mode": AutoresetMode.SAME_STEP}

    def __init__(self, num_envs=1, **options):
        self.closed = True
        self.single_observation_space, self.single_action_space = self._connect(num_envs, options)
        self.closed = False
        self.num_envs = self._connection.count
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        return self._look_at_all(self._restart(seed, options))

    def step(self, actions):
        state = self._advance(np.asarray(actions).tolist())
        observations, info = self._look_at_all(state)
        for ended, last in zip(state.ended, state.final_observations):
            final = {"final_obs": self._split(last), "final_info": {"result": _result(ended)}}
            info = self._add_info(info, final, ended["index"])
        return observations, state.rewards, state.terminated, state.truncated, info

    def close_extras(self, **kwargs):
        self._connection.close()

    def _look_at_all(self, state):
        observations, info = self._look(state, slice(None))
        return observations, {**info, **{f"_{key}": np.ones(self.num_envs, bool) for key in info}}
