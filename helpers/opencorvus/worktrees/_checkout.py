"""Creates a worktree's files and merges its changes back. Every function here blocks.

A worktree is a separate repository that reads the user's objects. A linked git worktree would share the user's
branches and stash with the agent, and OpenCorvus would treat it as part of the user's project and write there.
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
from .._files.store import SnapshotStore
from ..errors import ChangeConflictError


def check_out(original: Repository, ref: str, root: Path) -> Path:
    """Check a commit out in a new folder, and return the project's place in it."""
    found = git(original.root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}", ok=(0, 1))
    if not found:
        raise ValueError(f"cannot create a worktree: the repository at {original.root} has no commit {ref!r}")
    root.mkdir()
    own = root / ".git"
    git(root, "init", "--quiet", "--template=", f"--object-format={original.object_format}")
    original.share_objects_with(own)
    for name in ("shallow", "info/exclude", "info/attributes"):
        original.copy_info(name, own)
    # The user's settings are included first, so that the worktree's own settings override them.
    settings = (own / "config").read_bytes()
    git(root, "config", "include.path", original.common / "config")
    with (own / "config").open("ab") as file:
        file.write(settings + b"[core]\nsparseCheckout = false\n")
    git(root, "config", "lfs.storage", original.common / "lfs")
    refs = git(
        original.root, "for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/tags", "refs/remotes"
    )
    (own / "packed-refs").write_bytes(refs)
    # A partial clone fetches the files that it lacks.
    git(root, "checkout", "--quiet", "--detach", found.decode().strip(), GIT_ALLOW_PROTOCOL="file:git:http:https:ssh")
    os.makedirs(project := root / original.prefix, exist_ok=True)
    return project


def merge_into_project(store: SnapshotStore, delta: Delta, original: LocalProject) -> None:
    """Merge a worktree's changes into the user's files, all or none."""
    repository = original.store.repository
    files = contents.load(store, (entry for pair in delta.values() for entry in pair))
    wanted: dict[str, File | None] = {}
    conflicts: list[str] = []
    with original.writing:
        for path, pair in delta.items():
            base, theirs = (contents.users_part(store, path, files[entry]) for entry in pair)
            present = writing.on_disk(repository.root, path, base or theirs)
            ours = contents.users_part(original.store, path, present)
            is_clean, merged = contents.merge(store, base, ours, theirs)
            if not is_clean:
                conflicts.append(path)
            elif merged != ours:
                wanted[path] = _with_servers_lines(merged, present, ours)
        if conflicts := conflicts + writing.obstructed(repository.root, wanted):
            paths = sorted(path.removeprefix(repository.prefix) for path in conflicts)
            text = f"nothing was applied, because {repository.project} has other changes to {some_of(paths)}"
            raise ChangeConflictError(text, paths=paths)
        writing.write(repository.root, repository.project, wanted)


def _with_servers_lines(merged: File | None, present: File | None, ours: File | None) -> File | None:
    """Keep the lines that the server added to the file, because a running server would not add them again."""
    if not (merged and present) or present == ours:
        return merged
    users = set(ours.data.splitlines() if ours else ()) | set(merged.data.splitlines())
    lines = [line + b"\n" for line in present.data.splitlines() if line.strip() and line not in users]
    return File(merged.mode, merged.data.removesuffix(b"\n") + b"\n" + b"".join(lines))
