"""The Python half of learning.ts, timed as timing.ts does it."""

import json
import sys
from time import perf_counter

import numpy as np
from fizzlab import FizzlabVectorEnv

game, seconds, (count, steps, jobs) = sys.argv[1], float(sys.argv[2]), map(int, sys.argv[3:])
envs = FizzlabVectorEnv(count, game=game)
script = np.random.default_rng(1).integers(envs.single_action_space.n, size=(steps, count))


def time_job(seed):
    start = perf_counter()
    envs.reset(seed=seed)
    for actions in script:
        envs.step(actions)
    return perf_counter() - start


def time_pass():
    return [time_job(seed) for seed in range(jobs)]


time_pass()
passes = [time_pass()]
while np.sum(passes) < seconds:
    passes.append(time_pass())
envs.close()

things = count * steps * jobs
print(json.dumps({"best": things / np.min(passes, axis=0).sum(), "sustained": things * len(passes) / np.sum(passes)}))
