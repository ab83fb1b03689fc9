"""`experimental.media.get`: GET /api/experimental/media/{hash}"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bytes] = Operation(
    "experimental.media.get",
    "GET",
    "/api/experimental/media/{hash}",
    reply="bytes",
    decode=lambda value: value,
    server="opencode2",
)


def _call(hash: object) -> Call[bytes]:
    return Call(OPERATION, path={"hash": hash})


class ExperimentalMediaGet(Bound):
    """Download a stored image or other file by its hash."""

    def __call__(
        self, hash: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> bytes:
        """Download a stored image or other file by its hash."""
        return self._requester.call(_call(hash).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, hash: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(hash).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalMediaGet(AsyncBound):
    """Download a stored image or other file by its hash."""

    async def __call__(
        self, hash: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> bytes:
        """Download a stored image or other file by its hash."""
        return await self._requester.call(_call(hash).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, hash: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(hash).plus(extra_query, extra_body, extra_headers))
