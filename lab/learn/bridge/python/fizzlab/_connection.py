"""A `fizzlab env` process, and the protocol that it speaks."""

import contextlib
import json
import os
import shutil
import subprocess
import tempfile
import weakref
from pathlib import Path
from typing import NamedTuple

import numpy as np

PROTOCOL = ("fizzlab-env", 1)
MAX_HEAD_BYTES = 64 * 1024 * 1024
PIPE_BYTES = 1024 * 1024
LAST_WORDS_BYTES = 2000
BAD_INPUT = 2


class FizzlabError(RuntimeError):
    """The Fizzlab process could not be started, or is gone."""


class State(NamedTuple):
    """A reply. Each array has a row for each environment, but `final_observations` one for each of `ended`."""

    rewards: np.ndarray
    terminated: np.ndarray
    truncated: np.ndarray
    teacher_actions: np.ndarray
    masks: np.ndarray
    observations: np.ndarray
    final_observations: np.ndarray
    ended: list


class Connection:
    def __init__(self, flags):
        command = [*_find_command(), "env", *flags]
        # A pipe that nobody reads would fill up and stall the process.
        self._log = tempfile.TemporaryFile()
        # In a session of its own it gets no Ctrl-C. It ends with its input, so it cannot outlive this process.
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=self._log, start_new_session=True
        )
        self.close = weakref.finalize(self, _stop, self._process, self._log, os.getpid())
        _widen(self._process.stdout)

        hello, _ = self._exchange(None)
        if (hello.get("protocol"), hello.get("version")) != PROTOCOL:
            self.close()
            raise FizzlabError(
                f"Fizzlab speaks version {hello.get('version')} of its protocol, and this package version "
                f"{PROTOCOL[1]}. Install the package again from that checkout."
            )
        self.count, self.spec = hello["count"], hello["spec"]

    def ask(self, request):
        head, body = self._exchange(json.dumps(request).encode() + b"\n")
        if "error" in head:
            raise ValueError(head["error"])
        count, size, ended = self.count, self.spec["observationSize"], head["ended"]
        masks_end = (7 + len(self.spec["actions"])) * count
        observations = body[masks_end : masks_end + (count + len(ended)) * size].reshape(-1, size)
        return State(
            rewards=body[: 4 * count].view("<f4").astype(np.float64),
            terminated=body[4 * count : 5 * count].astype(bool),
            truncated=body[5 * count : 6 * count].astype(bool),
            teacher_actions=body[6 * count : 7 * count].astype(np.int64),
            masks=body[7 * count : masks_end].astype(np.int8).reshape(count, -1),
            observations=observations[:count],
            final_observations=observations[count:],
            ended=ended,
        )

    def _exchange(self, line):
        if not self.close.alive:
            raise FizzlabError("This environment is closed, or was interrupted within a step. Make a new one.")
        try:
            if line is not None:
                self._process.stdin.write(line)
                self._process.stdin.flush()
            head = json.loads(self._process.stdout.readline(MAX_HEAD_BYTES))
            # A new buffer each time, so that the caller may keep what it is given.
            body = np.empty(head["bytes"], np.uint8)
            if self._process.stdout.readinto(body) < body.size:
                raise EOFError
            return head, body
        except (OSError, EOFError, ValueError):
            raise self._explain() from None
        except BaseException:
            # The rest of this reply would be taken for the next.
            self.close()
            raise

    def _explain(self):
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=2)
        status = self._process.returncode
        self._log.seek(max(0, self._log.seek(0, os.SEEK_END) - LAST_WORDS_BYTES))
        words = self._log.read().decode(errors="replace").strip()
        self.close()
        if status == BAD_INPUT:
            return ValueError(words.removeprefix("error: "))
        if status is None:
            ending = "wrote something that is not a reply"
        else:
            ending = f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
        return FizzlabError(f"The Fizzlab process {ending}." + (f" Its last output:\n{words}" if words else ""))


def _find_command():
    named = os.environ.get("FIZZLAB_HOME")
    places = [Path(named).resolve()] if named else Path(__file__).resolve().parents
    home = next((place for place in places if (place / "lab/cli/bin.js").is_file()), None)
    if home is None:
        raise FizzlabError(
            f"FIZZLAB_HOME is {named}, which is not a checkout of Fizzlab."
            if named
            else "Fizzlab's checkout was not found. Set FIZZLAB_HOME to it, or install this package with `pip install -e`."
        )
    is_checkout = (home / "lab/cli/main.ts").is_file()
    if is_checkout and not (home / "node_modules").is_dir():
        raise FizzlabError(f"Fizzlab's packages are not installed. Run `npm ci` in {home}.")
    node = shutil.which("node")
    if node is None:
        raise FizzlabError("Fizzlab needs Node.js, and there is no `node` on PATH.")
    return [node, str(home / "lab/cli/bin.js")]


def _widen(pipe):
    """On Linux a whole batch then crosses at once, and not in many turns of 64 KB."""
    with contextlib.suppress(ImportError, AttributeError, OSError):
        import fcntl

        fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_BYTES)


def _stop(process, log, owner):
    # A forked copy of this process does not own the child.
    if os.getpid() != owner:
        return
    process.kill()
    process.wait()
    for file in (process.stdin, process.stdout, log):
        with contextlib.suppress(OSError):
            file.close()
