"""`skill.setMountOverride`: PATCH /skill/mount"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.SkillMountsResult] = Operation(
    "skill.setMountOverride",
    "PATCH",
    "/skill/mount",
    reply="json",
    decode=lambda value: _models.SkillMountsResult.from_dict(value),
    default_directory=True,
)


def _call(body: object, directory: object) -> Call[_models.SkillMountsResult]:
    return Call(OPERATION, query={"directory": directory}, json=body)


class SkillSetMountOverride(Bound):
    """Turn a skill on or off for one agent of a squad, or undo that choice."""

    def __call__(
        self,
        *,
        body: _models.SkillSetMountOverrideInput | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillMountsResult:
        """Turn a skill on or off for one agent of a squad, or undo that choice."""
        return self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        body: _models.SkillSetMountOverrideInput | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillMountsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))


class AsyncSkillSetMountOverride(AsyncBound):
    """Turn a skill on or off for one agent of a squad, or undo that choice."""

    async def __call__(
        self,
        *,
        body: _models.SkillSetMountOverrideInput | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillMountsResult:
        """Turn a skill on or off for one agent of a squad, or undo that choice."""
        return await self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        body: _models.SkillSetMountOverrideInput | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillMountsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))
