"""`session.init`: POST /session/{sessionID}/init"""

from __future__ import annotations

from os import PathLike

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
    "session.init",
    "POST",
    "/session/{sessionID}/init",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
    blocking=True,
)


def _call(
    session_id: object, message_id: object, model_id: object, provider_id: object, directory: object
) -> Call[bool]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given({"messageID": message_id, "modelID": model_id, "providerID": provider_id}),
    )


class SessionInit(Bound):
    """Have the agent write the project's AGENTS.md; blocks until the turn ends."""

    def __call__(
        self,
        session_id: str,
        *,
        message_id: str,
        model_id: str,
        provider_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Have the agent write the project's AGENTS.md; blocks until the turn ends."""
        return self._requester.call(
            _call(session_id, message_id, model_id, provider_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        message_id: str,
        model_id: str,
        provider_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, message_id, model_id, provider_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionInit(AsyncBound):
    """Have the agent write the project's AGENTS.md; blocks until the turn ends."""

    async def __call__(
        self,
        session_id: str,
        *,
        message_id: str,
        model_id: str,
        provider_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Have the agent write the project's AGENTS.md; blocks until the turn ends."""
        return await self._requester.call(
            _call(session_id, message_id, model_id, provider_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        message_id: str,
        model_id: str,
        provider_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, message_id, model_id, provider_id, directory).plus(extra_query, extra_body, extra_headers)
        )
