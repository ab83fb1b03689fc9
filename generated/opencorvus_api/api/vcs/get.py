"""`vcs.get`: GET /vcs"""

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

OPERATION: Operation[_models.VcsInfo] = Operation(
    "vcs.get",
    "GET",
    "/vcs",
    reply="json",
    decode=lambda value: _models.VcsInfo.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.VcsInfo]:
    return Call(OPERATION, query={"directory": directory})


class VcsGet(Bound):
    """Show the branch and whether the tree is dirty; the server's own files count."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsInfo:
        """Show the branch and whether the tree is dirty; the server's own files count."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncVcsGet(AsyncBound):
    """Show the branch and whether the tree is dirty; the server's own files count."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsInfo:
        """Show the branch and whether the tree is dirty; the server's own files count."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
