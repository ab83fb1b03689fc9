"""`experimental.persistentPty.get`: GET /api/experimental/persistent-pty/{ptyID}"""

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

OPERATION: Operation[_models.PersistentPtyInfo] = Operation(
    "experimental.persistentPty.get",
    "GET",
    "/api/experimental/persistent-pty/{ptyID}",
    reply="json",
    decode=lambda value: _models.PersistentPtyInfo.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(pty_id: object) -> Call[_models.PersistentPtyInfo]:
    return Call(OPERATION, path={"ptyID": pty_id})


class ExperimentalPersistentPtyGet(Bound):
    """Read the state of a lasting terminal."""

    def __call__(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.PersistentPtyInfo:
        """Read the state of a lasting terminal."""
        return self._requester.call(_call(pty_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.PersistentPtyInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(pty_id).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalPersistentPtyGet(AsyncBound):
    """Read the state of a lasting terminal."""

    async def __call__(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.PersistentPtyInfo:
        """Read the state of a lasting terminal."""
        return await self._requester.call(_call(pty_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.PersistentPtyInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(pty_id).plus(extra_query, extra_body, extra_headers))
