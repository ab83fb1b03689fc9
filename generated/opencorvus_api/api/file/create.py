"""`file.create`: POST /file/item"""

from __future__ import annotations

from os import PathLike
from typing import Literal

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

OPERATION: Operation[_models.FileNode] = Operation(
    "file.create",
    "POST",
    "/file/item",
    reply="json",
    decode=lambda value: _models.FileNode.from_dict(value),
    default_directory=True,
)


def _call(path: object, type: object, directory: object, content: object) -> Call[_models.FileNode]:
    return Call(
        OPERATION, query={"directory": directory}, json=_given({"path": path, "type": type, "content": content})
    )


class FileCreate(Bound):
    """Make a text file or a folder; its parent must exist, and it must not."""

    def __call__(
        self,
        *,
        path: str,
        type: Literal["file", "directory"] | str,
        directory: str | PathLike[str] | None = None,
        content: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileNode:
        """Make a text file or a folder; its parent must exist, and it must not."""
        return self._requester.call(_call(path, type, directory, content).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        path: str,
        type: Literal["file", "directory"] | str,
        directory: str | PathLike[str] | None = None,
        content: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileNode]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(path, type, directory, content).plus(extra_query, extra_body, extra_headers)
        )


class AsyncFileCreate(AsyncBound):
    """Make a text file or a folder; its parent must exist, and it must not."""

    async def __call__(
        self,
        *,
        path: str,
        type: Literal["file", "directory"] | str,
        directory: str | PathLike[str] | None = None,
        content: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.FileNode:
        """Make a text file or a folder; its parent must exist, and it must not."""
        return await self._requester.call(
            _call(path, type, directory, content).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        path: str,
        type: Literal["file", "directory"] | str,
        directory: str | PathLike[str] | None = None,
        content: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.FileNode]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(path, type, directory, content).plus(extra_query, extra_body, extra_headers)
        )
