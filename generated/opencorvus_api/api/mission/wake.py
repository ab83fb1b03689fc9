"""`mission.wake`: POST /mission/wake"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal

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

OPERATION: Operation[_models.MissionDispatchResult] = Operation(
    "mission.wake",
    "POST",
    "/mission/wake",
    reply="json",
    decode=lambda value: _models.MissionDispatchResult.from_dict(value),
    default_directory=True,
)


def _call(
    product_pillar: object,
    text: object,
    directory: object,
    attachments: object,
    expert_squad_ids: object,
    mission_id: object,
    model: object,
) -> Call[_models.MissionDispatchResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "productPillar": product_pillar,
                "text": text,
                "attachments": attachments,
                "expertSquadIDs": expert_squad_ids,
                "missionID": mission_id,
                "model": model,
            }
        ),
    )


class MissionWake(Bound):
    """Send a mission a message, or start a new mission if none is named."""

    def __call__(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        text: str,
        directory: str | PathLike[str] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        expert_squad_ids: Sequence[str] | None = None,
        mission_id: str | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionDispatchResult:
        """Send a mission a message, or start a new mission if none is named."""
        return self._requester.call(
            _call(product_pillar, text, directory, attachments, expert_squad_ids, mission_id, model).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        text: str,
        directory: str | PathLike[str] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        expert_squad_ids: Sequence[str] | None = None,
        mission_id: str | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionDispatchResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(product_pillar, text, directory, attachments, expert_squad_ids, mission_id, model).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncMissionWake(AsyncBound):
    """Send a mission a message, or start a new mission if none is named."""

    async def __call__(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        text: str,
        directory: str | PathLike[str] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        expert_squad_ids: Sequence[str] | None = None,
        mission_id: str | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.MissionDispatchResult:
        """Send a mission a message, or start a new mission if none is named."""
        return await self._requester.call(
            _call(product_pillar, text, directory, attachments, expert_squad_ids, mission_id, model).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        product_pillar: Literal["code", "work"] | str,
        text: str,
        directory: str | PathLike[str] | None = None,
        attachments: Sequence[_models.AttachmentInput | Mapping[str, Any]] | None = None,
        expert_squad_ids: Sequence[str] | None = None,
        mission_id: str | None = None,
        model: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.MissionDispatchResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(product_pillar, text, directory, attachments, expert_squad_ids, mission_id, model).plus(
                extra_query, extra_body, extra_headers
            )
        )
