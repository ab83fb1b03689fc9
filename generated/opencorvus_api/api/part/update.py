"""`part.update`: PATCH /session/{sessionID}/message/{messageID}/part/{partID}"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ... import unions as _unions
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.Part] = Operation(
    "part.update",
    "PATCH",
    "/session/{sessionID}/message/{messageID}/part/{partID}",
    reply="json",
    decode=lambda value: _unions.part(value) if type(value) is dict else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(
    session_id: object, message_id: object, part_id: object, body: object, directory: object
) -> Call[_models.Part]:
    return Call(
        OPERATION,
        path={"sessionID": session_id, "messageID": message_id, "partID": part_id},
        query={"directory": directory},
        json=body,
    )


class PartUpdate(Bound):
    """Overwrite one part of a stored message."""

    def __call__(
        self,
        session_id: str,
        message_id: str,
        part_id: str,
        *,
        body: _models.Part | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Part:
        """Overwrite one part of a stored message."""
        return self._requester.call(
            _call(session_id, message_id, part_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        message_id: str,
        part_id: str,
        *,
        body: _models.Part | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Part]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, message_id, part_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncPartUpdate(AsyncBound):
    """Overwrite one part of a stored message."""

    async def __call__(
        self,
        session_id: str,
        message_id: str,
        part_id: str,
        *,
        body: _models.Part | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Part:
        """Overwrite one part of a stored message."""
        return await self._requester.call(
            _call(session_id, message_id, part_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        message_id: str,
        part_id: str,
        *,
        body: _models.Part | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Part]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, message_id, part_id, body, directory).plus(extra_query, extra_body, extra_headers)
        )
