"""`attachment.createDirectoryReference`: POST /attachment/directory-reference"""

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

OPERATION: Operation[_models.AttachmentCreateDirectoryReferenceResult] = Operation(
    "attachment.createDirectoryReference",
    "POST",
    "/attachment/directory-reference",
    reply="json",
    decode=lambda value: _models.AttachmentCreateDirectoryReferenceResult.from_dict(value),
    default_directory=True,
)


def _call(path: object, directory: object) -> Call[_models.AttachmentCreateDirectoryReferenceResult]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"path": path}))


class AttachmentCreateDirectoryReference(Bound):
    """Make an attachment that points to a folder on the server, without copying it."""

    def __call__(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AttachmentCreateDirectoryReferenceResult:
        """Make an attachment that points to a folder on the server, without copying it."""
        return self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AttachmentCreateDirectoryReferenceResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))


class AsyncAttachmentCreateDirectoryReference(AsyncBound):
    """Make an attachment that points to a folder on the server, without copying it."""

    async def __call__(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AttachmentCreateDirectoryReferenceResult:
        """Make an attachment that points to a folder on the server, without copying it."""
        return await self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AttachmentCreateDirectoryReferenceResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))
