"""Fizzlab's games as Gymnasium environments. See docs/python.md in the checkout."""

import gymnasium

from ._connection import FizzlabError
from ._environments import FizzlabEnv, FizzlabVectorEnv

__all__ = ["FizzlabEnv", "FizzlabError", "FizzlabVectorEnv"]

gymnasium.register("Fizzlab-v0", entry_point="fizzlab:FizzlabEnv", vector_entry_point="fizzlab:FizzlabVectorEnv")
