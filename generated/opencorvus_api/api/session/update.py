"""`session.update`: PATCH /session/{sessionID}"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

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

OPERATION: Operation[_models.Session] = Operation(
    "session.update",
    "PATCH",
    "/session/{sessionID}",
    reply="json",
    decode=lambda value: _models.Session.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, directory: object, time: object, title: object) -> Call[_models.Session]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given({"time": time, "title": title}),
    )


class SessionUpdate(Bound):
    """Rename, archive or unarchive a session."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        time: _models.SessionUpdateTime | Mapping[str, Any] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Session:
        """Rename, archive or unarchive a session."""
        return self._requester.call(
            _call(session_id, directory, time, title).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        time: _models.SessionUpdateTime | Mapping[str, Any] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Session]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, directory, time, title).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionUpdate(AsyncBound):
    """Rename, archive or unarchive a session."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        time: _models.SessionUpdateTime | Mapping[str, Any] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Session:
        """Rename, archive or unarchive a session."""
        return await self._requester.call(
            _call(session_id, directory, time, title).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        time: _models.SessionUpdateTime | Mapping[str, Any] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Session]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, directory, time, title).plus(extra_query, extra_body, extra_headers)
        )
