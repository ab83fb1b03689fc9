"""`experimental.mcp.client.token`: POST /api/experimental/client-mcp/token"""

from __future__ import annotations

from os import PathLike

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
    "experimental.mcp.client.token",
    "POST",
    "/api/experimental/client-mcp/token",
    reply="json",
    decode=lambda value: _models.PtyTicketConnectToken.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(name: object, x_opencode_ticket: object, directory: object) -> Call[_models.PtyTicketConnectToken]:
    return Call(
        OPERATION,
        query={"name": name, "location[directory]": directory},
        headers={"x-opencode-ticket": x_opencode_ticket},
    )


class ExperimentalMcpClientToken(Bound):
    """Get a ticket for the WebSocket of a client's MCP tools."""

    def __call__(
        self,
        *,
        name: str,
        x_opencode_ticket: str | None = None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PtyTicketConnectToken:
        """Get a ticket for the WebSocket of a client's MCP tools."""
        return self._requester.call(
            _call(name, x_opencode_ticket, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        name: str,
        x_opencode_ticket: str | None = None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PtyTicketConnectToken]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(name, x_opencode_ticket, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalMcpClientToken(AsyncBound):
    """Get a ticket for the WebSocket of a client's MCP tools."""

    async def __call__(
        self,
        *,
        name: str,
        x_opencode_ticket: str | None = None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.PtyTicketConnectToken:
        """Get a ticket for the WebSocket of a client's MCP tools."""
        return await self._requester.call(
            _call(name, x_opencode_ticket, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        name: str,
        x_opencode_ticket: str | None = None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.PtyTicketConnectToken]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(name, x_opencode_ticket, directory).plus(extra_query, extra_body, extra_headers)
        )
