"""Creates a worktree's files. Every function here blocks.

A worktree is a separate repository that reads the user's objects. A linked git worktree would share the user's
branches and stash with the agent, and OpenCorvus would treat it as part of the user's project and write there.
"""

from __future__ import annotations

import os
import shutil
from collections.abc import Iterable
from pathlib import Path

from .._files.disk import blocker
from .._files.repository import Repository
from .._git import git, names

_SUBMODULE = "160000"


def check_out(original: Repository, ref: str, root: Path) -> Path:
    """Check a commit out in a new folder, and return the project's place in it."""
    if not (commit := _commit(original, ref)):
        remedy = ". A worktree is a copy of a commit, so commit your files first" if ref == "HEAD" else ""
        raise ValueError(f"cannot create a worktree: the repository at {original.root} has no commit {ref!r}{remedy}")
    _check_out(original, commit, root, root)
    os.makedirs(project := root / original.prefix, exist_ok=True)
    return project


def copy_into(original: Repository, paths: Iterable[str], root: Path) -> None:
    """Copy files and folders of the project to the same places in a checkout."""
    for given in paths:
        path = original.from_root(given)
        source, target = original.root / path, root / path
        if os.path.isabs(given) or {"..", ".", ".git"}.intersection(path.split("/")) or blocker(root, path):
            raise ValueError(f"cannot copy {given!r} to the worktree: it is not a path within the project")
        if not source.exists():
            raise ValueError(f"cannot copy {given!r} to the worktree: {source} does not exist")
        target.parent.mkdir(parents=True, exist_ok=True)
        _copy(source.resolve(), target)


def _copy(source: Path, target: Path) -> None:
    if target.is_symlink() or target.is_file():  # Writing through a link could change a file outside the checkout.
        target.unlink()
    if source.is_dir() and not source.is_symlink():
        target.mkdir(exist_ok=True)
        for each in source.iterdir():
            _copy(each, target / each.name)
        shutil.copymode(source, target)
    elif source.is_symlink() or source.is_file():
        shutil.copy2(source, target, follow_symlinks=False)


def _commit(repository: Repository, ref: str) -> str:
    query = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
    return git(repository.root, *query, ok=(0, 1)).decode().strip()


def _check_out(original: Repository, commit: str, root: Path, top: Path) -> None:
    root.mkdir(exist_ok=True)
    own = root / ".git"
    git(root, "init", "--quiet", "--template=", f"--object-format={original.object_format}")
    # A confined command may read only the objects that the top repository names.
    for git_folder in {own, top / ".git"}:
        original.share_objects_with(git_folder)
    for name in ("shallow", "info/exclude", "info/attributes"):
        original.copy_info(name, own)
    if (keys := original.own / "git-crypt").is_dir():
        shutil.copytree(keys, own / "git-crypt")
    # The user's settings are included first, so that the worktree's own settings override them.
    settings = (own / "config").read_bytes()
    git(root, "config", "include.path", original.common / "config")
    with (own / "config").open("ab") as file:
        file.write(settings + b"[core]\nsparseCheckout = false\n")
    git(root, "config", "lfs.storage", original.common / "lfs")
    kinds = ("refs/heads", "refs/tags", "refs/remotes")
    refs = git(original.root, "for-each-ref", "--format=create %(refname) %(objectname)", *kinds)
    # A partial clone fetches the files that it lacks.
    checkout = ("checkout", "--quiet", "--no-recurse-submodules", "--detach", commit)
    git(root, *checkout, GIT_ALLOW_PROTOCOL="file:git:http:https:ssh")
    git(root, "-c", "core.logAllRefUpdates=false", "update-ref", "--stdin", input=refs)
    for line in names(git(root, "ls-files", "--stage", "-z")) if (root / ".gitmodules").exists() else ():
        facts, _, path = line.partition("\t")
        mode, id, _ = facts.split()
        if mode == _SUBMODULE and (original.root / path / ".git").exists():
            submodule = Repository.around(original.root / path)
            if _commit(submodule, id):
                _check_out(submodule, id, root / path, top)
