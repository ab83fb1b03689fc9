"""`file.readSource`: GET /file/source-content"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.FileContent] = Operation(
    "file.readSource",
    "GET",
    "/file/source-content",
    reply="json",
    decode=lambda value: _models.FileContent.from_dict(value),
    default_directory=True,
)


def _call(path: object, directory: object) -> Call[_models.FileContent]:
    return Call(OPERATION, query={"path": path, "directory": directory})


class FileReadSource(Bound):
    """Fetch a cited file by its absolute path, even from outside the project."""

    def __call__(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileContent:
        """Fetch a cited file by its absolute path, even from outside the project."""
        return self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileContent]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))


class AsyncFileReadSource(AsyncBound):
    """Fetch a cited file by its absolute path, even from outside the project."""

    async def __call__(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileContent:
        """Fetch a cited file by its absolute path, even from outside the project."""
        return await self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileContent]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))
