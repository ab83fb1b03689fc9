"""Compares this SDK with claude-agent-sdk and openai-codex, all with default settings and an instant model.

The measuring runs under bubblewrap, in a network namespace that has only loopback.
"""

from __future__ import annotations

import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from pathlib import Path

from . import Ratio, _contestants
from ._contestants import Contestant

_CROWD = 30
_PEERS = ("claude-agent-sdk", "openai-codex")
_ISOLATED = ("bwrap", "--dev-bind", "/", "/", "--unshare-net", "--unshare-pid", "--proc", "/proc", "--die-with-parent")


def measure() -> Iterator[Ratio]:
    command = [*_ISOLATED, sys.executable, "-m", __name__]
    first, crowd, memory = json.loads(subprocess.check_output(command))
    yield from _rows("a new process to its first answer", first, "embedded", "s", 1.6)
    yield from _rows("the same, on a running shared server", first, "shared", "s", 0.5)
    yield from _rows(f"{_CROWD} new conversations at once", crowd, "embedded", "s", 0.6)
    yield from _rows("their memory, all processes", memory, "embedded", "MiB", 1.6)


def _rows(work: str, figures: Mapping[str, float], ours: str, unit: str, limit: float) -> Iterator[Ratio]:
    better, other = sorted(_PEERS, key=figures.__getitem__)
    yield Ratio(f"{work} / {better}", figures[ours], figures[better], unit, limit)
    yield Ratio(f"  the same / {other}", figures[ours], figures[other], unit)


def _medians(sdks: Mapping[str, Contestant], work: Callable[[Contestant], float], rounds: int) -> dict[str, float]:
    """Measure the SDKs in rotation, so that noise affects them equally."""
    figures = [{name: work(sdk) for name, sdk in sdks.items()} for _ in range(rounds)]
    return {name: statistics.median(each[name] for each in figures) for name in sdks}


def _compare() -> list[dict[str, float]]:
    with ExitStack() as stack:
        root = Path(stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        sdks = {
            "embedded": stack.enter_context(_contestants.ours(root / "embedded", "embedded")),
            "claude-agent-sdk": stack.enter_context(_contestants.claude(root / "claude")),
            "openai-codex": stack.enter_context(_contestants.codex(root / "codex")),
        }
        with _contestants.ours(root / "shared", "local") as shared:
            starters = sdks | {"shared": shared}
            _medians(starters, Contestant.first_answer, 1)  # This fills the homes, and starts the shared server.
            first = _medians(starters, Contestant.first_answer, 5)
        crowd = _medians(sdks, lambda sdk: sdk.crowd(_CROWD), 3)
        return [first, crowd, _medians(sdks, lambda sdk: sdk.crowd_memory(_CROWD), 1)]


if __name__ == "__main__":
    print(json.dumps(_compare()))
