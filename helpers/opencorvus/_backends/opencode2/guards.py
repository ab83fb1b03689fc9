"""The part of OpenCode 2's backend that has the server ask for approvals, and finds the SDK's plugin."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ...errors import APIStatusError
from .. import plugin
from ..asking import Asking
from ..interface import Backend
from . import routes, rules
from .sending import agent_of, read_agents
from .session_shell import guard_commands
from .tool_slots import tool_rules

if TYPE_CHECKING:
    from ..._values.approvals import ApprovalRequest
    from ..._values.results import ToolCall
    from ..._values.thread_settings import ThreadSettings
    from ..._values.wire import Json
    from ..asking import Subject
    from ..values import ServerRequest


class Guards(Backend):
    async def rules_for(self, settings: ThreadSettings, thread_id: str, current: list[Json]) -> list[Json]:
        """The rules that a session should have in place of its `current` ones."""
        runtime = self.runtime
        ask = not (runtime.started_by_sdk or runtime.accepts_no_approvals)
        # These rules repeat the agent's, which may have changed with the settings since the last run.
        agents = await read_agents(runtime) if ask or settings.allowed_tools is not None else []
        agent = agent_of(agents, settings.mode) if agents else {"permissions": []}
        last = tool_rules(thread_id)
        foreign = rules.foreign_rules(current)
        guards_secrets = ask and not await self.known_plugin_folder()
        if guards_secrets and not await self._locate_plugin():
            # Defect: a sub-agent inherits its parent's rules, which beat its own, but not its parent's environment.
            # Only the plugin can undo that.
            has_shell = settings.allowed_tools is None or "bash" in settings.allowed_tools
            sub_agents = (each for each in agents if each["mode"] != "primary")
            unsafe = (
                ["*"] if has_shell else [each["id"] for each in sub_agents if rules.would_lift_denials(agent, each)]
            )
            last += [rules.rule("subagent", "deny", name) for name in unsafe]
        return rules.session_rules(foreign, agent, settings.allowed_tools, last, ask=ask, guards_secrets=guards_secrets)

    async def restore_rules(self, session: Json, settings: ThreadSettings) -> None:
        """Put a thread's rules in force before a prompt. A thread that was imported from OpenCode 1 has lost them."""
        current = session.get("permissions") or []
        wanted = await self.rules_for(settings, session["id"], current)
        if wanted != current:
            await routes.update_session(self.runtime, session["id"], json={"permissions": wanted})

    async def asking(self, subject: Subject) -> Asking:
        runtime = self.runtime
        if runtime.started_by_sdk or not runtime.accepts_no_approvals:
            # The plugin makes a server that the SDK started ask, and `restore_rules` does so for any other.
            return Asking(not runtime.accepts_no_approvals)
        # Another program may have started this server with the SDK, and then its plugin asks whatever the rules say.
        if (found := await self._locate_plugin()) and found.get("approvals") == "ask":
            return Asking(True)
        return Asking(all(rules.asks(agent) for agent in await read_agents(runtime)))

    def requested_call(self, request: ServerRequest, call: ToolCall | None) -> tuple[str, Json] | None:
        if call and call.name == request.permission == "webfetch":
            # Each step of a redirect has a request of its own, and only the request names that page.
            return call.name, call.input | {"url": request.raw["resources"][0]}
        return super().requested_call(request, call)

    async def config_in_force(self) -> Json:
        return {}  # No rule in a project's settings keeps the plugin from asking, so there is nothing to check.

    async def _locate_plugin(self) -> Json | None:
        """What the SDK's plugin says about itself, or None if the server has not loaded it."""
        try:
            reply = await routes.plugin_call.read_now(self.runtime, "opencorvus-sdk", "locate", json={"input": {}})
        except APIStatusError as error:
            if error.status_code not in (400, 404):
                raise
            return None
        found: Json = reply["output"]
        return found

    async def plugin_folder(self) -> Path | None:
        if (found := await self._locate_plugin()) is None:
            return None
        folder = Path(found["folder"], plugin.REGISTRATIONS)
        return folder if found["version"] == plugin.PROTOCOL and os.access(folder, os.W_OK) else None

    async def known_plugin_folder(self) -> Path | None:
        # Each project loads the plugin for itself, and a server that the SDK started does not ask without it.
        return await (self.plugin_folder() if self.runtime.started_by_sdk else super().known_plugin_folder())

    async def guard_without_plugin(self, thread_id: str | None, attributes: str, *, may_run_commands: bool) -> None:
        if thread_id:
            await read_agents(self.runtime)  # This waits until the project has loaded.
            await guard_commands(self.runtime, thread_id, attributes)

    async def asks_only_for_secrets(self, request: ApprovalRequest) -> bool:
        if request.permission != "grep":
            return False
        return rules.CHECKS_SEARCHES in (
            (await routes.session(self.runtime, request.session_id)).get("permissions") or ()
        )
