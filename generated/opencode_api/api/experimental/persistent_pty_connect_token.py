"""`experimental.persistentPty.connectToken`: POST /api/experimental/persistent-pty/{ptyID}/connect-token"""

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

OPERATION: Operation[_models.PtyTicketConnectToken] = Operation(
    "experimental.persistentPty.connectToken",
    "POST",
    "/api/experimental/persistent-pty/{ptyID}/connect-token",
    reply="json",
    decode=lambda value: _models.PtyTicketConnectToken.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(pty_id: object, x_opencode_ticket: object) -> Call[_models.PtyTicketConnectToken]:
    return Call(OPERATION, path={"ptyID": pty_id}, headers={"x-opencode-ticket": x_opencode_ticket})


class ExperimentalPersistentPtyConnectToken(Bound):
    """Get a ticket for the WebSocket of a lasting terminal."""

    def __call__(
        self,
        pty_id: str,
        *,
        x_opencode_ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PtyTicketConnectToken:
        """Get a ticket for the WebSocket of a lasting terminal."""
        return self._requester.call(_call(pty_id, x_opencode_ticket).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        pty_id: str,
        *,
        x_opencode_ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PtyTicketConnectToken]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(pty_id, x_opencode_ticket).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalPersistentPtyConnectToken(AsyncBound):
    """Get a ticket for the WebSocket of a lasting terminal."""

    async def __call__(
        self,
        pty_id: str,
        *,
        x_opencode_ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PtyTicketConnectToken:
        """Get a ticket for the WebSocket of a lasting terminal."""
        return await self._requester.call(_call(pty_id, x_opencode_ticket).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        pty_id: str,
        *,
        x_opencode_ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PtyTicketConnectToken]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(pty_id, x_opencode_ticket).plus(extra_query, extra_body, extra_headers)
        )
