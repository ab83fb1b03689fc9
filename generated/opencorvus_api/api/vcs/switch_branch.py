"""`vcs.switchBranch`: POST /vcs/branch"""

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

OPERATION: Operation[_models.VcsInfo] = Operation(
    "vcs.switchBranch",
    "POST",
    "/vcs/branch",
    reply="json",
    decode=lambda value: _models.VcsInfo.from_dict(value),
    default_directory=True,
)


def _call(branch: object, directory: object) -> Call[_models.VcsInfo]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"branch": branch}))


class VcsSwitchBranch(Bound):
    """Check out another local branch, keeping uncommitted changes."""

    def __call__(
        self,
        *,
        branch: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsInfo:
        """Check out another local branch, keeping uncommitted changes."""
        return self._requester.call(_call(branch, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        branch: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(branch, directory).plus(extra_query, extra_body, extra_headers))


class AsyncVcsSwitchBranch(AsyncBound):
    """Check out another local branch, keeping uncommitted changes."""

    async def __call__(
        self,
        *,
        branch: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsInfo:
        """Check out another local branch, keeping uncommitted changes."""
        return await self._requester.call(_call(branch, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        branch: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(branch, directory).plus(extra_query, extra_body, extra_headers))
