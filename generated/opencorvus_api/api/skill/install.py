"""`skill.install`: POST /skill/install"""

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

OPERATION: Operation[_models.SkillInstallResult] = Operation(
    "skill.install",
    "POST",
    "/skill/install",
    reply="json",
    decode=lambda value: _models.SkillInstallResult.from_dict(value),
    default_directory=True,
)


def _call(kind: object, value: object, directory: object, policy: object) -> Call[_models.SkillInstallResult]:
    return Call(
        OPERATION, query={"directory": directory}, json=_given({"kind": kind, "value": value, "policy": policy})
    )


class SkillInstall(Bound):
    """Add skills for this user from a path, URL or git repository."""

    def __call__(
        self,
        *,
        kind: Literal["path", "url", "git"] | str,
        value: str,
        directory: str | PathLike[str] | None = None,
        policy: Literal["allow", "deny"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillInstallResult:
        """Add skills for this user from a path, URL or git repository."""
        return self._requester.call(_call(kind, value, directory, policy).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        kind: Literal["path", "url", "git"] | str,
        value: str,
        directory: str | PathLike[str] | None = None,
        policy: Literal["allow", "deny"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillInstallResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(kind, value, directory, policy).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSkillInstall(AsyncBound):
    """Add skills for this user from a path, URL or git repository."""

    async def __call__(
        self,
        *,
        kind: Literal["path", "url", "git"] | str,
        value: str,
        directory: str | PathLike[str] | None = None,
        policy: Literal["allow", "deny"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillInstallResult:
        """Add skills for this user from a path, URL or git repository."""
        return await self._requester.call(
            _call(kind, value, directory, policy).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        kind: Literal["path", "url", "git"] | str,
        value: str,
        directory: str | PathLike[str] | None = None,
        policy: Literal["allow", "deny"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillInstallResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(kind, value, directory, policy).plus(extra_query, extra_body, extra_headers)
        )
