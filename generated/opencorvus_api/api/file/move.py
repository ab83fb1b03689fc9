"""`file.move`: PATCH /file/item"""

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

OPERATION: Operation[_models.FileMoveResult] = Operation(
    "file.move",
    "PATCH",
    "/file/item",
    reply="json",
    decode=lambda value: _models.FileMoveResult.from_dict(value),
    default_directory=True,
)


def _call(new_path: object, path: object, directory: object) -> Call[_models.FileMoveResult]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"newPath": new_path, "path": path}))


class FileMove(Bound):
    """Give a file or folder a new path; fails if that path exists."""

    def __call__(
        self,
        *,
        new_path: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileMoveResult:
        """Give a file or folder a new path; fails if that path exists."""
        return self._requester.call(_call(new_path, path, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        new_path: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileMoveResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(new_path, path, directory).plus(extra_query, extra_body, extra_headers))


class AsyncFileMove(AsyncBound):
    """Give a file or folder a new path; fails if that path exists."""

    async def __call__(
        self,
        *,
        new_path: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileMoveResult:
        """Give a file or folder a new path; fails if that path exists."""
        return await self._requester.call(_call(new_path, path, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        new_path: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileMoveResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(new_path, path, directory).plus(extra_query, extra_body, extra_headers)
        )
