"""Starts and stops OpenCode 1."""

from __future__ import annotations

from ..._core.detect import line_of_program
from ..._server.config import Config, includes, merge, parse
from ..._server.control import ControlClient
from ..._server.launcher import ConfigCheck
from ..._server.options import Approvals
from ...errors import ServerStartError, UnsupportedError
from ..launcher import MessageApiLauncher, is_running
from ..permission_rules import rules_of
from . import rules

_MOST_SESSIONS = 10_000
# OpenCode only appends a prompt's own system text. This agent is `build` without a system prompt, so with it a
# thread's instructions are the whole prompt.
BLANK_AGENT = "instructed"
_BLANK_AGENT_CONFIG = {
    "agent": {BLANK_AGENT: {"mode": "primary", "hidden": True, "prompt": " ", "permission": {"question": "allow"}}}
}


def _has_required_rules(approvals: Approvals, own: Config, reported: Config) -> bool:
    return includes(reported, rules.policy(approvals, own, reported)) and rules.keeps_denials(approvals, own, reported)


class _RulesCheck:
    def __init__(self, own: Config) -> None:
        self._own = own

    def check(self, directory: str | None, reported: Config) -> None:
        if not _has_required_rules("ask", self._own, reported):
            raise UnsupportedError(
                f"The OpenCode settings for {directory} have permission rules that this server was not started "
                "for, so it could not both ask and keep them. Use OpenCorvus.embedded() with that directory."
            )

    def excuses(self, agent: str, rule: Config) -> bool:
        return rules.is_own(self._own, agent, rule)


class OpenCodeLauncher(MessageApiLauncher):
    name = "opencode1"
    kind = "opencode"
    how_to_install = "install OpenCode with `npm install -g opencode-ai`"

    def accepts_version(self, version: str) -> bool:
        return line_of_program(version) == self.name

    def explain_exit(self, output: str) -> str | None:
        if "Database is not empty and has no session table" not in output:
            return None
        return (
            "OpenCode 1 cannot open its database, because OpenCode 2 created that file. Use OpenCode 2, "
            "or give OpenCode 1 a database of its own by setting OPENCODE_DB=opencode-1.db."
        )

    def take_from_environment(self, own: Config, env: dict[str, str]) -> Config:
        if text := env.pop("OPENCODE_PERMISSION", None):
            permission = {"permission": parse("OPENCODE_PERMISSION", text)}
            return merge(own, permission, "OPENCODE_CONFIG_CONTENT and OPENCODE_PERMISSION")
        return own

    def check_config(self, approvals: Approvals, own: Config) -> None:
        if found := rules.conflicts(approvals, own):
            raise ServerStartError(
                f"approvals={approvals!r} conflicts with the config, where {' and '.join(found)}. Change one of them."
            )

    def start_config(self, approvals: Approvals, own: Config, reported: Config | None = None) -> Config:
        config = super().start_config(approvals, own) | {"permission": rules_of(own)}
        return merge(merge(_BLANK_AGENT_CONFIG, config), rules.policy(approvals, own, reported or own))

    def enforces_approvals(self, approvals: Approvals, own: Config, reported: Config) -> bool:
        return super().enforces_approvals(approvals, own, reported) and _has_required_rules(approvals, own, reported)

    def needs_agents(self, reported: Config) -> bool:
        return any(not name.endswith("*") or name == "*" for name in rules_of(reported))

    def in_order(self, reported: Config, agents: list[Config]) -> Config:
        return reported | {"permission": rules.in_order(reported, agents)}

    def config_check(self, approvals: Approvals, own: Config) -> ConfigCheck | None:
        return _RulesCheck(own) if approvals == "ask" else None

    def has_no_turns(self, client: ControlClient, started_at: float) -> bool:
        # The server reports statuses for one project at a time. A running turn has changed its session since the start.
        since = {"start": int(started_at - 2) * 1000, "archived": "true", "limit": _MOST_SESSIONS}
        sessions = client.request("GET", "/experimental/session", None, **since)
        folders = {session["directory"] for session in sessions}
        statuses = (client.request("GET", "/session/status", directory=folder) for folder in folders)
        return len(sessions) < _MOST_SESSIONS and not any(any(map(is_running, each.values())) for each in statuses)

    def abort_turns(self, client: ControlClient, started_in: str, started_at: float) -> None:
        client.request("POST", "/global/dispose")
