"""Run by python.test.ts."""

import gc
import os
import unittest
import warnings
from unittest import mock

import gymnasium
import numpy as np
from fizzlab import FizzlabEnv, FizzlabError, FizzlabVectorEnv
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.wrappers.vector import RecordEpisodeStatistics

WAIT, DROP = 0, 5


def play_out(env, action):
    while True:
        step = env.step(action)
        if step[2] or step[3]:
            return step


class Single(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.env = gymnasium.make("fizzlab:Fizzlab-v0", opponents="idle", max_steps=60).unwrapped
        cls.addClassCleanup(cls.env.close)

    def test_gymnasium_has_no_complaint(self):
        with warnings.catch_warnings():
            warnings.simplefilter("error")
            check_env(self.env)

    def test_a_comma_in_a_listed_name_stays_in_it(self):
        with self.assertRaisesRegex(ValueError, "a,b.map"):
            FizzlabEnv(maps=["a,b.map"])

    def test_a_death_terminates_and_the_cap_truncates(self):
        self.env.reset(seed=0)
        last, reward, terminated, truncated, info = play_out(self.env, DROP)
        self.assertEqual((reward, terminated, truncated, info["result"]["ending"]), (-1, True, False, "loss"))
        self.assertTrue(last["planes"][self.env.plane_names.index("foam")].any())
        self.assertRaises(ResetNeeded, self.env.step, WAIT)

        self.env.reset()
        last, reward, terminated, truncated, info = play_out(self.env, WAIT)
        self.assertEqual((reward, terminated, truncated, info["result"]["steps"]), (0, False, True, 60))
        self.assertEqual(info["result"]["seed"], "0/0/1")
        self.assertGreater(last["scalars"][self.env.scalar_names.index("clock")], 0)

    def test_a_refused_action_changes_nothing(self):
        self.env.reset(seed=3)
        expected = self.env.step(DROP)
        self.env.reset(seed=3)
        for action in (99, -1, 0.5, float("nan")):
            self.assertRaises(ValueError, self.env.step, action)
        self.assertTrue(data_equivalence(self.env.step(DROP), expected, exact=True))
        self.assertFalse(self.env.action_masks()[DROP])


class Vector(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        options = {"opponents": ["idle"], "teacher": "normal", "repeat": 2, "knobs": {"fuseSteps": 20}}
        cls.envs = gymnasium.make_vec("fizzlab:Fizzlab-v0", 6, **options)
        cls.addClassCleanup(cls.envs.close)

    def play(self, seed):
        steps = [self.envs.reset(seed=seed)]
        for _ in range(30):
            steps.append(self.envs.step(steps[-1][-1]["teacher_action"]))
        return steps

    def test_a_seed_repeats_and_the_environments_differ(self):
        self.assertIsInstance(self.envs, FizzlabVectorEnv)
        steps = self.play(0)
        self.assertTrue(data_equivalence(tuple(steps), tuple(self.play(0)), exact=True))
        self.assertFalse(data_equivalence(tuple(steps), tuple(self.play(1)), exact=True))
        self.assertEqual(len({planes.tobytes() for planes in steps[-1][0]["planes"]}), 6)
        self.assertTrue(all(step[0] in self.envs.observation_space for step in steps))

    def test_the_last_observation_is_kept_beside_the_first_of_the_next_episode(self):
        envs = RecordEpisodeStatistics(self.envs)
        envs.reset(seed=0)
        terminated = np.zeros(6, bool)
        while not terminated.any():
            observations, rewards, terminated, _, info = envs.step([WAIT, DROP, WAIT, WAIT, DROP, WAIT])
        self.assertEqual(rewards.tolist(), [0, -1, 0, 0, -1, 0])
        self.assertEqual(info["_final_obs"].tolist(), terminated.tolist())
        self.assertEqual((info["episode"]["r"][4], info["final_info"]["result"]["seed"][4]), (-1, "0/4/0"))
        self.assertLess(info["final_info"]["result"]["steps"][4], 24)
        foam = self.envs.plane_names.index("foam")
        self.assertTrue(info["final_obs"][4]["planes"][foam].any())
        self.assertFalse(observations["planes"][4, foam].any())


class Failures(unittest.TestCase):
    def test_a_bad_option_gets_the_message_of_the_command(self):
        with self.assertRaisesRegex(ValueError, "^[^\n]*nromal[^\n]*normal[^\n]*$"):
            FizzlabEnv(opponents="nromal")

    def test_a_wrong_home_is_named(self):
        with mock.patch.dict(os.environ, FIZZLAB_HOME="nowhere"), self.assertRaisesRegex(FizzlabError, "nowhere"):
            FizzlabEnv()

    def test_a_dead_process_is_an_error_and_no_hang(self):
        env = FizzlabEnv()
        env.reset()
        env._connection._process.kill()
        self.assertRaisesRegex(FizzlabError, "signal 9", env.reset)
        self.assertRaisesRegex(FizzlabError, "closed", env.reset)

    def test_a_forgotten_environment_leaves_no_process(self):
        env = FizzlabEnv()
        process = env._connection._process
        del env
        gc.collect()
        self.assertIsNotNone(process.poll())
