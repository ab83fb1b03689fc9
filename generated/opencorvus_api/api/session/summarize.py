"""`session.summarize`: POST /session/{sessionID}/summarize"""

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
    "session.summarize",
    "POST",
    "/session/{sessionID}/summarize",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
    blocking=True,
)


def _call(
    session_id: object, model_id: object, provider_id: object, directory: object, auto: object, focus: object
) -> Call[bool]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given({"modelID": model_id, "providerID": provider_id, "auto": auto, "focus": focus}),
    )


class SessionSummarize(Bound):
    """Have a model compact a session's history; blocks until done."""

    def __call__(
        self,
        session_id: str,
        *,
        model_id: str,
        provider_id: str,
        directory: str | PathLike[str] | None = None,
        auto: bool | None = None,
        focus: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Have a model compact a session's history; blocks until done."""
        return self._requester.call(
            _call(session_id, model_id, provider_id, directory, auto, focus).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        session_id: str,
        *,
        model_id: str,
        provider_id: str,
        directory: str | PathLike[str] | None = None,
        auto: bool | None = None,
        focus: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, model_id, provider_id, directory, auto, focus).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncSessionSummarize(AsyncBound):
    """Have a model compact a session's history; blocks until done."""

    async def __call__(
        self,
        session_id: str,
        *,
        model_id: str,
        provider_id: str,
        directory: str | PathLike[str] | None = None,
        auto: bool | None = None,
        focus: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Have a model compact a session's history; blocks until done."""
        return await self._requester.call(
            _call(session_id, model_id, provider_id, directory, auto, focus).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        session_id: str,
        *,
        model_id: str,
        provider_id: str,
        directory: str | PathLike[str] | None = None,
        auto: bool | None = None,
        focus: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, model_id, provider_id, directory, auto, focus).plus(
                extra_query, extra_body, extra_headers
            )
        )
