"""Finds the repository that contains a folder, and asks git about it. Every function here blocks."""

from __future__ import annotations

import os
import posixpath
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path

from attrs import frozen

from .._git import git, listed, names
from ..errors import UnsupportedError
from .disk import blocker

OTHER_DISK_REMEDY = "If the server has its own disk, use projects.sync() before a run and projects.pull() after it"


@frozen
class Repository:
    """The user's repository.

    Attributes:
        root: The top of its working tree.
        prefix: The project's place in it: empty, or a path that ends with a slash.
        own: Git's folder for this working tree, which has its index.
        common: Git's folder for all the working trees, which has the objects and the settings.
    """

    root: Path
    prefix: str
    own: Path
    common: Path
    object_format: str

    @classmethod
    def around(cls, project: Path) -> Repository:
        if not project.is_dir():
            raise UnsupportedError(f"cannot record changes: this machine has no folder {project}. {OTHER_DISK_REMEDY}")
        if not any(os.path.lexists(folder / ".git") for folder in (project, *project.parents)):
            raise UnsupportedError(f"cannot record changes: {project} is not in a git repository. Run `git init` there")
        facts = ("--show-toplevel", "--show-prefix", "--absolute-git-dir", "--git-common-dir", "--show-object-format")
        root, prefix, own, common, object_format = os.fsdecode(git(project, "rev-parse", *facts)).split("\n")[:5]
        if prefix and git(project, "check-ignore", ".", ok=(0, 1), GIT_LITERAL_PATHSPECS="0"):
            raise UnsupportedError(
                f"cannot record changes: the repository at {root} ignores {project}. Run `git init` there"
            )
        return cls(Path(root), prefix, Path(own), (project / common).resolve(), object_format)

    @property
    def project(self) -> Path:
        return self.root / self.prefix

    def from_project(self, path: str) -> str:
        """Turn a path from the repository's root into one from the project's folder."""
        return posixpath.relpath((self.root / path).as_posix(), self.project.as_posix())

    def from_root(self, path: str) -> str:
        """Turn a path from the project's folder, or an absolute one, into one from the repository's root."""
        return posixpath.relpath((self.project / path).as_posix(), self.root.as_posix())

    def tracked_but_ignored(self) -> list[str]:
        return names(git(self.root, "ls-files", "-z", "--cached", "--ignored", "--exclude-standard"))

    def ignored_among(self, paths: Iterable[str]) -> set[str]:
        """Return the paths that the rules ignore now, and that the repository does not track."""
        asked = listed(f"./{path}" for path in paths if not blocker(self.root, path))
        query = ("check-ignore", "--no-index", "-z", "--stdin")
        output = git(self.root, *query, input=asked, ok=(0, 1), GIT_LITERAL_PATHSPECS="0") if asked else b""
        return {path[2:] for path in names(output)}.difference(self.tracked_but_ignored()) if output else set()

    def filter_settings(self) -> str:
        """Return a digest of the settings that name the programs of git's filters."""
        return sha256(git(self.root, "config", "--get-regexp", r"^filter\.", ok=(0, 1))).hexdigest()[:16]

    def share_objects_with(self, git_folder: Path) -> None:
        """Let another repository read this one's objects, so that it need not copy them."""
        with (git_folder / "objects/info/alternates").open("ab") as file:
            file.write(os.fsencode(self.common / "objects") + b"\n")

    def copy_info(self, name: str, git_folder: Path) -> None:
        """Copy an optional file, such as `info/exclude`, from this repository to another."""
        source, copy = self.common / name, git_folder / name
        wanted, present = (path.read_bytes() if path.is_file() else b"" for path in (source, copy))
        if wanted != present:
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(wanted)
