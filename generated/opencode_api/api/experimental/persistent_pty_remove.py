"""`experimental.persistentPty.remove`: DELETE /api/experimental/persistent-pty/{ptyID}"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "experimental.persistentPty.remove",
    "DELETE",
    "/api/experimental/persistent-pty/{ptyID}",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(pty_id: object) -> Call[None]:
    return Call(OPERATION, path={"ptyID": pty_id})


class ExperimentalPersistentPtyRemove(Bound):
    """End a lasting terminal."""

    def __call__(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """End a lasting terminal."""
        return self._requester.call(_call(pty_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(pty_id).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalPersistentPtyRemove(AsyncBound):
    """End a lasting terminal."""

    async def __call__(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """End a lasting terminal."""
        return await self._requester.call(_call(pty_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, pty_id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(pty_id).plus(extra_query, extra_body, extra_headers))
