"""`global.skill.market`: GET /global/skill/market"""

from __future__ import annotations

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

OPERATION: Operation[list[_models.SkillMarketItem]] = Operation(
    "global.skill.market",
    "GET",
    "/global/skill/market",
    reply="json",
    decode=lambda value: (
        [_models.SkillMarketItem.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
)


def _call() -> Call[list[_models.SkillMarketItem]]:
    return Call(OPERATION)


class GlobalSkillMarket(Bound):
    """List places to get skills from, outside any project."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.SkillMarketItem]:
        """List places to get skills from, outside any project."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.SkillMarketItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalSkillMarket(AsyncBound):
    """List places to get skills from, outside any project."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.SkillMarketItem]:
        """List places to get skills from, outside any project."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.SkillMarketItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
