"""Runs git, and finds the repository that contains a folder. Every function here blocks."""

from __future__ import annotations

import os
import posixpath
import subprocess
from collections.abc import Collection, Iterable
from hashlib import sha256
from pathlib import Path

from attrs import frozen

from ..errors import GitNotFoundError, UnsupportedError
from .disk import blocker

_TIMEOUT_SECONDS = 300.0
# A checkout's settings could name programs, and the agent may have written them.
_NO_PROGRAMS = ("-c", "core.fsmonitor=false", "-c", f"core.hooksPath={os.devnull}")
# Other GIT_ variables are dropped, because inside a git hook they describe the hook's repository.
_CONFIG_FILES = ("GIT_CONFIG_GLOBAL", "GIT_CONFIG_SYSTEM", "GIT_CONFIG_NOSYSTEM")
_KEPT_VARIABLES = (*_CONFIG_FILES, "GIT_EXEC_PATH", "GIT_SSH", "GIT_SSL_", "GIT_ASKPASS", "GIT_LFS_")


class GitError(UnsupportedError):
    """A git command failed or timed out."""


def git(folder: Path, *args: str | Path, input: bytes = b"", ok: Collection[int] = (0,), **env: str | Path) -> bytes:
    """Run git in `folder` and return its output. It fetches nothing unless `env` sets `GIT_ALLOW_PROTOCOL`."""
    ours = {"GIT_ALLOW_PROTOCOL": "none", "GIT_TERMINAL_PROMPT": "0", "GIT_LITERAL_PATHSPECS": "1"} | env
    kept = {k: v for k, v in os.environ.items() if not k.startswith("GIT_") or k.startswith(_KEPT_VARIABLES)}
    try:
        done = subprocess.run(
            ["git", *_NO_PROGRAMS, *args],
            cwd=folder,
            env=kept | {name: os.fspath(value) for name, value in ours.items()},
            input=input,
            capture_output=True,
            timeout=_TIMEOUT_SECONDS,
            # Ctrl-C must not end git, because an interrupted turn's changes still have to be recorded.
            start_new_session=True,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        if isinstance(error, FileNotFoundError) and folder.is_dir():
            raise GitNotFoundError("git could not be run: it is not on the PATH. Install git") from error
        raise GitError(f"git could not be run in {folder}: {error}") from error
    if done.returncode not in ok:
        raise GitError(f"git {args[0]} failed in {folder}: {done.stderr.decode(errors='replace').strip()[-500:]}")
    return done.stdout


def names(output: bytes) -> list[str]:
    """Split the NUL-separated output that git prints with `-z`."""
    return os.fsdecode(output).split("\0")[:-1]


def listed(fields: Iterable[str]) -> bytes:
    """Build the NUL-separated input that git reads with `-z`."""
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
            raise UnsupportedError(f"cannot record changes: this machine has no folder {project}")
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
        return posixpath.relpath(f"/{path}", f"/{self.prefix}")

    def from_root(self, path: str) -> str:
        """Turn a path from the project's folder into one from the repository's root."""
        return posixpath.normpath(self.prefix + path)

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
