"""The environment of an agent's commands. The plugin applies the same rule inside the server (`guards.js`)."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends.plugin import write_privately
from .._git import GitError, git
from .._policy.git_diffs import git_parameters
from .._server.environment import is_withheld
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
    inherited = os.environ if runtime.caller_environment is None else runtime.caller_environment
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
    text += os.fsencode(attributes)
    if not (path := folder / f"attributes-{hashlib.sha256(text).hexdigest()[:32]}").exists():
        write_privately(path, text)
    return git_parameters(str(path), {name: value for name, value in (given or {}).items() if value})


def _own_attributes(directory: str | None, env: Mapping[str, str]) -> Path:
    """The file from which git takes the user's own attributes in a project."""
    home = {name: env[name] for name in ("HOME", "XDG_CONFIG_HOME") if name in env}
    with suppress(GitError, GitNotFoundError):
        named = git(Path(directory or "."), "config", "--path", "core.attributesFile", input=b"", ok=(0,), **home)
        return Path(directory or ".", os.fsdecode(named.removesuffix(b"\n")))
    return Path(env.get("XDG_CONFIG_HOME") or Path(env.get("HOME", "/"), ".config"), "git", "attributes")
