"""Runs git. Every function here blocks."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Collection, Iterable
from pathlib import Path

from .errors import GitNotFoundError, UnsupportedError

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
