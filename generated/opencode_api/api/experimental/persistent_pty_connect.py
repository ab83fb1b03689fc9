"""`experimental.persistentPty.connect`: GET /api/experimental/persistent-pty/{ptyID}/connect"""

from __future__ import annotations

from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
)

OPERATION: Operation[str] = Operation(
    "experimental.persistentPty.connect",
    "GET",
    "/api/experimental/persistent-pty/{ptyID}/connect",
    reply="websocket",
    decode=lambda value: value,
    server="opencode2",
)


def _call(
    pty_id: object,
    cursor: object,
    role: object,
    attachment_id: object,
    takeover: object,
    input_protocol: object,
    ticket: object,
) -> Call[str]:
    return Call(
        OPERATION,
        path={"ptyID": pty_id},
        query={
            "cursor": cursor,
            "role": role,
            "attachment_id": attachment_id,
            "takeover": takeover,
            "input_protocol": input_protocol,
            "ticket": ticket,
        },
    )


class ExperimentalPersistentPtyConnect(Bound):
    """Give the address of a lasting terminal's input and output."""

    def __call__(
        self,
        pty_id: str,
        *,
        cursor: str | None = None,
        role: str | None = None,
        attachment_id: str | None = None,
        takeover: str | None = None,
        input_protocol: str | None = None,
        ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> str:
        """Give the address of a lasting terminal's input and output."""
        return self._requester.call(
            _call(pty_id, cursor, role, attachment_id, takeover, input_protocol, ticket).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncExperimentalPersistentPtyConnect(AsyncBound):
    """Give the address of a lasting terminal's input and output."""

    async def __call__(
        self,
        pty_id: str,
        *,
        cursor: str | None = None,
        role: str | None = None,
        attachment_id: str | None = None,
        takeover: str | None = None,
        input_protocol: str | None = None,
        ticket: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> str:
        """Give the address of a lasting terminal's input and output."""
        return await self._requester.call(
            _call(pty_id, cursor, role, attachment_id, takeover, input_protocol, ticket).plus(
                extra_query, extra_body, extra_headers
            )
        )
