"""`channel.attachment.create`: POST /channel/attachment"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ChannelAttachmentCreateResult] = Operation(
    "channel.attachment.create",
    "POST",
    "/channel/attachment",
    reply="json",
    decode=lambda value: _models.ChannelAttachmentCreateResult.from_dict(value),
    default_directory=True,
)


def _call(
    data: object, filename: object, mime: object, directory: object
) -> Call[_models.ChannelAttachmentCreateResult]:
    return Call(
        OPERATION, query={"directory": directory}, json=_given({"data": data, "filename": filename, "mime": mime})
    )


class ChannelAttachmentCreate(Bound):
    """Upload a file for a chat platform, and get a public link that expires."""

    def __call__(
        self,
        *,
        data: str,
        filename: str,
        mime: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChannelAttachmentCreateResult:
        """Upload a file for a chat platform, and get a public link that expires."""
        return self._requester.call(_call(data, filename, mime, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        data: str,
        filename: str,
        mime: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChannelAttachmentCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(data, filename, mime, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncChannelAttachmentCreate(AsyncBound):
    """Upload a file for a chat platform, and get a public link that expires."""

    async def __call__(
        self,
        *,
        data: str,
        filename: str,
        mime: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ChannelAttachmentCreateResult:
        """Upload a file for a chat platform, and get a public link that expires."""
        return await self._requester.call(
            _call(data, filename, mime, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        data: str,
        filename: str,
        mime: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ChannelAttachmentCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(data, filename, mime, directory).plus(extra_query, extra_body, extra_headers)
        )
