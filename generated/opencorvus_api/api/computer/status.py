"""`computer.status`: POST /computer/status"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ComputerStatus] = Operation(
    "computer.status",
    "POST",
    "/computer/status",
    reply="json",
    decode=lambda value: _models.ComputerStatus.from_dict(value),
    default_directory=True,
)


def _call(
    computer_id: object, display_id: object, session_id: object, directory: object
) -> Call[_models.ComputerStatus]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given({"computerID": computer_id, "displayID": display_id, "sessionID": session_id}),
    )


class ComputerStatus(Bound):
    """Show whether the agent or the user controls a desktop."""

    def __call__(
        self,
        *,
        computer_id: str,
        display_id: str,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ComputerStatus:
        """Show whether the agent or the user controls a desktop."""
        return self._requester.call(
            _call(computer_id, display_id, session_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        computer_id: str,
        display_id: str,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ComputerStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(computer_id, display_id, session_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncComputerStatus(AsyncBound):
    """Show whether the agent or the user controls a desktop."""

    async def __call__(
        self,
        *,
        computer_id: str,
        display_id: str,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ComputerStatus:
        """Show whether the agent or the user controls a desktop."""
        return await self._requester.call(
            _call(computer_id, display_id, session_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        computer_id: str,
        display_id: str,
        session_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ComputerStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(computer_id, display_id, session_id, directory).plus(extra_query, extra_body, extra_headers)
        )
