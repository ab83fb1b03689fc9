"""`vcs.push`: POST /vcs/push"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import UNSET, Unset
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.VcsPushResult] = Operation(
    "vcs.push",
    "POST",
    "/vcs/push",
    reply="json",
    decode=lambda value: _models.VcsPushResult.from_dict(value),
    default_directory=True,
)


def _call(directory: object, expected_branch: object) -> Call[_models.VcsPushResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given({"expectedBranch": expected_branch}, nullable=("expectedBranch",)),
    )


class VcsPush(Bound):
    """Send the current branch's commits upstream; from 0.1.55, pass expected_branch, which may be None."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        expected_branch: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsPushResult:
        """Send the current branch's commits upstream; from 0.1.55, pass expected_branch, which may be None."""
        return self._requester.call(_call(directory, expected_branch).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        expected_branch: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsPushResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, expected_branch).plus(extra_query, extra_body, extra_headers))


class AsyncVcsPush(AsyncBound):
    """Send the current branch's commits upstream; from 0.1.55, pass expected_branch, which may be None."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        expected_branch: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsPushResult:
        """Send the current branch's commits upstream; from 0.1.55, pass expected_branch, which may be None."""
        return await self._requester.call(
            _call(directory, expected_branch).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        expected_branch: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsPushResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, expected_branch).plus(extra_query, extra_body, extra_headers)
        )
