"""Defines what is recorded of a project at one moment. Paths are relative to the repository's root."""

from __future__ import annotations

import os
from collections import defaultdict
from collections.abc import Mapping
from typing import Any, NamedTuple

from attrs import Factory, define

from .._policy.secret_files import is_secret
from ..errors import UnsupportedError
from .disk import LINK, PLAIN, Access, folders_of
from .store import KEPT_DAYS, SnapshotStore


class Entry(NamedTuple):
    """The git mode and the object id of a file. The id is empty for an ignored file of which there is no copy."""

    mode: str
    id: str


UNKNOWN = Entry(PLAIN, "")

# A delta maps each path to its file before and after. None means that there was no file.
Delta = dict[str, tuple[Entry | None, Entry | None]]

_TABLES = ("ignored", "access", "folders")


@define
class Snapshot:
    """A project at one moment.

    Attributes:
        tree: The git tree of the files that are not ignored.
        unread: The size and the time of each file that is unreadable or too large.
        ignored: The mode, the object id and the stamp of each ignored file. An ignored folder, which ends with a slash,
            has True if all of its files are listed. None means that nothing but the name is known. The `.git/` of a
            repository within the project has a text that changes if that repository is made anew.
        usual: The access that most files have. Format version 1 did not record access or folders.
        access: The access of every other file.
        folders: The access of each folder that is not ignored.
        filters: A digest of git's filter settings.
    """

    tree: str = ""
    unread: dict[str, list[int]] = Factory(dict)
    ignored: dict[str, Any] = Factory(dict)
    usual: list[int] | None = None
    access: dict[str, list[int]] = Factory(dict)
    folders: dict[str, list[int]] = Factory(dict)
    filters: str | None = None

    @classmethod
    def read(cls, store: SnapshotStore, name: str) -> Snapshot:
        if not (data := store.read(f"snapshots/{name}")):
            raise UnsupportedError(
                f"cannot read the snapshot: it has expired, as snapshots do after at most {KEPT_DAYS} days"
            )
        if data["version"] == 1:
            return cls(data["tree"], data["unread"], dict.fromkeys(data["ignored"]))
        ignored, access, folders = (store.read_table(data[table]) for table in _TABLES)
        return cls(data["tree"], data["unread"], ignored, data["usual"], access, folders, data["filters"])

    def write(self, store: SnapshotStore) -> str:
        """Store the snapshot, and return its name."""
        tables = {table: store.write_table(getattr(self, table)) for table in _TABLES}
        facts = {"tree": self.tree, "unread": self.unread, "usual": self.usual, "filters": self.filters}
        return store.write_by_content("snapshots", facts | tables)

    def access_of(self, path: str, mode: str) -> Access | None:
        if found := self.access.get(path):
            return Access(*found)
        return Access(*self.usual).for_mode(mode) if self.usual else None

    def record_access(self, files: Mapping[str, tuple[str, os.stat_result]]) -> None:
        """Record the access of files, from the git mode and the status of each. The first files decide `usual`."""
        groups = defaultdict[tuple[str, int, int, int], list[str]](list)  # Even a large project has only a few.
        for path, (mode, info) in files.items():
            groups[mode, info.st_mode, info.st_uid, info.st_gid].append(path)
        found = [(paths, key[0], Access.of(files[paths[0]][1])) for key, paths in groups.items()]
        if not self.usual:
            plain = ((len(paths), access) for paths, mode, access in found if mode == PLAIN)
            self.usual = list(max(plain, default=(0, Access(0o644, 0, 0)))[1])
        for paths, mode, access in found:
            usual = Access(*self.usual).for_mode(mode)
            is_usual = usual == (access._replace(bits=usual.bits) if mode == LINK else access)
            for path in paths:
                if is_usual:
                    self.access.pop(path, None)
                else:
                    self.access[path] = list(access)

    def ignored_file(self, path: str) -> Entry | None:
        if path not in self.ignored:
            return None
        return Entry(*facts[:2]) if (facts := self.ignored[path]) else UNKNOWN

    def copies_of_secrets(self, delta: Delta) -> set[str]:
        """Return the new files of a delta that have the content of a secret file which was ignored at this moment."""
        files = ((path, facts) for path, facts in self.ignored.items() if isinstance(facts, list))
        secrets = {facts[1] for path, facts in files if not facts[2].startswith("0:") and is_secret(path)}
        return {path for path, (old, new) in delta.items() if new and not old and new.id in secrets}

    def may_have_had(self, path: str) -> bool:
        """Return whether the path is in an ignored folder whose files were not listed, and is not listed itself."""
        unlisted = (not self.ignored.get(folder, True) for folder in folders_of(path))
        return path not in self.ignored and any(unlisted)
