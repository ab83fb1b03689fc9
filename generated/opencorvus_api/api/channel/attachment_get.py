"""`channel.attachment.get`: GET /channel/attachment/{id}"""

from __future__ import annotations

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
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
    """GET /channel/attachment/{id}"""

    def __call__(self, id: str, *, e: str | None = None, s: str | None = None) -> bytes:
        """GET /channel/attachment/{id}"""
        return self._requester.call(_call(id, e, s))

    def with_response(self, id: str, *, e: str | None = None, s: str | None = None) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, e, s))


class AsyncChannelAttachmentGet(AsyncBound):
    """GET /channel/attachment/{id}"""

    async def __call__(self, id: str, *, e: str | None = None, s: str | None = None) -> bytes:
        """GET /channel/attachment/{id}"""
        return await self._requester.call(_call(id, e, s))

    async def with_response(self, id: str, *, e: str | None = None, s: str | None = None) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id, e, s))
