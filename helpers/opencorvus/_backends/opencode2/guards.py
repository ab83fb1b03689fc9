"""The part of OpenCode 2's backend that has the server ask for approvals, and checks that it will."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._values.thread_settings import stored_settings
from ..asking import Asking
from ..interface import Backend
from . import routes
from .rules import session_rules
from .sending import agent_of, known_agents

if TYPE_CHECKING:
    from pathlib import Path

    from ..._values.thread_settings import ThreadSettings
    from ..._values.wire import Json
    from ..asking import Subject
    from ..values import StoredThread


class Guards(Backend):
    async def rules_for(self, settings: ThreadSettings) -> list[Json]:
        """The rules of a new session or fork."""
        return session_rules(self.runtime, settings, agent_of(await known_agents(self.runtime), settings.mode))

    async def restore_rules(self, thread: StoredThread, settings: ThreadSettings) -> None:
        """Put a thread's rules in force before a prompt. A thread that was imported from OpenCode 1 has lost them."""
        if stored_settings(thread.metadata) or self.runtime.approvals == "ask":
            await routes.update_session(self.runtime, thread.id, json={"permissions": await self.rules_for(settings)})

    async def asking(self, subject: Subject) -> Asking:
        return Asking(self.runtime.approvals != "allow")

    async def config_in_force(self) -> Json:
        return {}

    async def plugin_folder(self) -> Path | None:
        return None
