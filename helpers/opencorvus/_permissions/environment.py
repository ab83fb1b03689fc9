"""The environment of an agent's commands. The plugin applies the same rule inside the server (`guards.js`)."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from .._server.environment import is_withheld
from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._runtime import Runtime
    from .decision import Permissions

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


async def require_no_keys(backend: Backend, permissions: Permissions) -> None:
    """Raise if a command could be approved on a server without the plugin, and would inherit a provider's key."""
    may_run_commands = permissions.on_approval or (permissions.policy and permissions.policy.commands)
    if backend.runtime.accepts_no_approvals or not may_run_commands:
        return
    if providers := await backend.keys_open_to_commands():
        raise UnsupportedError(
            f"cannot keep the key of {providers[0]!r} from the agent's commands, because this server has it in its "
            "environment and does not run the SDK's plugin. Use OpenCorvus.embedded(), add the URL from "
            "opencorvus.install_plugin() to the server's config, or unset the variable and give the server its key "
            'in a file or with `auth login`. To accept this, give the client approvals="allow"'
        )
