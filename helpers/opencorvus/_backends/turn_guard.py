"""Lets a backend delay opening projects while a run's tools execute."""

from __future__ import annotations

from .._values.events import RunEvent
from .._values.wire import Json


class TurnGuard:
    """The base guard does nothing, which suits a server whose projects do not affect each other.

    Attributes:
        failure: The error message for a tool call that another project broke in spite of the guard.
    """

    failure: str | None = None

    async def enter(self, *, asks: bool, begun: bool) -> None:
        """Wait until the turn may begin, unless it has `begun`. `asks` says whether its tools wait for approval."""

    def asked(self, request: Json) -> None:
        """Record that the server has asked for an approval."""

    def note(self, event: RunEvent) -> None:
        """Record an event of the run."""

    def refuse(self) -> None:
        """Prevent waiting approvals from being sent, because the run was stopped. Any thread may call this."""

    def leave(self) -> None:
        """Release the guard, because the run has ended."""
