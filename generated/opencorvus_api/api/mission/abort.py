"""`mission.abort`: POST /mission/{missionID}/abort"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from ...codec import given as _given
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bool] = Operation(
    "mission.abort",
    "POST",
    "/mission/{missionID}/abort",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(mission_id: object, reason: object, surface: object, directory: object) -> Call[bool]:
    return Call(
        OPERATION,
        path={"missionID": mission_id},
        query={"directory": directory},
        json=_given({"reason": reason, "surface": surface}),
    )


class MissionAbort(Bound):
    """Interrupt a mission's agent."""

    def __call__(
        self,
        mission_id: str,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Interrupt a mission's agent."""
        return self._requester.call(
            _call(mission_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        mission_id: str,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(mission_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncMissionAbort(AsyncBound):
    """Interrupt a mission's agent."""

    async def __call__(
        self,
        mission_id: str,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Interrupt a mission's agent."""
        return await self._requester.call(
            _call(mission_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        mission_id: str,
        *,
        reason: str,
        surface: Literal[
            "api",
            "overlay.work_ledger",
            "overlay.selected_task",
            "overlay.composer_stop",
            "overlay.chat_request_stop",
            "overlay.interrupt_task",
            "overlay.archive_panel",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(mission_id, reason, surface, directory).plus(extra_query, extra_body, extra_headers)
        )
