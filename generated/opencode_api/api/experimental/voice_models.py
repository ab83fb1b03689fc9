"""`experimental.voice.models`: GET /api/experimental/voice/models"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.VoiceModelsResponse] = Operation(
    "experimental.voice.models",
    "GET",
    "/api/experimental/voice/models",
    reply="json",
    decode=lambda value: _models.VoiceModelsResponse.from_dict(value),
    server="opencode2",
)


def _call() -> Call[_models.VoiceModelsResponse]:
    return Call(OPERATION)


class ExperimentalVoiceModels(Bound):
    """List the models that can hold a spoken conversation."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.VoiceModelsResponse:
        """List the models that can hold a spoken conversation."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.VoiceModelsResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalVoiceModels(AsyncBound):
    """List the models that can hold a spoken conversation."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.VoiceModelsResponse:
        """List the models that can hold a spoken conversation."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.VoiceModelsResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
