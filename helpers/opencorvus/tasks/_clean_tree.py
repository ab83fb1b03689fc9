"""Checks the project before a task's work: the server commits whatever it finds there, whoever changed it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._base import checks
from .._base.waiting import warn_caller
from .._dialects import routes
from .._dialects.opencorvus.files import SERVER_LINES, in_server_folder, strip_additions
from .._dialects.opencorvus.scripts import run_script
from ..errors import DirtyTreeError

if TYPE_CHECKING:
    from .._transport.context import Core

_MOST_DIFFED = 100  # the server runs git for each file of a diff
_APART = "wait for it, or give each task a git worktree of its own as its directory"
_STAGE = """
need git
git ls-files -z --deleted | git update-index -z --force-remove --stdin
"""


async def make_ready(core: Core, allow_dirty: bool) -> None:
    """Call this before a task is started or reopened."""
    active = [item.task for item in (await core.api.task.list(status="active")).tasks]
    if active:  # the list covers the project's other worktrees too
        here = (await routes.path(core))["directory"]
        active = [task for task in active if task.directory in (None, here)]
    others = checks.some_of([f"{task.id} ({task.title})" for task in active])
    sharing = f"The project has an active task: {others}. Tasks in one folder commit each other's files: {_APART}"
    if allow_dirty:
        await _stage_deletions(core)
    else:
        await require_clean(core, sharing if others else None)
    if others:
        warn_caller(UserWarning(sharing))


async def _stage_deletions(core: Core) -> None:
    # Defect: no task starts or reopens while a file of git's index is missing.
    if deleted := [file.path for file in await core.api.file.status() if file.status == "deleted"]:
        await run_script(core, f"a task on a project whose deletion of {deleted[0]!r} is not committed", _STAGE)


async def require_clean(core: Core, advice: str | None = None) -> None:
    if (await core.api.vcs.get()).initialized:
        paths, harm = await _changed(core), "commit these uncommitted changes"
        remedy = "Commit or stash them"
    else:
        paths, harm = await _present(core), "make this folder a git repository of its own, and commit what it holds"
        remedy = "Use the root of a repository"
    if paths:
        advice = advice or f"{remedy}, or pass allow_dirty=True"
        raise DirtyTreeError(f"the task would {harm}: {checks.some_of(paths)}. {advice}", paths=paths)


async def _changed(core: Core) -> list[str]:
    # `file.status` is quick, but it hides git's errors and garbles renames, so it only settles a plain case.
    listed = {file.path for file in await core.api.file.status() if not in_server_folder(file.path)}
    if len(listed) > _MOST_DIFFED:
        return sorted(listed - SERVER_LINES.keys())
    diffs = await core.api.vcs.diff(mode="git", context=0)
    return sorted(
        diff.file
        for diff in diffs
        if not in_server_folder(diff.file)
        and (diff.patch_truncated or not diff.patch or not is_servers_change(diff.file, diff.patch))
    )


async def _present(core: Core) -> list[str]:
    names = sorted(entry.name for entry in await core.api.file.list(path="") if not in_server_folder(entry.name))
    return [
        name
        for name in names
        if name not in SERVER_LINES or strip_additions(name, (await core.api.file.read(path=name)).content)
    ]


def is_servers_change(path: str, patch: str) -> bool:
    """Whether a unified diff shows nothing but the lines that the server appends."""
    header, hunk, body = patch.partition("\n@@")
    if path not in SERVER_LINES or not hunk or "\nold mode " in header:
        return False
    # The server also drops a byte-order mark and ends the last line, so such a line goes out and comes back in.
    removed, added = ([line[1:] for line in body.split("\n") if line.startswith(sign)] for sign in "-+")
    kept = [line.removeprefix("\ufeff").removesuffix("\r") for line in removed]
    added = [line.removesuffix("\r") for line in added]
    return added[: len(kept)] == kept and set(added[len(kept) :]) <= set(SERVER_LINES[path]) and len(added) > len(kept)
