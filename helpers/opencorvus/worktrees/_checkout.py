"""A worktree's files. Everything here blocks.

It is a repository of its own that borrows the user's objects. One of git's linked worktrees would share the user's
branches and stash with the agent, and OpenCorvus takes it for a part of the user's project, where it then writes.
"""

from __future__ import annotations

import os
from pathlib import Path

from .._core.checks import some_of
from .._files import contents, writing
from .._files.contents import File
from .._files.git import Repository, git
from .._files.project import LocalProject
from .._files.snapshots import Delta
from .._files.store import Store
from ..errors import ChangeConflictError


def check_out(home: Repository, ref: str, root: Path) -> Path:
    """Check a commit out in a new folder, and return the project's place in it."""
    found = git(home.root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}", ok=(0, 1))
    if not found:
        raise ValueError(f"the repository at {home.root} has no commit {ref!r} to make a worktree from")
    root.mkdir()
    own = root / ".git"
    git(root, "init", "--quiet", "--template=", f"--object-format={home.object_format}")
    home.lend_objects(own)
    for name in ("shallow", "info/exclude", "info/attributes"):
        home.copy_info(name, own)
    # The user's settings hold here too, but for those that come after them.
    settings = (own / "config").read_bytes()
    git(root, "config", "include.path", home.common / "config")
    with (own / "config").open("ab") as file:
        file.write(settings + b"[core]\nsparseCheckout = false\n")
    git(root, "config", "lfs.storage", home.common / "lfs")
    refs = git(
        home.root, "for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"
    )
    (own / "packed-refs").write_bytes(refs)
    # A partial clone fetches the files that it lacks.
    git(root, "checkout", "--quiet", "--detach", found.decode().strip(), GIT_ALLOW_PROTOCOL="file:git:http:https:ssh")
    os.makedirs(project := root / home.prefix, exist_ok=True)
    return project


def bring_home(store: Store, delta: Delta, home: LocalProject) -> None:
    """Merge a worktree's changes into the user's files, all or none."""
    repository = home.store.repository
    files = contents.load(store, (entry for pair in delta.values() for entry in pair))
    wanted: dict[str, File | None] = {}
    conflicts: list[str] = []
    with home.writing:
        for path, pair in delta.items():
            base, theirs = (contents.users_part(store, path, files[entry]) for entry in pair)
            present = writing.on_disk(repository.root, path, base or theirs)
            ours = contents.users_part(home.store, path, present)
            fits, merged = contents.merge(store, base, ours, theirs)
            if not fits:
                conflicts.append(path)
            elif merged != ours:
                wanted[path] = _with_servers_lines(merged, present, ours)
        if conflicts := conflicts + writing.obstructed(repository.root, wanted):
            paths = sorted(path.removeprefix(repository.prefix) for path in conflicts)
            text = f"nothing was applied, because {repository.project} has other changes to {some_of(paths)}"
            raise ChangeConflictError(text, paths=paths)
        writing.write(repository.root, repository.project, wanted)


def _with_servers_lines(merged: File | None, present: File | None, ours: File | None) -> File | None:
    """A server that has the user's folder open would not add its lines again."""
    if not (merged and present) or present == ours:
        return merged
    users = set(ours.data.splitlines() if ours else ()) | set(merged.data.splitlines())
    lines = [line + b"\n" for line in present.data.splitlines() if line.strip() and line not in users]
    return File(merged.mode, merged.data.removesuffix(b"\n") + b"\n" + b"".join(lines))
