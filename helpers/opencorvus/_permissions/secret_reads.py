"""Keeps secret files from the tools that never ask: reading one needs approval, and searches leave them out."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends import calls, listings
from .._policy.gitignore import covers
from .._policy.policy import Policy, is_unreadable_secret
from ..errors import UnsupportedError
from .effects import Effects

if TYPE_CHECKING:
    from .._backends.interface import Backend


def secrets_read(policy: Policy | None, effects: Effects) -> tuple[Path, ...]:
    """The secret files whose text a call would give the model, apart from those that the policy lets it read."""
    if effects.tool in ("read", "lsp"):
        paths = [*effects.named, *map(str, [*effects.paths, *effects.instruction_files(os.path.expanduser("~"))])]
    else:  # Of a folder that a sub-agent's prompt mentions, only the names are attached.
        names = {os.path.basename(name) for name in calls.attached_names(effects.tool, effects.input)}
        attached = calls.attached_paths(effects.tool, effects.input, effects.directory)
        paths = [path for path in attached if os.path.basename(path) in names]
    present = (path for path in paths if os.path.exists(path) or not effects.is_local)
    secrets = (path for path in present if is_unreadable_secret(policy, path, effects.directory))
    return tuple(dict.fromkeys(Path(os.path.realpath(path)) for path in secrets))


def without_secrets(policy: Policy | None, effects: Effects, output: str) -> str:
    """A search's output without the secret files. Output that names none of them is left exactly as it is."""

    def is_shown(path: str) -> bool:
        return not is_unreadable_secret(policy, path, effects.directory)

    if not effects.is_search:
        return output
    names = (line.removesuffix(":") for line in output.split("\n") if line and not line.startswith("  Line "))
    if all(is_shown(os.path.join(effects.directory, name)) for name in names if "\0" not in name):
        return output
    return listings.filtered(effects.tool, output, is_shown)


async def unreadable_secret(backend: Backend, policy: Policy | None, directory: str) -> str | None:
    """The first secret file in a folder on the server that the policy does not let the agent read, if there is one."""
    paths = await backend.secret_files(directory)
    return next((path for path in sorted(paths) if not (policy and covers(policy.read, path))), None)


async def require_no_secrets(backend: Backend, policy: Policy | None, directory: str) -> None:
    """Raise if a project has a secret file that a server without the plugin would read or search unasked."""
    if found := await unreadable_secret(backend, policy, directory):
        raise UnsupportedError(
            f"cannot keep the secret file {found!r} from the model, because this server does not run the SDK's plugin "
            f"on this machine. Use OpenCorvus.embedded(), move the file, or allow it with Policy(read=[{found!r}])"
        )
