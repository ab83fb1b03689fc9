"""Has the running plugin prove that it reaches this client, and gives it the environment of a session's commands.

The client leaves its address in a private file, and sends the plugin only that file's name. The plugin then calls the
client in the same way as it does for a tool call. It keeps the environment in memory, so nothing stores it.
"""

from __future__ import annotations

import hashlib
import json
import secrets
import socket
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends import plugin
from .._values.wire import Json
from ..errors import UnsupportedError
from .environment import Environment, command_environment, configured_keys, git_environment
from .plugin_port import Listener

if TYPE_CHECKING:
    from .._runtime import Runtime

_ANSWER_SECONDS = 60.0


def greet(
    runtime: Runtime,
    folder: Path,
    session: str | None,
    env: Environment | None,
    attributes: str | None = None,
    *,
    replaces: bool,
    has_budget: bool = False,
) -> bool:
    """Return whether the plugin has called this client. This blocks.

    Args:
        folder: The plugin's folder of hook registrations.
        session: The name under which the plugin keeps the environment, or None to give it none.
        env: The thread's `env=`.
        attributes: The git attributes of the session's commands.
        replaces: Whether this environment replaces one that the plugin has for the session.
        has_budget: Whether the session's run has a budget, so that the plugin must hold back unreported model calls.

    Raises:
        UnsupportedError: The shared server has another value than this caller for a key that its settings name.
    """
    token, proof, other_keys = secrets.token_hex(24), secrets.token_hex(24), list[str]()

    def answer(message: Json) -> Json:
        configured_keys(runtime).update(keys := message["keys"])
        if runtime.shares_server:
            own = runtime.caller_environment or {}
            other_keys.extend(name for name in keys if _digest(own.get(name, "")) != keys[name])
        inherited = command_environment(runtime) if runtime.shares_server else None
        wanted = {"session": session, "inherited": inherited, "given": dict(env or {}), "replaces": replaces}
        wanted["hasBudget"] = has_budget
        return {"proof": proof} | ({} if other_keys else wanted)

    listener, path = Listener.of(runtime), folder.with_name(plugin.GREETINGS) / secrets.token_hex(16)
    listener.responders[token] = answer
    try:
        if attributes:
            env = {**(env or {}), **git_environment(runtime, folder.parent, attributes, env)}
        address = {"version": plugin.PROTOCOL, "port": listener.port, "token": token, "proof": proof}
        plugin.write_privately(path, json.dumps(address).encode())
        # Servers that were started by hand may share one folder, so each of them is greeted.
        answers = [_send(port, path.name) for port in plugin.ports(folder)]
    except OSError:
        return False
    finally:
        del listener.responders[token]
        path.unlink(missing_ok=True)
    if other_keys:
        raise UnsupportedError(
            f"The shared server runs with another {other_keys[0]} than this program, or only one of them has it. "
            "Use OpenCorvus.embedded(), or replace it with opencorvus.local_server.restart()."
        )
    return proof in answers


def _send(port: int, word: str) -> str | None:
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), _ANSWER_SECONDS) as connection:
        connection.sendall(f"{word}\n".encode())
        return connection.makefile("rb").readline(100).decode(errors="replace").strip()
    return None


def _digest(value: str) -> str:
    return hashlib.sha256(value.encode(errors="replace")).hexdigest()
