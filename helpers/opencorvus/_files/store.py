"""Stores a project's snapshots outside the project, in a private git repository and small JSON files.

    about.json          the format version, and the project's path
    objects/, index     the files' bytes. The store has its own copies, because git may remove the repository's
    snapshots/*.json    the project at one moment
    tables/*.json       the parts of the snapshots' long lists, which they share
    latest.json         the snapshot that the index describes
    threads/*.json      the snapshots before and after each turn

Every file is replaced in one step, so a reader needs no lock, and a crash leaves nothing to repair.
Format version 1 borrowed the repository's objects, and had neither `tables` nor `latest.json`.
"""

from __future__ import annotations

import json
import math
import os
import tempfile
import time
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from .._backends.server_files import SERVER_PATHS, SETTINGS_FILE
from .._core.json_file import VersionedJsonFile
from .._core.state import state_folder
from .._git import GitError, git, listed, names
from .._values.wire import Json
from ..errors import StoredDataError
from .disk import remove_tree
from .repository import Repository
from .writing import PROBE

FORMAT_VERSION = 2
KEPT_DAYS = 14
_REQUIRED_FIELDS = {
    "about": ("project", "tidied"),
    "latest": ("snapshot", "index", "recent"),
    "tables": ("rows",),
    "snapshots": ("tree", "ignored", "unread"),
    "threads": ("thread_id", "turns", "restored"),
}
_DAY = 86400.0
_ROWS_PER_PART = 256
_MAX_STORE_BYTES = 2 * 2**30  # A larger store keeps only the records of the last day.

# Files are stored byte for byte, and no filter runs.
_ATTRIBUTES = "* -text -filter -ident !eol !diff !working-tree-encoding\n"
_SETTINGS = (
    "[core]\nbare = false\nautocrlf = false\nsplitIndex = false\nsparseCheckout = false\nuntrackedCache = false\n"
    "ignoreStat = false\ntrustctime = true\ncheckStat = default\nquotePath = true\n[index]\nskipHash = false\n"
)


class SnapshotStore:
    """Thread-safe storage for the snapshots of one project. Its methods block.

    Attributes:
        scope: The folder that is recorded: the project's prefix, or with `whole` the entire working tree.
        settings_file: OpenCorvus's settings. The server stores secrets there, so it always counts as an ignored file.
    """

    def __init__(self, repository: Repository, *, whole: bool = False) -> None:
        self.repository = repository
        self.scope = "" if whole else repository.prefix
        self._recorded = repository.root / self.scope
        self.folder = state_folder() / "changes" / sha256(os.fsencode(self._recorded)).hexdigest()[:24]
        self.settings_file = repository.prefix + SETTINGS_FILE
        self._excluded = tuple(repository.prefix + path for path in SERVER_PATHS)
        if (state := state_folder().resolve()).is_relative_to(repository.root):
            self._excluded += (f"{state.relative_to(repository.root).as_posix()}/",)

    def excludes(self, path: str) -> bool:
        """Return whether a path belongs to the server or to the SDK, and is therefore never recorded."""
        return path.startswith(self._excluded) or PROBE in path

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

    def write_by_content(self, kind: str, data: Json) -> str:
        """Store a record under a digest of its content, and return that digest."""
        name = sha256(json.dumps(data).encode()).hexdigest()[:24]
        try:
            os.utime(self.folder / kind / f"{name}.json")
        except FileNotFoundError:
            self.write(f"{kind}/{name}", data)
        return name

    def write_table(self, table: Mapping[str, Any]) -> list[str]:
        """Store a mapping in parts, and return their names. A change to one row changes only one part."""
        parts: list[Json] = [{}]
        for key in sorted(table):
            parts[-1][key] = table[key]
            if zlib.crc32(key.encode(errors="replace")) % _ROWS_PER_PART == 0:
                parts.append({})
        return [self.write_by_content("tables", {"rows": rows}) for rows in parts if rows]

    def read_table(self, parts: list[str]) -> Json:
        table: Json = {}
        for name in parts:
            if (part := self.read(f"tables/{name}")) is None:
                raise StoredDataError(f"cannot read the snapshot: {self.folder} no longer has tables/{name}.json")
            table |= part["rows"]
        return table

    def save(self, data: bytes) -> str:
        """Store some bytes, and return their object id."""
        return self.git("hash-object", "-w", "--stdin", input=data).decode().strip()

    def save_files(self, paths: list[str]) -> dict[str, str]:
        """Store files of the working tree, and return the object ids of those that still exist."""
        if not paths:
            return {}
        with self.scratch() as scratch:
            index = scratch / "index"
            self.git("update-index", "--add", "--remove", "-z", "--stdin", input=listed(paths), GIT_INDEX_FILE=index)
            lines = names(self.git("ls-files", "--stage", "-z", GIT_INDEX_FILE=index))
        return {line.partition("\t")[2]: line.split()[1] for line in lines}

    def copy_committed_files(self) -> None:
        """Copy the files of the current commit, once. That is far quicker than compressing each file again."""
        if (about := self.read("about")) and not about.get("has_commit"):
            tree = git(self.repository.root, "rev-parse", "--verify", "--quiet", f"HEAD:{self.scope}", ok=(0, 1, 128))
            self._copy_objects([tree.decode().strip()] if tree else [])
            self.write("about", about | {"has_commit": True})

    @contextmanager
    def opened(self) -> Iterator[None]:
        """Lock the store for a new snapshot. This makes it if it is missing, and once a day drops what has expired."""
        from filelock import FileLock

        if self.read("about") is None:
            self._create()
            self._remove_abandoned()
        with FileLock(self.folder / "lock"):
            about = self.read("about") or {}
            if about.get("version") == 1:
                (self.folder / "tables").mkdir(exist_ok=True)
                self._copy_objects([each["tree"] for each in self._snapshots()])
                self.write("about", about := about | {"version": FORMAT_VERSION})
            if time.time() - about.get("tidied", math.inf) > _DAY:
                self.write("about", about | {"tidied": time.time()})
                with suppress(OSError):
                    self._expire()
                self._remove_abandoned()
            yield

    def remove(self) -> None:
        remove_tree(self.folder)

    def _copy_objects(self, trees: list[str]) -> None:
        """Copy trees and their files from the user's repository, as far as it has them."""
        self.repository.share_objects_with(self.folder)
        try:
            lines = self.git("cat-file", "--batch-check", input="".join(f"{tree}\n" for tree in trees).encode())
            if present := b"".join(line.split()[0] + b"\n" for line in lines.splitlines() if b" tree " in line):
                options = ("--quiet", "--revs", "--window=0", "--missing=allow-any")
                self.git("pack-objects", *options, self.folder / "objects/pack/pack", input=present)
        finally:
            (self.folder / "objects/info/alternates").unlink()

    def _snapshots(self) -> list[Json]:
        return list(
            filter(None, (self.read(f"snapshots/{path.stem}") for path in self.folder.glob("snapshots/*.json")))
        )

    def _create(self) -> None:
        repository = self.repository
        self.folder.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        new = Path(tempfile.mkdtemp(prefix="new-", dir=self.folder.parent))
        try:
            git(new, "init", "--quiet", "--bare", "--template=", f"--object-format={repository.object_format}")
            for name in ("info", "scratch", "snapshots", "tables", "threads"):
                (new / name).mkdir()
            (new / "info/attributes").write_text(_ATTRIBUTES, "ascii")
            (new / "config").write_bytes((new / "config").read_bytes() + _SETTINGS.encode())
            file_system_settings = r"^core\.(filemode|symlinks|ignorecase|precomposeunicode|excludesfile)$"
            for setting in names(
                git(repository.root, "config", "--local", "-z", "--get-regexp", file_system_settings, ok=(0, 1))
            ):
                name, given, value = setting.partition("\n")
                git(new, "config", "--file", "config", "--", name, value if given else "true")
            _record_file(new, "about").write({"project": str(self._recorded), "tidied": time.time()})
            with suppress(OSError):  # Another process may have created the store first.
                new.rename(self.folder)
        finally:
            remove_tree(new)

    def _expire(self) -> None:
        growing = (file for pattern in ("objects/??/*", "*/*.json") for file in self.folder.glob(pattern))
        is_too_large = sum(file.stat().st_size for file in growing) > _MAX_STORE_BYTES
        for kind in ("snapshots", "threads", "scratch"):
            for path in (self.folder / kind).iterdir():
                if _days_old(path) > (1 if is_too_large or kind == "scratch" else KEPT_DAYS):
                    remove_tree(path) if path.is_dir() else path.unlink(missing_ok=True)
        # Without the index, the next snapshot reads every file again, and leaves out those that have become ignored.
        latest = self.read("latest")
        is_current = latest and self.read(f"snapshots/{latest['snapshot']}")
        if not is_current or self.git("ls-files", "--cached", "--ignored", "--exclude-standard"):
            (self.folder / "index").unlink(missing_ok=True)
        snapshots = self._snapshots()
        recent = [each for each in snapshots if each["version"] > 1]
        used = {name for each in recent for table in ("ignored", "access", "folders") for name in each[table]}
        for path in self.folder.glob("tables/*.json"):
            if path.stem not in used:
                path.unlink()
        parts = {name for each in recent for name in each["ignored"]}
        rows = (facts for name in parts for facts in self.read_table([name]).values())
        entries = {f"100644 blob {facts[1]}\t{facts[1]}" for facts in rows if isinstance(facts, list) and facts[1]}
        entries |= {f"040000 tree {each['tree']}\t{each['tree']}" for each in snapshots}
        # Pruning fails while a snapshot of format version 1 refers to a missing object. That snapshot will expire too.
        with suppress(GitError):
            self.git("prune", "--expire=1.day.ago", self.git("mktree", "-z", input=listed(entries)).decode().strip())

    def _remove_abandoned(self) -> None:
        for other in self.folder.parent.iterdir():
            with suppress(OSError, ValueError, KeyError, TypeError):
                is_unused = _days_old(other) > KEPT_DAYS + 1
                if is_unused or not os.path.isdir(json.loads((other / "about.json").read_bytes())["project"]):
                    remove_tree(other)


def _record_file(folder: Path, name: str) -> VersionedJsonFile:
    return VersionedJsonFile(
        folder / f"{name}.json", FORMAT_VERSION, f"remove {folder} to start afresh", oldest_version=1
    )


def _days_old(path: Path) -> float:
    try:
        return (time.time() - path.stat().st_mtime) / _DAY
    except FileNotFoundError:
        return 0
