"""`server.info`: GET /api/info"""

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

OPERATION: Operation[_models.ServerInfo] = Operation(
    "server.info",
    "GET",
    "/api/info",
    reply="json",
    decode=lambda value: _models.ServerInfo.from_dict(value),
    server="opencode2",
)


def _call() -> Call[_models.ServerInfo]:
    return Call(OPERATION)


class ServerInfo(Bound):
    """Read the server's version, process id and addresses."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ServerInfo:
        """Read the server's version, process id and addresses."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ServerInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncServerInfo(AsyncBound):
    """Read the server's version, process id and addresses."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.ServerInfo:
        """Read the server's version, process id and addresses."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.ServerInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
