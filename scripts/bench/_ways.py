"""Times one piece of work in several ways: through the sync client, the async client and `corvus`."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from opencorvus.testing import Sandbox

from . import Ratio, median_times

Ways = Mapping[str, Callable[[int], object]]
"""For each way, a function that does the work on an input of the given size."""

_GROWTH_LIMIT = 12


def tenfold(name: str, size: int, ways: Ways, *, rounds: int = 3) -> Iterator[Ratio]:
    """Compare each way's time for ten times `size` with its time for `size`. `name` has a place for the size."""
    for way, work in ways.items():
        large, small = median_times(partial(work, 10 * size), partial(work, size), rounds=rounds)
        yield Ratio(f"{name.format(f'{10 * size:,}')} / {size:,}, {way}", large, small, "ms", _GROWTH_LIMIT)


def run_python(sandbox: Sandbox, *arguments: str, project: Path | None = None) -> str:
    """Run a new Python process that finds the sandbox's server in its environment, and return what it printed."""
    server = sandbox.server
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    env |= {"OPENCORVUS_SERVER_URL": server.url}
    env |= {"OPENCORVUS_SERVER_USERNAME": server.username, "OPENCORVUS_SERVER_PASSWORD": server.password}
    command, folder = [sys.executable, *arguments], project or server.directory
    done = subprocess.run(command, cwd=folder, env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        raise RuntimeError(f"{command} exited with status {done.returncode}: {done.stderr}")
    return done.stdout


def run_corvus(sandbox: Sandbox, *arguments: str, project: Path | None = None) -> str:
    return run_python(sandbox, "-m", "opencorvus.cli", *arguments, project=project)
