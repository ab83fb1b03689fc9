"""`file.delete`: DELETE /file/item"""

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

OPERATION: Operation[_models.FileDeleteResult] = Operation(
    "file.delete",
    "DELETE",
    "/file/item",
    reply="json",
    decode=lambda value: _models.FileDeleteResult.from_dict(value),
    default_directory=True,
)


def _call(path: object, directory: object) -> Call[_models.FileDeleteResult]:
    return Call(OPERATION, query={"path": path, "directory": directory})


class FileDelete(Bound):
    """Remove a file, or a folder with everything in it."""

    def __call__(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileDeleteResult:
        """Remove a file, or a folder with everything in it."""
        return self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))


class AsyncFileDelete(AsyncBound):
    """Remove a file, or a folder with everything in it."""

    async def __call__(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileDeleteResult:
        """Remove a file, or a folder with everything in it."""
        return await self._requester.call(_call(path, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(path, directory).plus(extra_query, extra_body, extra_headers))
