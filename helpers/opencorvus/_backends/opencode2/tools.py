"""Python tools on OpenCode 2."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...errors import UnsupportedError
from ..tool_entries import RunTools, ToolEndpoint, ToolEntries

if TYPE_CHECKING:
    from ..._runtime import Runtime
    from ..values import ServerRequest


class OpenCode2Tools(ToolEntries):
    def __init__(self, runtime: Runtime, endpoint: ToolEndpoint) -> None:
        self._runtime = runtime

    async def find_slot(self, session_id: str) -> str | None:
        return None

    async def offer(self, run: RunTools) -> bool:
        if run.offers:
            raise UnsupportedError("cannot offer Python tools to OpenCode 2")
        return True

    async def withdraw(self, run: RunTools) -> None:
        run.cancel_calls()

    def wire_name(self, run: RunTools, name: str) -> str:
        return name

    def owns(self, run: RunTools, request: ServerRequest) -> bool:
        return False

    async def image_obstacle(self, session_id: str) -> str | None:
        return None
