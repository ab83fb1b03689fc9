"""Keeps a command from creating the settings that it may not change. Only what exists can be mounted read-only."""

from __future__ import annotations

import os
import secrets
import stat
import threading
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..._policy.policy import PROTECTED
from .view import View

_EMPTY_SETTINGS = b"{}\n"
# For each path, the number of running commands that must not leave it behind. One may see what another has just made.
_forbidden: Counter[Path] = Counter()
_counting = threading.Lock()


@contextmanager
def placeholders(view: View, project: Path, loaded: Collection[str]) -> Iterator[None]:
    """Guard the read-only paths that do not exist, while any confined command runs in the project.

    A placeholder takes the name of whatever git or the server could load at any moment. Other settings files would
    only be loaded by a later server, so they get none, and are renamed once the command is over.

    Args:
        loaded: The names that the server loads although it ignores the project's settings.
    """
    import fcntl

    guarded = [path for path, access in view.rules.items() if access == "read" and view.access(path.parent) == "write"]
    unused = {project / name for name in PROTECTED if name not in (".git", *loaded)}
    lock, mode = os.open(project, os.O_RDONLY), project.stat().st_mode
    with _counting:
        forbidden = [path for path in guarded if path in unused and (_forbidden[path] or not os.path.lexists(path))]
        _forbidden.update(forbidden)
    held = [path for path in guarded if path not in forbidden and path.parent.is_dir()]
    try:
        fcntl.flock(lock, fcntl.LOCK_SH)
        for path in held:
            with suppress(FileExistsError):
                _create(path)
        yield
    finally:
        with _counting:
            for path in forbidden:
                with suppress(OSError):
                    if os.fstat(lock).st_mode != mode:  # The command may have made the folder read-only.
                        os.fchmod(lock, mode)
                    # The user may have made the file meanwhile, so it is not deleted.
                    path.rename(f"{path}.blocked-{secrets.token_hex(4)}")
            _forbidden.subtract(forbidden)
        with suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            for path in held:
                with suppress(OSError):
                    _remove(path)
        os.close(lock)


def _create(path: Path) -> None:
    # The sticky bit tells a placeholder from the user's own, so that whichever command ends last can remove it.
    if path.suffix in (".json", ".jsonc"):
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o644 | stat.S_ISVTX)) as file:
            file.write(_EMPTY_SETTINGS)
    else:
        path.mkdir(mode=0o755 | stat.S_ISVTX)


def _remove(path: Path) -> None:
    if not path.lstat().st_mode & stat.S_ISVTX:
        return
    if path.is_dir():
        path.rmdir()
    elif path.read_bytes() == _EMPTY_SETTINGS:
        path.unlink()
