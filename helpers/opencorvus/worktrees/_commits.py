"""Saves the commits that were made in a worktree as git bundles. Every function here blocks."""

from __future__ import annotations

import os
import tempfile
from collections.abc import Iterable
from pathlib import Path

from .._files.backups import BUNDLE
from .._files.repository import Repository
from .._git import git


class Commits:
    """Remembers which commits a new worktree has, in its own repository and in those of its submodules.

    Args:
        folders: The folders of the checkout at `root`. Each ends with a slash.
    """

    def __init__(self, root: Path, folders: Iterable[str]) -> None:
        self._root = root
        self._at_start = {
            folder: git(root / folder, "rev-list", "--no-walk", "--all", "--ignore-missing").decode().split()
            for folder in self._repositories(folders)
        }

    def new(self, folders: Iterable[str]) -> dict[str, dict[str, str]]:
        """Return the branches that have new commits, and the commit of each, by the folder of their repository.

        A stash, or a commit that no branch has, gets a branch that is named after its id. A commit that a remote
        has is not new.
        """
        found = {}
        for folder in self._repositories(folders):
            query = ("rev-list", "--ignore-missing", "--parents", "--all", "--reflog", "--stdin", "--not", "--remotes")
            output = git(self._root / folder, *query, input=_lines(self._excluded(folder)))
            if parents := {id: rest for id, *rest in map(str.split, output.decode().splitlines())}:
                refs = git(self._root / folder, "for-each-ref", "--format=%(refname) %(objectname)", "refs/heads")
                pairs = (os.fsdecode(line).split(" ") for line in refs.splitlines())
                branches = {ref: id for ref, id in pairs if id in parents}
                unnamed = set(parents).difference(branches.values(), *parents.values())
                found[folder] = branches | {f"refs/heads/unnamed-{id[:7]}": id for id in unnamed}
        return found

    def save(self, folder: str, branches: dict[str, str], backup: Path) -> None:
        """Write one repository's bundle."""
        repository = Repository.around(self._root / folder)
        bundle = backup / ("submodules" if folder else "") / folder / BUNDLE
        bundle.parent.mkdir(parents=True, exist_ok=True)
        # The branches are made in a repository of our own, because the agent may have put links in the worktree's.
        with tempfile.TemporaryDirectory() as name:
            git(own := Path(name), "init", "--bare", "--template=", f"--object-format={repository.object_format}")
            repository.share_objects_with(own)
            repository.copy_info("shallow", own)
            creations = (f"create {ref} {id}" for ref, id in branches.items())
            git(own, "update-ref", "--stdin", input=_lines(creations), GIT_DIR=own)
            command = ("bundle", "create", "--quiet", bundle, "--ignore-missing", "--branches", "--stdin")
            git(own, *command, input=_lines(self._excluded(folder)), GIT_DIR=own)

    def _repositories(self, folders: Iterable[str]) -> list[str]:
        return [folder for folder in ("", *folders) if (self._root / folder / ".git").is_dir()]

    def _excluded(self, folder: str) -> list[str]:
        return [f"^{id}" for id in self._at_start.get(folder, ())]


def _lines(lines: Iterable[str]) -> bytes:
    return os.fsencode("".join(f"{line}\n" for line in lines))
