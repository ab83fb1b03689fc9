"""`file.copy`: POST /file/item/copy"""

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

OPERATION: Operation[_models.FileCopyResult] = Operation(
    "file.copy",
    "POST",
    "/file/item/copy",
    reply="json",
    decode=lambda value: _models.FileCopyResult.from_dict(value),
    default_directory=True,
)


def _call(new_path: object, path: object, directory: object) -> Call[_models.FileCopyResult]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"newPath": new_path, "path": path}))


class FileCopy(Bound):
    """Duplicate a file or folder; fails if the destination exists."""

    def __call__(
        self,
        *,
        new_path: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileCopyResult:
        """Duplicate a file or folder; fails if the destination exists."""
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
    ) -> Response[_models.FileCopyResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(new_path, path, directory).plus(extra_query, extra_body, extra_headers))


class AsyncFileCopy(AsyncBound):
    """Duplicate a file or folder; fails if the destination exists."""

    async def __call__(
        self,
        *,
        new_path: str,
        path: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileCopyResult:
        """Duplicate a file or folder; fails if the destination exists."""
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
    ) -> Response[_models.FileCopyResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(new_path, path, directory).plus(extra_query, extra_body, extra_headers)
        )
