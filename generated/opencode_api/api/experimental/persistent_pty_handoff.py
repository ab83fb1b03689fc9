"""`experimental.persistentPty.handoff`: POST /api/experimental/persistent-pty/handoff"""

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

OPERATION: Operation[_models.ExperimentalPersistentPtyHandoffResult] = Operation(
    "experimental.persistentPty.handoff",
    "POST",
    "/api/experimental/persistent-pty/handoff",
    reply="json",
    decode=lambda value: _models.ExperimentalPersistentPtyHandoffResult.from_dict(value),
    server="opencode2",
)


def _call() -> Call[_models.ExperimentalPersistentPtyHandoffResult]:
    return Call(OPERATION)


class ExperimentalPersistentPtyHandoff(Bound):
    """Prepare to pass the lasting terminals to another server process."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ExperimentalPersistentPtyHandoffResult:
        """Prepare to pass the lasting terminals to another server process."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ExperimentalPersistentPtyHandoffResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalPersistentPtyHandoff(AsyncBound):
    """Prepare to pass the lasting terminals to another server process."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ExperimentalPersistentPtyHandoffResult:
        """Prepare to pass the lasting terminals to another server process."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ExperimentalPersistentPtyHandoffResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
