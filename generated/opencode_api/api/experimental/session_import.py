"""`experimental.session.import`: POST /api/experimental/session/import"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from opencorvus_api.codec import UNSET, Unset
from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.SessionInfo] = Operation(
    "experimental.session.import",
    "POST",
    "/api/experimental/session/import",
    reply="json",
    decode=lambda value: _models.SessionInfo.from_dict(value),
    server="opencode2",
    default_location=True,
    envelope=True,
)


def _call(info: object, messages: object, location: object) -> Call[_models.SessionInfo]:
    return Call(
        OPERATION, json=_given({"info": info, "messages": messages, "location": location}, nullable=("location",))
    )


class ExperimentalSessionImport(Bound):
    """Make a session from an exported one."""

    def __call__(
        self,
        *,
        info: _models.SessionInfo | Mapping[str, Any],
        messages: Sequence[Any],
        location: Unset | _models.LocationPublicRef | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInfo:
        """Make a session from an exported one."""
        return self._requester.call(_call(info, messages, location).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        info: _models.SessionInfo | Mapping[str, Any],
        messages: Sequence[Any],
        location: Unset | _models.LocationPublicRef | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(info, messages, location).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalSessionImport(AsyncBound):
    """Make a session from an exported one."""

    async def __call__(
        self,
        *,
        info: _models.SessionInfo | Mapping[str, Any],
        messages: Sequence[Any],
        location: Unset | _models.LocationPublicRef | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInfo:
        """Make a session from an exported one."""
        return await self._requester.call(_call(info, messages, location).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        info: _models.SessionInfo | Mapping[str, Any],
        messages: Sequence[Any],
        location: Unset | _models.LocationPublicRef | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(info, messages, location).plus(extra_query, extra_body, extra_headers)
        )
