"""`worktree.reset`: POST /experimental/worktree/reset"""

from __future__ import annotations

from os import PathLike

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

OPERATION: Operation[bool] = Operation(
    "worktree.reset",
    "POST",
    "/experimental/worktree/reset",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(body_directory: object, directory: object, base_ref: object) -> Call[bool]:
    return Call(
        OPERATION, query={"directory": directory}, json=_given({"directory": body_directory, "baseRef": base_ref})
    )


class WorktreeReset(Bound):
    """Put a worktree back to the default branch or base_ref; its changes are lost."""

    def __call__(
        self,
        *,
        body_directory: str,
        directory: str | PathLike[str] | None = None,
        base_ref: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Put a worktree back to the default branch or base_ref; its changes are lost."""
        return self._requester.call(
            _call(body_directory, directory, base_ref).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        body_directory: str,
        directory: str | PathLike[str] | None = None,
        base_ref: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(body_directory, directory, base_ref).plus(extra_query, extra_body, extra_headers)
        )


class AsyncWorktreeReset(AsyncBound):
    """Put a worktree back to the default branch or base_ref; its changes are lost."""

    async def __call__(
        self,
        *,
        body_directory: str,
        directory: str | PathLike[str] | None = None,
        base_ref: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Put a worktree back to the default branch or base_ref; its changes are lost."""
        return await self._requester.call(
            _call(body_directory, directory, base_ref).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        body_directory: str,
        directory: str | PathLike[str] | None = None,
        base_ref: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(body_directory, directory, base_ref).plus(extra_query, extra_body, extra_headers)
        )
