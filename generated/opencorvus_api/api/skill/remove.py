"""`skill.remove`: POST /skill/remove"""

from __future__ import annotations

from os import PathLike
from typing import Literal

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
    "skill.remove",
    "POST",
    "/skill/remove",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(source: object, directory: object, kind: object) -> Call[bool]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"source": source, "kind": kind}))


class SkillRemove(Bound):
    """Drop a source of skills, and delete the copy that the server downloaded."""

    def __call__(
        self,
        *,
        source: str,
        directory: str | PathLike[str] | None = None,
        kind: Literal["path", "url", "git"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Drop a source of skills, and delete the copy that the server downloaded."""
        return self._requester.call(_call(source, directory, kind).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        source: str,
        directory: str | PathLike[str] | None = None,
        kind: Literal["path", "url", "git"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(source, directory, kind).plus(extra_query, extra_body, extra_headers))


class AsyncSkillRemove(AsyncBound):
    """Drop a source of skills, and delete the copy that the server downloaded."""

    async def __call__(
        self,
        *,
        source: str,
        directory: str | PathLike[str] | None = None,
        kind: Literal["path", "url", "git"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Drop a source of skills, and delete the copy that the server downloaded."""
        return await self._requester.call(_call(source, directory, kind).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        source: str,
        directory: str | PathLike[str] | None = None,
        kind: Literal["path", "url", "git"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(source, directory, kind).plus(extra_query, extra_body, extra_headers)
        )
