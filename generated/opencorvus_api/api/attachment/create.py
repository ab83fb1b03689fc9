"""`attachment.create`: POST /attachment"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Content,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.AttachmentCreateResult] = Operation(
    "attachment.create",
    "POST",
    "/attachment",
    reply="json",
    decode=lambda value: _models.AttachmentCreateResult.from_dict(value),
    default_directory=True,
)


def _call(
    filename: object, body: Content, content_type: object, directory: object
) -> Call[_models.AttachmentCreateResult]:
    return Call(
        OPERATION,
        query={"filename": filename, "directory": directory},
        headers={"Content-Type": content_type},
        content=body,
    )


class AttachmentCreate(Bound):
    """Upload bytes to the project, and get the URL that refers to them."""

    def __call__(
        self,
        *,
        filename: str,
        body: Content,
        content_type: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AttachmentCreateResult:
        """Upload bytes to the project, and get the URL that refers to them."""
        return self._requester.call(
            _call(filename, body, content_type, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        filename: str,
        body: Content,
        content_type: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AttachmentCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(filename, body, content_type, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncAttachmentCreate(AsyncBound):
    """Upload bytes to the project, and get the URL that refers to them."""

    async def __call__(
        self,
        *,
        filename: str,
        body: Content,
        content_type: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AttachmentCreateResult:
        """Upload bytes to the project, and get the URL that refers to them."""
        return await self._requester.call(
            _call(filename, body, content_type, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        filename: str,
        body: Content,
        content_type: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AttachmentCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(filename, body, content_type, directory).plus(extra_query, extra_body, extra_headers)
        )
