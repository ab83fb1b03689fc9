"""`find.text`: GET /find"""

from __future__ import annotations

from os import PathLike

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

OPERATION: Operation[list[_models.TextMatch]] = Operation(
    "find.text",
    "GET",
    "/find",
    reply="json",
    decode=lambda value: (
        [_models.TextMatch.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(pattern: object, directory: object) -> Call[list[_models.TextMatch]]:
    return Call(OPERATION, query={"pattern": pattern, "directory": directory})


class FindText(Bound):
    """Find lines that match a regular expression; gives at most 10 for each file."""

    def __call__(
        self,
        *,
        pattern: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.TextMatch]:
        """Find lines that match a regular expression; gives at most 10 for each file."""
        return self._requester.call(_call(pattern, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        pattern: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.TextMatch]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(pattern, directory).plus(extra_query, extra_body, extra_headers))


class AsyncFindText(AsyncBound):
    """Find lines that match a regular expression; gives at most 10 for each file."""

    async def __call__(
        self,
        *,
        pattern: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.TextMatch]:
        """Find lines that match a regular expression; gives at most 10 for each file."""
        return await self._requester.call(_call(pattern, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        pattern: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.TextMatch]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(pattern, directory).plus(extra_query, extra_body, extra_headers))
