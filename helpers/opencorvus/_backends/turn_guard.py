"""What a server may need of a run, so that work in other projects does its tools no harm."""

from __future__ import annotations

from .._values.events import RunEvent
from .._values.wire import Json


class TurnGuard:
    """This one does nothing, for a server that keeps its projects apart.

    Attributes:
        harm: What happened to one of the turn's calls in spite of the guard.
    """

    harm: str | None = None

    async def enter(self, *, asks: bool, begun: bool) -> None:
        """Wait until the turn may begin, unless it has `begun`. `asks` says whether its tools wait for approval."""

    def asked(self, request: Json) -> None:
        """Take an approval that the server has asked for."""

    def note(self, event: RunEvent) -> None:
        """Take an event of the run."""

    def refuse(self) -> None:
        """The run has been stopped, so no approval that still waits here may be sent. Any thread may call this."""

    def leave(self) -> None:
        """The run has ended."""
