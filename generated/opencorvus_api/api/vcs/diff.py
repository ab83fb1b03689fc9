"""`vcs.diff`: GET /vcs/diff"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.VcsFileDiff]] = Operation(
    "vcs.diff",
    "GET",
    "/vcs/diff",
    reply="json",
    decode=lambda value: (
        [_models.VcsFileDiff.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(mode: object, context: object, directory: object) -> Call[list[_models.VcsFileDiff]]:
    return Call(OPERATION, query={"mode": "git" if mode is None else mode, "context": context, "directory": directory})


class VcsDiff(Bound):
    """Show uncommitted changes, or those since the default branch, as patches."""

    def __call__(
        self,
        *,
        mode: Literal["git", "branch"] | str | None = None,
        context: int | None = None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.VcsFileDiff]:
        """Show uncommitted changes, or those since the default branch, as patches."""
        return self._requester.call(_call(mode, context, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        mode: Literal["git", "branch"] | str | None = None,
        context: int | None = None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.VcsFileDiff]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(mode, context, directory).plus(extra_query, extra_body, extra_headers))


class AsyncVcsDiff(AsyncBound):
    """Show uncommitted changes, or those since the default branch, as patches."""

    async def __call__(
        self,
        *,
        mode: Literal["git", "branch"] | str | None = None,
        context: int | None = None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.VcsFileDiff]:
        """Show uncommitted changes, or those since the default branch, as patches."""
        return await self._requester.call(_call(mode, context, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        mode: Literal["git", "branch"] | str | None = None,
        context: int | None = None,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.VcsFileDiff]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(mode, context, directory).plus(extra_query, extra_body, extra_headers)
        )
