"""`mission.createDraft`: POST /mission/draft"""

from __future__ import annotations

from collections.abc import Sequence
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

OPERATION: Operation[_models.Mission] = Operation(
    "mission.createDraft",
    "POST",
    "/mission/draft",
    reply="json",
    decode=lambda value: _models.Mission.from_dict(value),
    default_directory=True,
)


def _call(
    product_pillar: object, request: object, title: object, directory: object, expert_squad_ids: object
) -> Call[_models.Mission]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {"productPillar": product_pillar, "request": request, "title": title, "expertSquadIDs": expert_squad_ids}
        ),
    )


class MissionCreateDraft(Bound):
    """Save a mission without starting it; mission.dispatch starts it."""

    def __call__(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        request: str,
        title: str,
        directory: str | PathLike[str] | None = None,
        expert_squad_ids: Sequence[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Mission:
        """Save a mission without starting it; mission.dispatch starts it."""
        return self._requester.call(
            _call(product_pillar, request, title, directory, expert_squad_ids).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        request: str,
        title: str,
        directory: str | PathLike[str] | None = None,
        expert_squad_ids: Sequence[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Mission]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(product_pillar, request, title, directory, expert_squad_ids).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncMissionCreateDraft(AsyncBound):
    """Save a mission without starting it; mission.dispatch starts it."""

    async def __call__(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        request: str,
        title: str,
        directory: str | PathLike[str] | None = None,
        expert_squad_ids: Sequence[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Mission:
        """Save a mission without starting it; mission.dispatch starts it."""
        return await self._requester.call(
            _call(product_pillar, request, title, directory, expert_squad_ids).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        request: str,
        title: str,
        directory: str | PathLike[str] | None = None,
        expert_squad_ids: Sequence[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Mission]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(product_pillar, request, title, directory, expert_squad_ids).plus(
                extra_query, extra_body, extra_headers
            )
        )
