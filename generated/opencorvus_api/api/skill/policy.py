"""`skill.policy`: POST /skill/policy"""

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
    "skill.policy",
    "POST",
    "/skill/policy",
    reply="json",
    decode=lambda value: value if type(value) is bool else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(action: object, name: object, directory: object) -> Call[bool]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"action": action, "name": name}))


class SkillPolicy(Bound):
    """Allow or forbid a skill in all projects."""

    def __call__(
        self,
        *,
        action: Literal["allow", "deny"] | str,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Allow or forbid a skill in all projects."""
        return self._requester.call(_call(action, name, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        action: Literal["allow", "deny"] | str,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(action, name, directory).plus(extra_query, extra_body, extra_headers))


class AsyncSkillPolicy(AsyncBound):
    """Allow or forbid a skill in all projects."""

    async def __call__(
        self,
        *,
        action: Literal["allow", "deny"] | str,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bool:
        """Allow or forbid a skill in all projects."""
        return await self._requester.call(_call(action, name, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        action: Literal["allow", "deny"] | str,
        name: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bool]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(action, name, directory).plus(extra_query, extra_body, extra_headers)
        )
