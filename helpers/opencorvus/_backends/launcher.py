"""The part of a launcher that OpenCode 1 and OpenCorvus share."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import Any

from .._server.config import Config
from .._server.control import ControlClient
from .._server.launcher import Launcher
from .._server.options import Approvals
from ..errors import ProtocolViolationError, ServerStartError

_READY = re.compile(r"(opencorvus|opencode) server listening on http://\S+:(\d+)\s")


class MessageApiLauncher(Launcher):
    """Both servers take the same flags, print the same ready line, and have the same routes for their state."""

    def arguments(self, hostname: str, port: int, log_level: str | None, *, owned: bool) -> list[str]:
        # Each value is a separate word, because OpenCorvus lets its settings files override the --name=value form.
        arguments = ["serve", "--hostname", hostname, "--port", str(port)]
        return [*arguments, "--log-level", log_level] if log_level else arguments

    def listening_port(self, output: str) -> int | None:
        if not (ready := _READY.search(output)):
            return None
        if ready[1] != self.kind:
            raise ServerStartError(f"The program is {ready[1]}, not {self.kind}. Pass kind={ready[1]!r}.")
        return int(ready[2])

    def required_settings(self, approvals: Approvals) -> Config:
        return {"experimental": {"continue_loop_on_deny": True}}

    def read_config(self, client: ControlClient, directory: str) -> Config:
        config: Config = _get(client, "/config", dict, directory=directory)
        if self.needs_agents(config):
            return self.in_order(config, _get(client, "/agent", list, directory=directory))
        return config

    def needs_agents(self, reported: Config) -> bool:
        """Return whether a config must go through `in_order` before its permission rules are read."""
        return False

    def in_order(self, reported: Config, agents: list[Config]) -> Config:
        """Return the config with its permission rules in the order in which the project's agents apply them."""
        return reported

    def read_version(self, client: ControlClient) -> str | None:
        version: str | None = _get(client, "/global/health", dict).get("version")
        return version

    def is_idle(self, client: ControlClient, directory: str) -> bool:
        sessions, permissions, questions, mcp = (
            client.request("GET", path, directory=directory)
            for path in ("/session/status", "/permission", "/question", "/mcp")
        )
        connected = {name for name, entry in mcp.items() if entry.get("status") != "disabled"} - {"browser"}
        return not (any(map(is_running, sessions.values())) or permissions or questions or connected)


def _get(client: ControlClient, path: str, shape: type, **query: str) -> Any:
    reply = client.request("GET", path, None, **query)
    if not isinstance(reply, shape):
        raise ProtocolViolationError(f"GET {path}: expected a {shape.__name__} but got {type(reply).__name__}")
    return reply


def is_running(status: Mapping[str, Any]) -> bool:
    return status.get("type") not in (None, "idle", "terminal")
