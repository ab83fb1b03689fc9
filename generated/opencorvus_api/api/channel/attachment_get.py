"""`channel.attachment.get`: GET /channel/attachment/{id}"""

from __future__ import annotations

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bytes] = Operation(
    "channel.attachment.get",
    "GET",
    "/channel/attachment/{id}",
    reply="bytes",
    decode=lambda value: value,
)


def _call(id: object, e: object, s: object) -> Call[bytes]:
    return Call(OPERATION, path={"id": id}, query={"e": e, "s": s})


class ChannelAttachmentGet(Bound):
    """Download a chat platform's file, given the signature from its link."""

    def __call__(
        self,
        id: str,
        *,
        e: str | None = None,
        s: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download a chat platform's file, given the signature from its link."""
        return self._requester.call(_call(id, e, s).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        id: str,
        *,
        e: str | None = None,
        s: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, e, s).plus(extra_query, extra_body, extra_headers))


class AsyncChannelAttachmentGet(AsyncBound):
    """Download a chat platform's file, given the signature from its link."""

    async def __call__(
        self,
        id: str,
        *,
        e: str | None = None,
        s: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download a chat platform's file, given the signature from its link."""
        return await self._requester.call(_call(id, e, s).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        id: str,
        *,
        e: str | None = None,
        s: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id, e, s).plus(extra_query, extra_body, extra_headers))
