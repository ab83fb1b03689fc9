"""Starts and stops OpenCode 2."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from typing import Any
from urllib.parse import quote

from ..._core.detect import line_of_program
from ..._server.config import Config, merge
from ..._server.control import ControlClient
from ..._server.install import is_own_copy
from ..._server.launcher import Launcher
from ..._server.options import Approvals
from ..._server.skipped import SkippedSetting
from ...errors import APIStatusError, ProtocolViolationError, ServerStartError
from . import defaults, rules

# The first form is that of `serve --stdio`.
_READY = re.compile(r'(?:\{"url":"|server listening on )http://[^\s"]+:(\d+)[\s"/]')
_SKIPPED = re.compile(r'timestamp=(\S+Z) .*? source=(".+?"|\S+) path="?\$\.?(.*?)"? kind=invalid')
_JOINED_LISTS = ("permissions", "plugins")


class OpenCode2Launcher(Launcher):
    name = "opencode2"
    kind = "opencode"
    how_to_install = "install OpenCode 2 with `corvus server install`"
    exits_with_stdin = True
    fixed_username = "opencode"

    def accepts_version(self, version: str) -> bool:
        return line_of_program(version) == self.name

    def arguments(self, hostname: str, port: int, log_level: str | None, *, owned: bool) -> list[str]:
        arguments = ["serve", "--hostname", hostname, "--port", str(port), *(["--stdio"] if owned else [])]
        return [*arguments, "--print-logs", "--log-level", (log_level or "warn").lower()]

    def skipped_settings(self, output: str) -> list[SkippedSetting]:
        # Defect: it leaves out a malformed setting or file, even with permission rules, and says so only in its log.
        lines = (line for line in output.split("\n") if "kind=invalid" in line)
        return [_skipped_setting(*found.groups()) for line in lines if (found := _SKIPPED.search(line))]

    def listening_port(self, output: str) -> int | None:
        return int(ready[1]) if (ready := _READY.search(output)) else None

    def with_defaults(
        self, config: Config, env: Mapping[str, str], executable: str, directory: str
    ) -> tuple[Config, dict[str, str]]:
        config, added = defaults.without_unasked_models(config, env, directory)
        config, for_plans = defaults.with_plans(config, env, directory)
        config = defaults.without_snapshots(config, env, directory)
        config = merge(defaults.BLANK_AGENT_CONFIG, config)
        return config, added | for_plans | (defaults.own_database(env) if is_own_copy(executable) else {})

    def check_config(self, approvals: Approvals, own: Config) -> None:
        if found := rules.conflicts(approvals, own):
            raise ServerStartError(
                f"approvals={approvals!r} conflicts with the config, where {' and '.join(found)}. Change one of them."
            )

    def read_config(self, client: ControlClient, directory: str) -> Config:
        """Return the project's settings documents as one config, in OpenCode 2's own format."""
        config: Config = {}
        for entry in _get(client, "/api/config", list, directory):
            settings = entry.get("info") or {}
            joined = {key: [*config.get(key, ()), *settings[key]] for key in _JOINED_LISTS if key in settings}
            config = merge(config, settings) | joined
        return config

    def read_version(self, client: ControlClient) -> str | None:
        version: str | None = _get(client, "/api/info", dict).get("version")
        return version

    def is_idle(self, client: ControlClient, directory: str) -> bool:
        return not _active_sessions(client)

    def has_no_turns(self, client: ControlClient, started_at: float) -> bool:
        return not _active_sessions(client)

    def abort_turns(self, client: ControlClient, started_in: str, started_at: float) -> None:
        sessions = [quote(session, safe="") for session in _active_sessions(client)]
        for session in sessions:
            with suppress(APIStatusError):  # One refusal must not leave the other turns running.
                path = f"/api/session/{session}"
                # A prompt that stayed in the inbox would run with the session's next prompt.
                for waiting in _get(client, f"{path}/inbox", dict)["data"]:
                    with suppress(APIStatusError):
                        client.request("DELETE", f"{path}/inbox/{quote(waiting['id'], safe='')}")
                client.request("POST", f"{path}/interrupt")
        for session in sessions:  # The server answers an interrupt before it has stored the end of the turn.
            with suppress(APIStatusError):
                client.request("POST", f"/api/experimental/session/{session}/wait")


def _skipped_setting(moment: str, source: str, name: str) -> SkippedSetting:
    file = re.sub(r'\\(["\\])', r"\1", source[1:-1]) if source.startswith('"') else source
    logged_at = datetime.fromisoformat(moment).timestamp() + 0.001  # The log cuts its times to milliseconds.
    return SkippedSetting(name, None if file == "OPENCODE_CONFIG_CONTENT" else file, logged_at)


def _active_sessions(client: ControlClient) -> list[str]:
    return list(_get(client, "/api/session/active", dict)["data"])


def _get(client: ControlClient, path: str, shape: type, directory: str | None = None) -> Any:
    reply = client.request("GET", path, None, **({"location[directory]": directory} if directory else {}))
    if not isinstance(reply, shape):
        raise ProtocolViolationError(f"GET {path}: expected a {shape.__name__} but got {type(reply).__name__}")
    return reply
