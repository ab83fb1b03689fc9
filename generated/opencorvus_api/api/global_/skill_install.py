"""`global.skill.install`: POST /global/skill/install"""

from __future__ import annotations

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

OPERATION: Operation[_models.GlobalSkillInstallResult] = Operation(
    "global.skill.install",
    "POST",
    "/global/skill/install",
    reply="json",
    decode=lambda value: _models.GlobalSkillInstallResult.from_dict(value),
)


def _call(kind: object, value: object, policy: object) -> Call[_models.GlobalSkillInstallResult]:
    return Call(OPERATION, json=_given({"kind": kind, "value": value, "policy": policy}))


class GlobalSkillInstall(Bound):
    """Add skills from a git repository or URL, outside any project."""

    def __call__(
        self,
        *,
        kind: Literal["url", "git"] | str,
        value: str,
        policy: Literal["allow", "deny"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalSkillInstallResult:
        """Add skills from a git repository or URL, outside any project."""
        return self._requester.call(_call(kind, value, policy).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        kind: Literal["url", "git"] | str,
        value: str,
        policy: Literal["allow", "deny"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalSkillInstallResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(kind, value, policy).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalSkillInstall(AsyncBound):
    """Add skills from a git repository or URL, outside any project."""

    async def __call__(
        self,
        *,
        kind: Literal["url", "git"] | str,
        value: str,
        policy: Literal["allow", "deny"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalSkillInstallResult:
        """Add skills from a git repository or URL, outside any project."""
        return await self._requester.call(_call(kind, value, policy).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        kind: Literal["url", "git"] | str,
        value: str,
        policy: Literal["allow", "deny"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalSkillInstallResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(kind, value, policy).plus(extra_query, extra_body, extra_headers))
