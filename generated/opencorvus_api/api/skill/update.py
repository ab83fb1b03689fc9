"""`skill.update`: POST /skill/update"""

from __future__ import annotations

from os import PathLike
from typing import Literal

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

OPERATION: Operation[_models.SkillUpdateResult] = Operation(
    "skill.update",
    "POST",
    "/skill/update",
    reply="json",
    decode=lambda value: _models.SkillUpdateResult.from_dict(value),
    default_directory=True,
)


def _call(name: object, source: object, directory: object) -> Call[_models.SkillUpdateResult]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"name": name, "source": source}))


class SkillUpdate(Bound):
    """Replace a skill with the bundled or the update server's version."""

    def __call__(
        self,
        *,
        name: str,
        source: Literal["builtin", "server"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillUpdateResult:
        """Replace a skill with the bundled or the update server's version."""
        return self._requester.call(_call(name, source, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        name: str,
        source: Literal["builtin", "server"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillUpdateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(name, source, directory).plus(extra_query, extra_body, extra_headers))


class AsyncSkillUpdate(AsyncBound):
    """Replace a skill with the bundled or the update server's version."""

    async def __call__(
        self,
        *,
        name: str,
        source: Literal["builtin", "server"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillUpdateResult:
        """Replace a skill with the bundled or the update server's version."""
        return await self._requester.call(_call(name, source, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        name: str,
        source: Literal["builtin", "server"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillUpdateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(name, source, directory).plus(extra_query, extra_body, extra_headers)
        )
