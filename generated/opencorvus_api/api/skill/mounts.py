"""`skill.mounts`: GET /skill/mounts"""

from __future__ import annotations

from os import PathLike
from typing import Literal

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
    "skill.mounts",
    "GET",
    "/skill/mounts",
    reply="json",
    decode=lambda value: _models.SkillMountsResult.from_dict(value),
    default_directory=True,
)


def _call(
    directory: object, session_id: object, expert_squad_id: object, refresh: object
) -> Call[_models.SkillMountsResult]:
    return Call(
        OPERATION,
        query={"directory": directory, "sessionID": session_id, "expertSquadID": expert_squad_id, "refresh": refresh},
    )


class SkillMounts(Bound):
    """Show which agent has which skills."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        expert_squad_id: str | None = None,
        refresh: Literal["true"] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillMountsResult:
        """Show which agent has which skills."""
        return self._requester.call(
            _call(directory, session_id, expert_squad_id, refresh).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        expert_squad_id: str | None = None,
        refresh: Literal["true"] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillMountsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(directory, session_id, expert_squad_id, refresh).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSkillMounts(AsyncBound):
    """Show which agent has which skills."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        expert_squad_id: str | None = None,
        refresh: Literal["true"] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SkillMountsResult:
        """Show which agent has which skills."""
        return await self._requester.call(
            _call(directory, session_id, expert_squad_id, refresh).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        expert_squad_id: str | None = None,
        refresh: Literal["true"] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SkillMountsResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(directory, session_id, expert_squad_id, refresh).plus(extra_query, extra_body, extra_headers)
        )
