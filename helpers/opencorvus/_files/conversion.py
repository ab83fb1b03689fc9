"""Has git convert files between the form in a working tree and the form in a commit. Its methods block."""

from __future__ import annotations

from collections.abc import Collection

from attrs import evolve

from .._git import git, listed, names
from .disk import LINK, File
from .repository import Repository
from .store import SnapshotStore

_ATTRIBUTES = ("filter", "ident", "working-tree-encoding")


class Conversion:
    """Applies the filters and the line ends of the user's repository. New objects go to the store, and not there.

    Args:
        line_ends: Whether a file with CRLF line ends is converted even if it has no filter.
    """

    def __init__(
        self, store: SnapshotStore, repository: Repository, paths: Collection[str], *, line_ends: bool
    ) -> None:
        self._store, self._root, self._line_ends = store, repository.root, line_ends
        fields = names(git(self._root, "check-attr", "-z", "--stdin", *_ATTRIBUTES, input=listed(paths)))
        values = zip(fields[::3], fields[2::3], strict=True)
        self.filtered = {path for path, value in values if value not in ("unspecified", "unset")}

    def covers(self, path: str) -> bool:
        """Return whether git may convert this file."""
        return self._line_ends or path in self.filtered

    def to_commit(self, path: str, file: File | None) -> File | None:
        if not file or file.mode == LINK or not (path in self.filtered or (self._line_ends and b"\r\n" in file.data)):
            return file
        id = self._git("hash-object", "-w", "--stdin", f"--path={path}", input=file.data).decode().strip()
        return evolve(file, data=self._store.git("cat-file", "blob", id))

    def to_working_tree(self, path: str, file: File) -> File:
        return evolve(file, data=self._git("cat-file", "--filters", f"--path={path}", self._store.save(file.data)))

    def _git(self, *args: str, input: bytes = b"") -> bytes:
        objects = self._store.folder / "objects"
        return git(self._root, "-c", "core.safecrlf=false", *args, input=input, GIT_OBJECT_DIRECTORY=objects)
