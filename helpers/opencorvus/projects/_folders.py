"""The sync operations of both clients: what they check, lock and load."""

from __future__ import annotations

import errno
import os
from collections.abc import Callable, Collection
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, TypedDict

from .._backends import require
from .._core import checks
from ..errors import OpenCorvusError
from . import _plan as plan
from ._pull import Pull
from ._results import PullResult, SyncProgress, SyncResult, SyncState
from ._scan import Tree, scan
from ._state import State, Store
from ._sync import Sync

if TYPE_CHECKING:
    from .._runtime import Runtime

StrPath = str | os.PathLike[str]
WAIT = 60.0


class SyncOptions(TypedDict, total=False):
    """Options of `projects.sync`."""

    delete: bool
    """Remove the remote files that sync put there and the folder no longer has."""
    overwrite: bool | Collection[str]
    """Settle conflicts in favour of the local folder: all of them, or those at these paths."""
    on_progress: Callable[[SyncProgress], object] | None
    """Called with a `SyncProgress`. What it raises stops the sync, which can be resumed."""
    wait: float
    """Seconds to wait for another sync of the same folder (60), before `WaitTimeoutError`."""
    shell: bool
    """Whether a command may run on the server (True). Without one, many files are slow, no executable bit arrives,
    and the server's formatters run."""


async def sync(
    runtime: Runtime,
    local_dir: StrPath,
    *,
    delete: bool = False,
    overwrite: bool | Collection[str] = False,
    on_progress: Callable[[SyncProgress], object] | None = None,
    wait: float = WAIT,
    shell: bool = True,
) -> SyncResult:
    checks.instance("shell", shell, bool, "True or False")
    root, store = await _locate(runtime, local_dir)
    if not isinstance(overwrite, bool):
        overwrite = {_relative(root, path) for path in ([overwrite] if isinstance(overwrite, str) else overwrite)}
    async with store.locked(runtime.io, wait):
        state = await runtime.io.offload(store.load)
        tree = await runtime.io.offload(scan, root, state.cache)
        return await Sync(runtime, store, state, tree, overwrite, on_progress, shell).run(delete)


async def pull(runtime: Runtime, local_dir: StrPath, wait: float) -> PullResult:
    root, store = await _locate(runtime, local_dir)
    if not root.is_dir():
        raise NotADirectoryError(errno.ENOTDIR, "There is no folder to pull into", str(root))
    async with store.locked(runtime.io, wait):
        state = await runtime.io.offload(store.load)
        await Sync(runtime, store, state, Tree(root)).recover()
        return await Pull(runtime, store, state, root).run()


async def sync_state(runtime: Runtime, local_dir: StrPath) -> SyncState:
    root, store = await _locate(runtime, local_dir)
    running = store.is_busy()
    state = await runtime.io.offload(store.load)
    tree = await runtime.io.offload(scan, root, state.cache)
    await runtime.io.offload(tree.hash, list(tree.unhashed))
    await Sync(runtime, store, state, tree).forget_if_wiped()
    modes = plan.changed_modes(tree.files, tree.executable, state) - state.modeless
    changed, root_hash = sorted({*plan.changed_files(tree.files, state), *modes}), tree.root_hash()
    done, total = state.progress or (0, 0)
    return SyncState(
        needed=bool(changed or state.progress) or root_hash != state.root_hash,
        changed=changed,
        removed=plan.removed_files(tree.files, tree.skipped, state),
        running=running,
        interrupted=bool(state.progress) and not running,
        done=done,
        total=total,
        root_hash=root_hash,
    )


async def reset(runtime: Runtime, local_dir: StrPath, wait: float) -> None:
    root, store = await _locate(runtime, local_dir)
    async with store.locked(runtime.io, wait):
        try:
            state = await runtime.io.offload(store.load)
        except OpenCorvusError:  # damaged or too new, which is what a reset is for
            state = State()
        if state.swapping:  # only this state knows that a file's content sits under a temporary name
            await Sync(runtime, store, state, Tree(root)).recover()
        store.file.unlink(missing_ok=True)


async def invalidate(runtime: Runtime, local_dir: StrPath, path: StrPath, wait: float) -> None:
    root, store = await _locate(runtime, local_dir)
    name = _relative(root, path)
    async with store.locked(runtime.io, wait):
        state = await runtime.io.offload(store.load)
        if name in state.synced:
            state.invalid.add(name)
        elif not (root / name).is_file():
            raise ValueError(f"{name!r} is not a file of {root}, and was never synced from it")
        state.cache.files.pop(name, None)
        await runtime.io.shield(runtime.io.offload(store.save, state))


async def _locate(runtime: Runtime, local_dir: StrPath) -> tuple[Path, Store]:
    await require(runtime, "sync")
    if runtime.directory is None:
        raise ValueError("folder sync needs the directory on the server: give the client directory=")
    if not os.fspath(local_dir):
        raise ValueError('local_dir is empty: name a folder, or "." for the current one')
    root = Path(local_dir).expanduser().resolve()
    if runtime.approvals and Path(runtime.directory).resolve().is_relative_to(root):  # the SDK started it, on this disk
        raise ValueError(
            f"the server works in {runtime.directory} on this machine, so {root} would be synced into itself"
        )
    return root, Store(root, runtime.base_url, runtime.directory.rstrip("/\\"))


def _relative(root: Path, path: StrPath) -> str:
    given = PurePath(path)
    if given.is_absolute():
        given = (Path(given.parent).resolve() / given.name).relative_to(root)
    if ".." in given.parts:
        raise ValueError(f"{os.fspath(path)!r} must be a plain path inside {root}, without '..'")
    return given.as_posix()
