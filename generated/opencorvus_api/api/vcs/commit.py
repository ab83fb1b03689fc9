"""`vcs.commit`: POST /vcs/commit"""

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

OPERATION: Operation[_models.VcsCommitResult] = Operation(
    "vcs.commit",
    "POST",
    "/vcs/commit",
    reply="json",
    decode=lambda value: _models.VcsCommitResult.from_dict(value),
    default_directory=True,
)


def _call(message: object, directory: object, expected_branch: object) -> Call[_models.VcsCommitResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given({"message": message, "expectedBranch": expected_branch}, nullable=("expectedBranch",)),
    )


class VcsCommit(Bound):
    """Commit the work tree, untracked files too; from 0.1.55, pass expected_branch, which may be None."""

    def __call__(
        self,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        expected_branch: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsCommitResult:
        """Commit the work tree, untracked files too; from 0.1.55, pass expected_branch, which may be None."""
        return self._requester.call(
            _call(message, directory, expected_branch).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        expected_branch: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsCommitResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(message, directory, expected_branch).plus(extra_query, extra_body, extra_headers)
        )


class AsyncVcsCommit(AsyncBound):
    """Commit the work tree, untracked files too; from 0.1.55, pass expected_branch, which may be None."""

    async def __call__(
        self,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        expected_branch: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.VcsCommitResult:
        """Commit the work tree, untracked files too; from 0.1.55, pass expected_branch, which may be None."""
        return await self._requester.call(
            _call(message, directory, expected_branch).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        message: str,
        directory: str | PathLike[str] | None = None,
        expected_branch: Unset | str | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.VcsCommitResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(message, directory, expected_branch).plus(extra_query, extra_body, extra_headers)
        )
