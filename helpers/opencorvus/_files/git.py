"""Calling git, and finding the repository around a folder. Everything here blocks."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Collection, Iterable
from pathlib import Path

from attrs import frozen

from ..errors import UnsupportedError

_LONGEST_CALL = 300.0
# A checkout's settings could name programs, and the agent may have written them.
_NO_PROGRAMS = ("-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}")
# A git hook's environment has others, which belong to the repository that called it: `git rev-parse --local-env-vars`.
_CONFIG_FILES = ("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM")
_KEPT_VARIABLES = (*_CONFIG_FILES, "GIT_EXEC_PATH", "GIT_SSH", "GIT_SSL_", "GIT_ASKPASS", "GIT_LFS_")


class GitError(UnsupportedError):
    """git is missing, or it failed."""


def git(folder: Path, *args: str | Path, input: bytes = b"", ok: Collection[int] = (0,), **env: str | Path) -> bytes:
    """What git prints when it is run in `folder`. It fetches nothing, unless `env` has `GIT_ALLOW_PROTOCOL`."""
    ours = {"GIT_ALLOW_PROTOCOL": "none", "GIT_TERMINAL_PROMPT": "0", "GIT_LITERAL_PATHSPECS": "1"} | env
    kept = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or k.startswith(_KEPT_VARIABLES)}
    try:
        done = subprocess.run(
            ["git", *_NO_PROGRAMS, *args],
            cwd=folder,
            env=kept | {name: os.fspath(value) for name, value in ours.items()},
            input=input,
            capture_output=True,
            timeout=_LONGEST_CALL,
            start_new_session=True,  # Ctrl-C ends a turn, whose changes must still be recorded
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise GitError(f"git could not be run in {folder}: {error}") from error
    if done.returncode not in ok:
        raise GitError(f"git {args[0]} failed in {folder}: {done.stderr.decode(errors='replace').strip()[-500:]}")
    return done.stdout


def names(output: bytes) -> list[str]:
    """The fields that git prints under `-z`."""
    return os.fsdecode(output).split("\0")[:-1]


def listed(fields: Iterable[str]) -> bytes:
    """The input that git reads under `-z`."""
    return os.fsencode("".join(f"{field}\0" for field in fields))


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
            raise UnsupportedError(f"this machine has no folder {project}")
        if not any(os.path.lexists(folder / ".git") for folder in (project, *project.parents)):
            raise UnsupportedError(f"{project} is not in a git repository: run `git init` there")
        facts = ("--show-toplevel", "--show-prefix", "--absolute-git-dir", "--git-common-dir", "--show-object-format")
        root, prefix, own, common, object_format = os.fsdecode(git(project, "rev-parse", *facts)).split("\n")[:5]
        if prefix and git(project, "check-ignore", ".", ok=(0, 1), GIT_LITERAL_PATHSPECS="0"):
            raise UnsupportedError(f"the repository at {root} ignores {project}: run `git init` there")
        return cls(Path(root), prefix, Path(own), (project / common).resolve(), object_format)

    @property
    def project(self) -> Path:
        return self.root / self.prefix

    def lend_objects(self, git_folder: Path) -> None:
        """Let another repository read this one's objects, so that it need not copy them."""
        (git_folder / "objects/info/alternates").write_bytes(os.fsencode(self.common / "objects") + b"\n")

    def copy_info(self, name: str, git_folder: Path) -> None:
        """Give another repository a file that this one may have, such as `info/exclude`."""
        source, copy = self.common / name, git_folder / name
        wanted, present = (path.read_bytes() if path.is_file() else b"" for path in (source, copy))
        if wanted != present:
            copy.parent.mkdir(exist_ok=True)
            copy.write_bytes(wanted)
