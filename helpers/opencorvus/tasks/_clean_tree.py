"""Checks the project before a task's work: the server commits whatever it finds there, whoever changed it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._backends.opencorvus.backend import OpenCorvusBackend
from .._backends.opencorvus.repository import SECRETS_HEADING, exclude_secrets, unprotected_secrets
from .._backends.opencorvus.scripts import run_script
from .._backends.server_files import SERVER_LINES, in_server_folder, strip_additions
from .._core import checks
from .._core.waiting import warn_caller
from .._policy.secret_files import SECRET_PATTERNS
from ..errors import DirtyTreeError, UnsupportedError

if TYPE_CHECKING:
    from .._runtime import Runtime

_MOST_DIFFED = 100  # The server runs git for each file of a diff.
_SHARING_ADVICE = "wait for it, or give each task a git worktree of its own as its directory"
_STAGE = """
need git
git ls-files -z --deleted | git update-index -z --force-remove --stdin
"""
_EXCLUDE = """
need git
[ -e .git ] || git init --quiet
file=$(git rev-parse --git-path info/exclude)
mkdir -p "${file%/*}" && touch "$file"
if ! grep -qxF "$(head -n 1 "$work"/patterns.*)" "$file"; then
    cat "$work"/patterns.* "$file" >"$work/new" && cat "$work/new" >"$file"
fi
cat "$file" && printf '\\0' && git ls-files -z --cached --others --exclude-standard
"""


async def prepare_project(runtime: Runtime, allow_dirty: bool) -> None:
    """Check the project, and stage its deletions if that is allowed. Call this before a task starts or reopens."""
    active = [item.task for item in (await runtime.api.task.list(status="active")).tasks]
    if active:  # The list covers the project's other worktrees too.
        here = await OpenCorvusBackend(runtime).reported_folder()
        active = [task for task in active if task.directory in (None, here)]
    others = checks.some_of([f"{task.id} ({task.title})" for task in active])
    sharing = (
        f"The project has an active task: {others}. Tasks in one folder commit each other's files: {_SHARING_ADVICE}"
    )
    if allow_dirty:
        await _stage_deletions(runtime)
    else:
        await require_clean(runtime, sharing if others else None)
    await _exclude_secrets(runtime)
    if others:
        warn_caller(UserWarning(sharing))


async def _exclude_secrets(runtime: Runtime) -> None:
    if runtime.started_by_sdk and runtime.directory:
        listing = await runtime.io.offload(exclude_secrets, runtime.directory)
    else:
        patterns = "\n".join([SECRETS_HEADING, *SECRET_PATTERNS, "", ""]).encode()
        purpose = "keeping secret files out of a task's commits"
        listing = await run_script(runtime, purpose, _EXCLUDE, {"patterns": patterns})
    if paths := unprotected_secrets(listing):
        raise UnsupportedError(
            f"cannot keep these secret files out of the task's commits, because git tracks them or does not ignore "
            f"them: {checks.some_of(paths)}. Untrack and ignore them. If a file may be committed, add a line such as "
            f"{'!/' + paths[0]!r} to the end of .git/info/exclude"
        )


async def _stage_deletions(runtime: Runtime) -> None:
    # Defect: no task starts or reopens while a file of git's index is missing.
    if deleted := [file.path for file in await runtime.api.file.status() if file.status == "deleted"]:
        await run_script(runtime, f"a task on a project whose deletion of {deleted[0]!r} is not committed", _STAGE)


async def require_clean(runtime: Runtime, advice: str | None = None) -> None:
    if (await runtime.api.vcs.get()).initialized:
        paths, effect = await _uncommitted_paths(runtime), "commit these uncommitted changes"
        remedy = "Commit or stash them"
    else:
        paths, effect = (
            await _top_level_names(runtime),
            "make this folder a git repository of its own, and commit what it holds",
        )
        remedy = "Use the root of a repository"
    if paths:
        advice = advice or f"{remedy}, or pass allow_dirty=True"
        raise DirtyTreeError(f"the task would {effect}: {checks.some_of(paths)}. {advice}", paths=paths)


async def _uncommitted_paths(runtime: Runtime) -> list[str]:
    # `file.status` is quick, but it hides git's errors and garbles renames, so it only settles a plain case.
    listed = {file.path for file in await runtime.api.file.status() if not in_server_folder(file.path)}
    if len(listed) > _MOST_DIFFED:
        return sorted(listed - SERVER_LINES.keys())
    diffs = await runtime.api.vcs.diff(mode="git", context=0)
    return sorted(
        diff.file
        for diff in diffs
        if not in_server_folder(diff.file)
        and (diff.patch_truncated or not diff.patch or not is_servers_change(diff.file, diff.patch))
    )


async def _top_level_names(runtime: Runtime) -> list[str]:
    names = sorted(entry.name for entry in await runtime.api.file.list(path="") if not in_server_folder(entry.name))
    return [
        name
        for name in names
        if name not in SERVER_LINES or strip_additions(name, (await runtime.api.file.read(path=name)).content)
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
