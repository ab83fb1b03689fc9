"""Keeps OpenCorvus from making a repository dirty, and from committing its secret files. Every function here blocks.

Defect: when the server opens a project, it appends to `.gitignore` and `.gitattributes` and makes a settings file.
A task commits every file that git does not ignore, and it takes no notice of the user's global ignore file.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ..._git import git
from ..._policy.gitignore import covers
from ..._policy.secret_files import SECRET_PATTERNS, is_secret
from ...errors import OpenCorvusError
from ..server_files import RUNTIME_FOLDER, SERVER_FOLDER, SERVER_LINES, without_additions

SECRETS_HEADING = "# Added by opencorvus-sdk, so that a task commits no secret file"
_SERVER_HEADING = "# Added by opencorvus-sdk for the files that OpenCorvus makes"
_SERVER_PATTERNS = (f"**/{RUNTIME_FOLDER}/", f"**/{SERVER_FOLDER}/opencorvus.jsonc")


@contextmanager
def kept_clean(directory: str) -> Iterator[None]:
    """Undo what the server appends to the files of a repository during the block. Any other edit stays."""
    project = Path(directory)
    before = {name: _content(project / name) for name in SERVER_LINES}
    try:
        yield
    finally:
        # A project that cannot be tidied still works, so this never fails the caller's request.
        with suppress(OSError, OpenCorvusError):
            changed = {name: data for name in before if (data := _content(project / name)) not in (None, before[name])}
            if changed and _exclude(project, _SERVER_HEADING, _SERVER_PATTERNS):
                for name, data in changed.items():
                    _restore(project / name, data or b"", before[name])


def exclude_secrets(directory: str) -> bytes:
    """Make git ignore a project's secret files. A task makes its folder a repository, so this does too.

    Returns:
        The listing that `unprotected_secrets` takes.
    """
    project = Path(directory)
    if not os.path.lexists(project / ".git"):
        git(project, "init", "--quiet")
    _exclude(project, SECRETS_HEADING, SECRET_PATTERNS)
    own_file = project / os.fsdecode(git(project, "rev-parse", "--git-path", "info/exclude").rstrip(b"\n"))
    return own_file.read_bytes() + b"\0" + git(project, "ls-files", "-z", "--cached", "--others", "--exclude-standard")


def unprotected_secrets(listing: bytes) -> list[str]:
    """Return the secret files that a task would commit, apart from those that `info/exclude` allows with a `!`.

    Args:
        listing: The text of `info/exclude`, and then each file that git does not ignore. Each ends with a zero byte.
    """
    rules, *paths = listing.decode(errors="replace").split("\0")
    allowed = [line[1:] for line in rules.split("\n") if line.startswith("!")]
    return sorted({path for path in paths if is_secret(path) and not covers(allowed, path)})


def _content(path: Path) -> bytes | None:
    with suppress(OSError):
        return None if path.is_symlink() else path.read_bytes()
    return None


def _restore(path: Path, now: bytes, before: bytes | None) -> None:
    if without_additions(path.name, now, before or b"") != (before or b""):
        return
    if before is None:
        path.unlink()
    else:
        path.write_bytes(before)


def _exclude(project: Path, heading: str, patterns: Iterable[str]) -> bool:
    """Add patterns to the repository's own ignore file, which is never committed. Return False outside a repository."""
    if not (named := git(project, "rev-parse", "--git-path", "info/exclude", ok=(0, 128)).rstrip(b"\n")):
        return False
    path = project / os.fsdecode(named)
    present = path.read_bytes() if path.exists() else b""  # The file may be a link to the user's own list.
    # The block comes first, so that the user's own lines win. While its heading is there, the user's edits stay.
    if heading.encode() not in present:
        path.parent.mkdir(exist_ok=True)
        path.write_bytes("\n".join([heading, *patterns, "", ""]).encode() + present)
    return True
