"""`server.connect`: GET /auth/connect/{code}"""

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

OPERATION: Operation[_models.PairingSession] = Operation(
    "server.connect",
    "GET",
    "/auth/connect/{code}",
    reply="json",
    decode=lambda value: _models.PairingSession.from_dict(value),
    server="opencode2",
)


def _call(code: object) -> Call[_models.PairingSession]:
    return Call(OPERATION, path={"code": code})


class ServerConnect(Bound):
    """Trade a pairing code for access to the server."""

    def __call__(
        self, code: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.PairingSession:
        """Trade a pairing code for access to the server."""
        return self._requester.call(_call(code).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, code: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.PairingSession]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(code).plus(extra_query, extra_body, extra_headers))


class AsyncServerConnect(AsyncBound):
    """Trade a pairing code for access to the server."""

    async def __call__(
        self, code: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.PairingSession:
        """Trade a pairing code for access to the server."""
        return await self._requester.call(_call(code).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, code: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.PairingSession]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(code).plus(extra_query, extra_body, extra_headers))
