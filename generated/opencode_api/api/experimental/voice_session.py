"""`experimental.voice.session`: POST /api/experimental/voice/session"""

from __future__ import annotations

from collections.abc import Mapping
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

OPERATION: Operation[_models.VoiceSessionResponse] = Operation(
    "experimental.voice.session",
    "POST",
    "/api/experimental/voice/session",
    reply="json",
    decode=lambda value: _models.VoiceSessionResponse.from_dict(value),
    server="opencode2",
)


def _call(model: object, transport: object, session: object) -> Call[_models.VoiceSessionResponse]:
    return Call(
        OPERATION, json=_given({"model": model, "transport": transport, "session": session}, nullable=("session",))
    )


class ExperimentalVoiceSession(Bound):
    """Start a spoken conversation with a model."""

    def __call__(
        self,
        *,
        model: str,
        transport: _models.VoiceTransportInput | Mapping[str, Any],
        session: Unset | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VoiceSessionResponse:
        """Start a spoken conversation with a model."""
        return self._requester.call(_call(model, transport, session).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        model: str,
        transport: _models.VoiceTransportInput | Mapping[str, Any],
        session: Unset | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VoiceSessionResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(model, transport, session).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalVoiceSession(AsyncBound):
    """Start a spoken conversation with a model."""

    async def __call__(
        self,
        *,
        model: str,
        transport: _models.VoiceTransportInput | Mapping[str, Any],
        session: Unset | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VoiceSessionResponse:
        """Start a spoken conversation with a model."""
        return await self._requester.call(_call(model, transport, session).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        model: str,
        transport: _models.VoiceTransportInput | Mapping[str, Any],
        session: Unset | Mapping[str, Any] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VoiceSessionResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(model, transport, session).plus(extra_query, extra_body, extra_headers)
        )
