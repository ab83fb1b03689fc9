"""`file.read`: GET /file/content"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.FileContent] = Operation(
    "file.read",
    "GET",
    "/file/content",
    reply="json",
    decode=lambda value: _models.FileContent.from_dict(value),
    default_directory=True,
)


def _call(path: object, directory: object) -> Call[_models.FileContent]:
    return Call(OPERATION, query={"path": path, "directory": directory})


class FileRead(Bound):
    """GET /file/content"""

    def __call__(self, *, path: str, directory: str | PathLike[str] | None = None) -> _models.FileContent:
        """GET /file/content"""
        return self._requester.call(_call(path, directory))

    def with_response(
        self, *, path: str, directory: str | PathLike[str] | None = None
    ) -> Response[_models.FileContent]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(path, directory))


class AsyncFileRead(AsyncBound):
    """GET /file/content"""

    async def __call__(self, *, path: str, directory: str | PathLike[str] | None = None) -> _models.FileContent:
        """GET /file/content"""
        return await self._requester.call(_call(path, directory))

    async def with_response(
        self, *, path: str, directory: str | PathLike[str] | None = None
    ) -> Response[_models.FileContent]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(path, directory))
