"""`experimental.session.instructions.entry.put`: PUT /api/experimental/session/{sessionID}/instructions/entries/{key}"""

from __future__ import annotations

from typing import Any

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "experimental.session.instructions.entry.put",
    "PUT",
    "/api/experimental/session/{sessionID}/instructions/entries/{key}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(session_id: object, key: object, value: object) -> Call[None]:
    return Call(
        OPERATION, path={"sessionID": session_id, "key": key}, json=_given({"value": value}, nullable=("value",))
    )


class ExperimentalSessionInstructionsEntryPut(Bound):
    """Add an instruction to a session under a key, or replace it."""

    def __call__(
        self,
        session_id: str,
        key: str,
        *,
        value: Any,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Add an instruction to a session under a key, or replace it."""
        return self._requester.call(_call(session_id, key, value).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        session_id: str,
        key: str,
        *,
        value: Any,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, key, value).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalSessionInstructionsEntryPut(AsyncBound):
    """Add an instruction to a session under a key, or replace it."""

    async def __call__(
        self,
        session_id: str,
        key: str,
        *,
        value: Any,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Add an instruction to a session under a key, or replace it."""
        return await self._requester.call(_call(session_id, key, value).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        session_id: str,
        key: str,
        *,
        value: Any,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, key, value).plus(extra_query, extra_body, extra_headers))
