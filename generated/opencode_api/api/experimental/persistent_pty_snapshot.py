"""`experimental.persistentPty.snapshot`: GET /api/experimental/persistent-pty/{ptyID}/snapshot"""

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

OPERATION: Operation[_models.PersistentPtySnapshot] = Operation(
    "experimental.persistentPty.snapshot",
    "GET",
    "/api/experimental/persistent-pty/{ptyID}/snapshot",
    reply="json",
    decode=lambda value: _models.PersistentPtySnapshot.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(pty_id: object) -> Call[_models.PersistentPtySnapshot]:
    return Call(OPERATION, path={"ptyID": pty_id})


class ExperimentalPersistentPtySnapshot(Bound):
    """Read what a lasting terminal shows now."""

    def __call__(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.PersistentPtySnapshot:
        """Read what a lasting terminal shows now."""
        return self._requester.call(_call(pty_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.PersistentPtySnapshot]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(pty_id).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalPersistentPtySnapshot(AsyncBound):
    """Read what a lasting terminal shows now."""

    async def __call__(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.PersistentPtySnapshot:
        """Read what a lasting terminal shows now."""
        return await self._requester.call(_call(pty_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.PersistentPtySnapshot]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(pty_id).plus(extra_query, extra_body, extra_headers))
