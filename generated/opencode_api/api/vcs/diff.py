"""`vcs.diff`: GET /api/vcs/diff"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[list[_models.FileDiffInfo]] = Operation(
    "vcs.diff",
    "GET",
    "/api/vcs/diff",
    reply="json",
    decode=lambda value: (
        [_models.FileDiffInfo.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(
    mode: object, directory: object, base: object, context: object, untracked: object
) -> Call[list[_models.FileDiffInfo]]:
    return Call(
        OPERATION,
        query={
            "mode": mode,
            "location[directory]": directory,
            "base": base,
            "context": context,
            "untracked": untracked,
        },
    )


class VcsDiff(Bound):
    """Read the repository's changes as patches."""

    def __call__(
        self,
        *,
        mode: Literal["working", "branch", "committed"] | str,
        directory: str | PathLike[str] | None = None,
        base: str | None = None,
        context: int | None = None,
        untracked: Literal["files", "folders"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.FileDiffInfo]:
        """Read the repository's changes as patches."""
        return self._requester.call(
            _call(mode, directory, base, context, untracked).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        mode: Literal["working", "branch", "committed"] | str,
        directory: str | PathLike[str] | None = None,
        base: str | None = None,
        context: int | None = None,
        untracked: Literal["files", "folders"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.FileDiffInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(mode, directory, base, context, untracked).plus(extra_query, extra_body, extra_headers)
        )


class AsyncVcsDiff(AsyncBound):
    """Read the repository's changes as patches."""

    async def __call__(
        self,
        *,
        mode: Literal["working", "branch", "committed"] | str,
        directory: str | PathLike[str] | None = None,
        base: str | None = None,
        context: int | None = None,
        untracked: Literal["files", "folders"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.FileDiffInfo]:
        """Read the repository's changes as patches."""
        return await self._requester.call(
            _call(mode, directory, base, context, untracked).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        mode: Literal["working", "branch", "committed"] | str,
        directory: str | PathLike[str] | None = None,
        base: str | None = None,
        context: int | None = None,
        untracked: Literal["files", "folders"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.FileDiffInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(mode, directory, base, context, untracked).plus(extra_query, extra_body, extra_headers)
        )
