"""The project directory, spelt as the server needs it."""

from __future__ import annotations

import os
import re
from pathlib import PurePath

_WINDOWS_ABSOLUTE = re.compile(r"[A-Za-z]:[\\/]|\\\\")
_SHELL_DRIVE = re.compile(r"/([A-Za-z])(?:/|$)")  # Git Bash and MSYS write C:\repo as /c/repo
_PERCENT_ESCAPE = re.compile(r"%[0-9A-Fa-f]{2}")


def resolve_directory(directory: str | os.PathLike[str], *, loopback: bool, windows: bool = os.name == "nt") -> str:
    """An absolute path. `~` and relative paths have a meaning only for a server on this machine."""
    if not isinstance(directory, str | os.PathLike):
        raise TypeError(f"directory must be a string or a path, not {type(directory).__name__}")
    path = directory.as_posix() if isinstance(directory, PurePath) and not directory.drive else os.fspath(directory)
    if not path:
        raise ValueError('directory is empty: name a folder, or "." for the current one')
    if loopback:
        path = local_spelling(path)
    if loopback and windows and (drive := _SHELL_DRIVE.match(path)):
        return f"{drive[1].upper()}:\\" + path[drive.end() :].replace("/", "\\")
    if path.startswith("/") or _WINDOWS_ABSOLUTE.match(path):
        return path
    if not loopback:
        raise ValueError(f"directory must be an absolute path on the server's machine, not {path!r}")
    return os.path.abspath(os.path.expanduser(path))


def local_spelling(path: str) -> str:
    """A path that the file system takes in any locale. Under `LC_ALL=C`, Python refuses the letter é as such."""
    try:
        os.fsencode(path)
    except UnicodeEncodeError:
        return os.fsdecode(path.encode(errors="surrogateescape"))
    return path


def has_percent_escape(directory: str) -> bool:
    """Whether percent-decoding would turn this path into another."""
    return "%" in directory and _PERCENT_ESCAPE.search(directory) is not None
