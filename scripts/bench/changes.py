"""Measures the cost of tracking a turn's changes in a repository of 20,000 files, compared with `git status`.

It times the recording alone, because a real turn varies by more than that.
"""

from __future__ import annotations

import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from unittest.mock import patch

from opencorvus._files.repository import Repository
from opencorvus._files.snapshots import Snapshots
from opencorvus._files.store import SnapshotStore

from . import Ratio

_FILES = 20_000
_ROUNDS = 15
_ALLOWED_MS_PER_TURN = 100.0


def measure() -> Iterator[Ratio]:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, OPENCORVUS_SDK_STATE_DIR=f"{folder}/state"):
        root = Path(folder, "project").resolve()
        for number in range(_FILES):
            file = root / f"package{number // 1000}/part{number // 20}/module{number}.py"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(f"value = {number}\n" * 100)
        (root / ".gitignore").write_text("*.log\n")
        (root / "build.log").touch()
        time.sleep(1)  # git reads a file again and again if it is as new as the index

        def git(*args: str) -> None:
            settings = ("-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0")
            subprocess.run(["git", *settings, *args], cwd=root, check=True, stdout=subprocess.DEVNULL)

        for command in (["init", "-q"], ["add", "-A"], ["commit", "-qm", "Start"], ["repack", "-adq"]):
            git(*command)
        snapshots = Snapshots(SnapshotStore(Repository.around(root)))

        def editing_turn() -> None:
            snapshots.take()
            file.write_text(f"value = {time.time()}\n")
            snapshots.take()

        first = _milliseconds(snapshots.take)
        works: list[Callable[[], object]] = [snapshots.take, editing_turn, lambda: git("status", "--porcelain")]
        rounds = [[_milliseconds(work) for work in works] for _ in range(_ROUNDS)]
    reading, editing, status = map(statistics.median, zip(*rounds, strict=True))
    yield Ratio("tracking a turn that edits / its allowance", editing, _ALLOWED_MS_PER_TURN, "ms", 1.0)
    yield Ratio("tracking a turn that edits / git status", editing, status, "ms")
    yield Ratio("tracking a turn that only reads / git status", reading, status, "ms")
    yield Ratio("a project's first snapshot of the day / git status", first, status, "ms")


def _milliseconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000
