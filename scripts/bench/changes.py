"""Times change tracking and worktrees in repositories of 20,000 and 200,000 files. It needs about 3 GB of disk."""

from __future__ import annotations

import asyncio
import subprocess
import time
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path

from opencorvus import Policy
from opencorvus.testing import Sandbox, call

from . import Ratio, median_times
from ._ways import Ways, run_corvus, tenfold

_USUAL, _LARGE = 20_000, 200_000
_ALLOWED_MS_PER_TURN = 100.0
_POLICY = Policy(edit=["notes.txt"], commands=["touch *"])
# Each prompt has the model make this call.
_CALLS = {
    "reads": lambda: call("read", filePath="notes.txt"),
    "edits": lambda: call("write", filePath="notes.txt", content=f"{time.time()}\n"),
    "runs a command": lambda: call("bash", command="touch notes.txt", description="Touch"),
}


def measure() -> Iterator[Ratio]:
    with Sandbox() as sandbox, asyncio.Runner() as loop:
        sandbox.model.respond(lambda request: "Done." if request.tool_results else _CALLS[request.prompt]())
        projects = {size: _project(sandbox, size) for size in (_USUAL, _LARGE)}
        for size, project in projects.items():
            yield from _tracking(sandbox, project, size)
        yield from _turns(sandbox, projects, loop)
        yield from _worktrees(sandbox, projects, loop)


def _git(project: Path, *arguments: str) -> None:
    settings = ("-c", "user.name=Bench", "-c", "user.email=bench@example.invalid", "-c", "gc.auto=0")
    subprocess.run(["git", *settings, *arguments], cwd=project, check=True, stdout=subprocess.DEVNULL)


def _project(sandbox: Sandbox, size: int) -> Path:
    project = sandbox.project({".gitignore": "*.log\n", "build.log": "", "notes.txt": "None yet.\n"})
    for number in range(size):
        file = project / f"package{number // 1000}/part{number // 20}/module{number}.py"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"value = {number}\n" * 100)
    time.sleep(1)  # git reads a file again and again if it is as new as the index.
    _git(project, "-c", "core.bigFileThreshold=1", "add", "-A")  # This writes one pack, as a clone would have.
    _git(project, "commit", "-qm", "Add the modules")
    return project


def _tracking(sandbox: Sandbox, project: Path, size: int) -> Iterator[Ratio]:
    """Measure the time that tracking adds to each kind of turn."""
    with sandbox.client(project) as tracking, sandbox.client(project, track_changes=False) as plain:
        tracked, untracked = (client.threads.start(policy=_POLICY) for client in (tracking, plain))
        untracked.run("reads")
        start = time.perf_counter()
        tracked.run("reads")
        first = (time.perf_counter() - start) * 1000
        (status,) = median_times(partial(_git, project, "status", "--porcelain"), rounds=3)
        yield Ratio(f"the day's first turn on {size:,} files / git status", first, status, "ms")
        for prompt in _CALLS:
            slower, faster = median_times(partial(tracked.run, prompt), partial(untracked.run, prompt), rounds=7)
            yield Ratio(f"  tracking a turn that {prompt} / git status", slower - faster, status, "ms")
            if (size, prompt) == (_USUAL, "edits"):
                yield Ratio("  the same / its allowance", slower - faster, _ALLOWED_MS_PER_TURN, "ms", 1.0)


def _turns(sandbox: Sandbox, projects: Mapping[int, Path], loop: asyncio.Runner) -> Iterator[Ratio]:
    def with_sync(size: int) -> None:
        with sandbox.client(projects[size]) as client:
            (thread := client.threads.start(policy=_POLICY)).run("edits")
            assert len(thread.changes().files) == 1

    async def with_async(size: int) -> None:
        async with sandbox.async_client(projects[size]) as client:
            await (thread := await client.threads.start(policy=_POLICY)).run("edits")
            assert len((await thread.changes()).files) == 1

    ways: Ways = {
        "sync": with_sync,
        "async": lambda size: loop.run(with_async(size)),
        "corvus": lambda size: run_corvus(sandbox, "run", "edits", "--edit", "notes.txt", project=projects[size]),
    }
    yield from tenfold("a new client's edit in {} files", _USUAL, ways)


def _worktrees(sandbox: Sandbox, projects: Mapping[int, Path], loop: asyncio.Runner) -> Iterator[Ratio]:
    """Make a worktree, have the agent edit a file there, read the changes, and remove the worktree."""

    def with_sync(size: int) -> None:
        with sandbox.client(projects[size]) as client, client.worktrees.create() as worktree:
            worktree.client.threads.start(policy=_POLICY).run("edits")
            assert len(worktree.changes().files) == 1

    async def with_async(size: int) -> None:
        async with sandbox.async_client(projects[size]) as client, client.worktrees.create() as worktree:
            await (await worktree.client.threads.start(policy=_POLICY)).run("edits")
            assert len((await worktree.changes()).files) == 1

    def with_corvus(size: int) -> None:
        options = ("--edit", "notes.txt", "--worktree", "--patch", str(patch := projects[size].with_suffix(".patch")))
        run_corvus(sandbox, "run", "edits", *options, project=projects[size])
        assert "notes.txt" in patch.read_text()

    def with_git(size: int) -> None:
        folder = str(projects[size].with_suffix(".worktree"))
        _git(projects[size], "worktree", "add", "-q", "--detach", folder)
        _git(projects[size], "worktree", "remove", folder)

    ways: Ways = {"sync": with_sync, "async": lambda size: loop.run(with_async(size)), "corvus": with_corvus}
    for size in projects:  # Each is timed once, because the large project takes many seconds.
        bare = _seconds(with_git, size)
        for way, work in ways.items():
            yield Ratio(f"a worktree of {size:,} files / git worktree, {way}", _seconds(work, size), bare, "s")


def _seconds(work: Callable[[int], object], size: int) -> float:
    start = time.perf_counter()
    work(size)
    return time.perf_counter() - start
