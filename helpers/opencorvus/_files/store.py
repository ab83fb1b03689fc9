"""Stores a project's snapshots outside the project, in a private git repository and small JSON files.

    about.json          the format version, and the project's path
    objects/, index     the files' bytes, as far as the user's repository does not have them
    snapshots/*.json    the project at one moment
    threads/*.json      the snapshots before and after each turn
    undone/*.patch      the changes that each rollback removed

Every file is replaced in one step, so processes share a store with no lock, and a crash leaves nothing to repair.
"""

from __future__ import annotations

import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from .._core.json_file import VersionedJsonFile
from .._core.state import state_folder
from .._values.wire import Json
from .git import GitError, Repository, git, listed, names

FORMAT_VERSION = 1
KEPT_DAYS = 14
_REQUIRED_FIELDS = {
    "about": ("project", "objects", "tidied"),
    "snapshots": ("tree", "ignored", "unread"),
    "threads": ("thread_id", "turns", "restored"),
}
_DAY = 86400.0
_MAX_STORE_BYTES = 2 * 2**30  # A larger store keeps only the records of the last day.

# Files are stored byte for byte, and no filter runs.
_ATTRIBUTES = "* -text -filter -ident !eol !diff !working-tree-encoding\n"
_SETTINGS = (
    "[core]\nbare = false\nautocrlf = false\nsplitIndex = false\nsparseCheckout = false\nuntrackedCache = false\n"
    "ignoreStat = false\ntrustctime = true\ncheckStat = default\nquotePath = true\n[index]\nskipHash = false\n"
)


class SnapshotStore:
    """Thread-safe storage for the snapshots of one project. Its methods block."""

    def __init__(self, repository: Repository) -> None:
        self.repository = repository
        self.folder = state_folder() / "changes" / sha256(os.fsencode(repository.project)).hexdigest()[:24]

    def git(self, *args: str | Path, **options: Any) -> bytes:
        """Run git on the user's files, with the store in the place of their repository."""
        root = self.repository.root
        return git(root, *args, GIT_DIR=self.folder, GIT_WORK_TREE=root, **options)

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self.folder / "scratch") as folder:
            yield Path(folder)

    def read(self, name: str) -> Json | None:
        """Return the record with this name, or None if there is none. Raises `StoredDataError`."""

        def check_fields(data: Json) -> Json:
            for field in _REQUIRED_FIELDS[name.partition("/")[0]]:
                if field not in data:
                    raise KeyError(field)
            return data

        return _record_file(self.folder, name).read(check_fields)

    def write(self, name: str, data: Json) -> None:
        _record_file(self.folder, name).write(data)

    def keep_undone(self, patch: bytes) -> Path:
        """Save a patch that restores what a rollback is about to remove, and return its path."""
        (folder := self.folder / "undone").mkdir(exist_ok=True)
        stamp = time.strftime("%Y%m%dT%H%M%SZ-", time.gmtime())
        with tempfile.NamedTemporaryFile(dir=folder, prefix=stamp, suffix=".patch", delete=False) as file:
            file.write(patch)
        return Path(file.name)

    def open(self) -> None:
        """Make the store if it is missing, and once a day drop what has expired."""
        about = self.read("about")
        if about is None:
            self._create()
        elif about["objects"] != str(self.repository.common) or time.time() - about["tidied"] > _DAY:
            self.repository.share_objects_with(self.folder)
            self.write("about", self._about())
            with suppress(OSError):  # Another process may be removing the same files.
                self._expire()
        else:
            return
        self._remove_abandoned()

    def remove(self) -> None:
        remove_tree(self.folder)

    def _about(self) -> Json:
        return {"project": str(self.repository.project), "objects": str(self.repository.common), "tidied": time.time()}

    def _create(self) -> None:
        repository = self.repository
        self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        new = Path(tempfile.mkdtemp(prefix="new-", dir=self.folder.parent))
        try:
            git(new, "init", "--quiet", "--bare", "--template=", f"--object-format={repository.object_format}")
            for name in ("info", "scratch", "snapshots", "threads"):
                (new / name).mkdir()
            (new / "info/attributes").write_text(_ATTRIBUTES, "ascii")
            (new / "config").write_bytes((new / "config").read_bytes() + _SETTINGS.encode())
            file_system_settings = r"^core\.(filemode|symlinks|ignorecase|precomposeunicode|excludesfile)$"
            for setting in names(
                git(repository.root, "config", "--local", "-z", "--get-regexp", file_system_settings, ok=(0, 1))
            ):
                name, given, value = setting.partition("\n")
                git(new, "config", "--file", "config", "--", name, value if given else "true")
            repository.share_objects_with(new)
            _record_file(new, "about").write(self._about())
            with suppress(OSError):  # Another process may have created the store first.
                new.rename(self.folder)
        finally:
            remove_tree(new)

    def _expire(self) -> None:
        size = sum(file.stat().st_size for file in self.folder.glob("objects/??/*"))
        for kind in ("snapshots", "threads", "scratch"):
            for path in (self.folder / kind).iterdir():
                if _days_old(path) > (1 if size > _MAX_STORE_BYTES or kind == "scratch" else KEPT_DAYS):
                    remove_tree(path) if path.is_dir() else path.unlink(missing_ok=True)
        for path in self.folder.glob("undone/*.patch"):
            if _days_old(path) > KEPT_DAYS:
                path.unlink(missing_ok=True)
        # The index may name objects that the user's repository has dropped since. The next snapshot hashes all again.
        (self.folder / "index").unlink(missing_ok=True)
        kept = (self.read(f"snapshots/{path.stem}") for path in self.folder.glob("snapshots/*.json"))
        entries = listed(f"040000 tree {tree}\t{tree}" for tree in {each["tree"] for each in kept if each})
        # Pruning fails while a snapshot refers to a missing object. That snapshot will expire too.
        with suppress(GitError):
            self.git("prune", "--expire=1.day.ago", self.git("mktree", "-z", input=entries).decode().strip())

    def _remove_abandoned(self) -> None:
        for other in self.folder.parent.iterdir():
            with suppress(OSError, ValueError, KeyError, TypeError):
                is_unused = _days_old(other) > KEPT_DAYS + 1
                if is_unused or not os.path.isdir(json.loads((other / "about.json").read_bytes())["project"]):
                    remove_tree(other)


def _record_file(folder: Path, name: str) -> VersionedJsonFile:
    return VersionedJsonFile(folder / f"{name}.json", FORMAT_VERSION, f"remove {folder} to start afresh")


def _days_old(path: Path) -> float:
    try:
        return (time.time() - path.stat().st_mtime) / _DAY
    except FileNotFoundError:
        return 0


def remove_tree(folder: Path) -> None:
    """Remove a folder as far as that is possible, read-only files and folders included."""
    shutil.rmtree(folder, ignore_errors=True)
    for parent, folders, files in os.walk(folder):
        # Only Windows needs a file to be writable to delete it. Elsewhere a file's mode is left alone, because the file
        # may be a hard link to one of the user's.
        for path in (os.path.join(parent, name) for name in (*folders, *(files if os.name == "nt" else ()))):
            if not os.path.islink(path):
                with suppress(OSError):
                    os.chmod(path, 0o700)
    shutil.rmtree(folder, ignore_errors=True)
