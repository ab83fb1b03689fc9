"""`file.upload`: POST /file/upload"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from ... import models as _models
from ...codec import given as _given
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.UploadedFile]] = Operation(
    "file.upload",
    "POST",
    "/file/upload",
    reply="json",
    decode=lambda value: (
        [_models.UploadedFile.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(files: object, target_dir: object, directory: object) -> Call[list[_models.UploadedFile]]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"files": files, "targetDir": target_dir}))


class FileUpload(Bound):
    """Add files of up to about 3.9 MiB each to a folder; fails if one exists."""

    def __call__(
        self,
        *,
        files: Sequence[_models.FileUpload | Mapping[str, Any]],
        target_dir: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.UploadedFile]:
        """Add files of up to about 3.9 MiB each to a folder; fails if one exists."""
        return self._requester.call(_call(files, target_dir, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        files: Sequence[_models.FileUpload | Mapping[str, Any]],
        target_dir: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.UploadedFile]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(files, target_dir, directory).plus(extra_query, extra_body, extra_headers))


class AsyncFileUpload(AsyncBound):
    """Add files of up to about 3.9 MiB each to a folder; fails if one exists."""

    async def __call__(
        self,
        *,
        files: Sequence[_models.FileUpload | Mapping[str, Any]],
        target_dir: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.UploadedFile]:
        """Add files of up to about 3.9 MiB each to a folder; fails if one exists."""
        return await self._requester.call(
            _call(files, target_dir, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        files: Sequence[_models.FileUpload | Mapping[str, Any]],
        target_dir: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.UploadedFile]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(files, target_dir, directory).plus(extra_query, extra_body, extra_headers)
        )
