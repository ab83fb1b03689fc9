"""`project.current.promoteAnonymous`: POST /project/current/promote-anonymous"""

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

OPERATION: Operation[_models.AnonymousProjectPromotionResult] = Operation(
    "project.current.promoteAnonymous",
    "POST",
    "/project/current/promote-anonymous",
    reply="json",
    decode=lambda value: _models.AnonymousProjectPromotionResult.from_dict(value),
    default_directory=True,
)


def _call(destination_parent: object, name: object, directory: object) -> Call[_models.AnonymousProjectPromotionResult]:
    return Call(
        OPERATION, query={"directory": directory}, json=_given({"destinationParent": destination_parent, "name": name})
    )


class ProjectCurrentPromoteAnonymous(Bound):
    """Give an unnamed project a name and a new folder, keeping its history."""

    def __call__(
        self,
        *,
        destination_parent: str,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AnonymousProjectPromotionResult:
        """Give an unnamed project a name and a new folder, keeping its history."""
        return self._requester.call(
            _call(destination_parent, name, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        destination_parent: str,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AnonymousProjectPromotionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(destination_parent, name, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncProjectCurrentPromoteAnonymous(AsyncBound):
    """Give an unnamed project a name and a new folder, keeping its history."""

    async def __call__(
        self,
        *,
        destination_parent: str,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.AnonymousProjectPromotionResult:
        """Give an unnamed project a name and a new folder, keeping its history."""
        return await self._requester.call(
            _call(destination_parent, name, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        destination_parent: str,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.AnonymousProjectPromotionResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(destination_parent, name, directory).plus(extra_query, extra_body, extra_headers)
        )
