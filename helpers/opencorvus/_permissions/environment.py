"""The environment of an agent's commands. The plugin applies the same rule inside the server (`guards.js`)."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends.plugin import write_privately
from .._git import GitError, git
from .._policy.git_diffs import git_parameters
from .._server.environment import environment_with, is_withheld
from ..errors import GitNotFoundError

if TYPE_CHECKING:
    from .._runtime import Runtime

Environment = Mapping[str, str | None]
"""Variables to set, in which None removes one."""


def command_environment(runtime: Runtime, given: Environment | None = None) -> dict[str, str]:
    """Return the environment of a thread's commands on a server that is not confined.

    It is the caller's own, without providers' keys and the server's password and config, and with `given` applied.

    Args:
        given: The thread's `env=`.
    """
    inherited = environment_with(None) if runtime.caller_environment is None else runtime.caller_environment
    keys = configured_keys(runtime)
    kept = {name: value for name, value in inherited.items() if not is_withheld(name) and name not in keys}
    return {name: value for name, value in {**kept, **(given or {})}.items() if value is not None}


def configured_keys(runtime: Runtime) -> set[str]:
    """The variables from which the server's settings take a key, as far as its plugin has reported them."""
    return runtime.per_client("variables with configured keys", set)


def git_environment(runtime: Runtime, folder: Path, attributes: str, given: Environment | None) -> dict[str, str]:
    """Return the variable that gives git these attributes after the user's own, through a file in `folder`."""
    env = command_environment(runtime, given)
    own: dict[str | None, Path] = runtime.per_client("attribute files of git", dict)
    if runtime.directory not in own:
        own[runtime.directory] = _own_attributes(runtime.directory, env)
    text = b""
    with suppress(OSError):
        text = own[runtime.directory].read_bytes() + b"\n"
    exceptions = []
    # A project's tests make repositories in the temporary folder. There, git keeps only the user's own attributes.
    temporary = os.path.realpath(env.get("TMPDIR") or "/tmp")
    if runtime.directory and re.fullmatch(r"[\w./-]+", temporary) and _lies_outside(runtime, temporary):
        setting = f"[core]\nattributesFile = {json.dumps(_stored(folder, text), ensure_ascii=False)}\n"
        exceptions.append((f"includeIf.gitdir:{temporary}/.path", _stored(folder, os.fsencode(setting))))
    given_values = {name: value for name, value in (given or {}).items() if value}
    return git_parameters(_stored(folder, text + os.fsencode(attributes)), given_values, exceptions)


def _stored(folder: Path, content: bytes) -> str:
    """The path of a file in `folder` that has this content."""
    if not (path := folder / f"git-{hashlib.sha256(content).hexdigest()[:32]}").exists():
        write_privately(path, content)
    return str(path)


def _lies_outside(runtime: Runtime, folder: str) -> bool:
    """Whether the project and its repository surely have no part in a folder."""
    project = Path(os.path.realpath(runtime.directory or "."))
    git_folders: dict[Path, Path] = runtime.per_client("folders of git", dict)
    with suppress(GitError, GitNotFoundError):
        if project not in git_folders:
            named = git(project, "rev-parse", "--absolute-git-dir", ok=(0, 128)).removesuffix(b"\n")
            git_folders[project] = Path(os.fsdecode(named))
        is_inside = project.is_relative_to(folder) or git_folders[project].is_relative_to(folder)
        return not (is_inside or Path(folder).is_relative_to(project))
    return False


def _own_attributes(directory: str | None, env: Mapping[str, str]) -> Path:
    """The file from which git takes the user's own attributes in a project."""
    home = {name: env[name] for name in ("HOME", "XDG_CONFIG_HOME") if name in env}
    with suppress(GitError, GitNotFoundError):
        named = git(Path(directory or "."), "config", "--path", "core.attributesFile", input=b"", ok=(0,), **home)
        return Path(directory or ".", os.fsdecode(named.removesuffix(b"\n")))
    return Path(env.get("XDG_CONFIG_HOME") or Path(env.get("HOME", "/"), ".config"), "git", "attributes")
