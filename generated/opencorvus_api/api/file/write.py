"""`file.write`: PATCH /file/content"""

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

OPERATION: Operation[_models.FileContent] = Operation(
    "file.write",
    "PATCH",
    "/file/content",
    reply="json",
    decode=lambda value: _models.FileContent.from_dict(value),
    default_directory=True,
)


def _call(content: object, path: object, directory: object, expected_revision: object) -> Call[_models.FileContent]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given({"content": content, "path": path, "expectedRevision": expected_revision}),
    )


class FileWrite(Bound):
    """Overwrite a text file that exists; only OpenCorvus 0.1 checks expected_revision."""

    def __call__(
        self,
        *,
        content: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        expected_revision: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileContent:
        """Overwrite a text file that exists; only OpenCorvus 0.1 checks expected_revision."""
        return self._requester.call(
            _call(content, path, directory, expected_revision).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        content: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        expected_revision: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileContent]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(content, path, directory, expected_revision).plus(extra_query, extra_body, extra_headers)
        )


class AsyncFileWrite(AsyncBound):
    """Overwrite a text file that exists; only OpenCorvus 0.1 checks expected_revision."""

    async def __call__(
        self,
        *,
        content: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        expected_revision: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileContent:
        """Overwrite a text file that exists; only OpenCorvus 0.1 checks expected_revision."""
        return await self._requester.call(
            _call(content, path, directory, expected_revision).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        content: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        expected_revision: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileContent]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(content, path, directory, expected_revision).plus(extra_query, extra_body, extra_headers)
        )
