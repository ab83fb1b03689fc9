"""`skill.market`: GET /skill/market"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.SkillMarketItem]] = Operation(
    "skill.market",
    "GET",
    "/skill/market",
    reply="json",
    decode=lambda value: (
        [_models.SkillMarketItem.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(directory: object) -> Call[list[_models.SkillMarketItem]]:
    return Call(OPERATION, query={"directory": directory})


class SkillMarket(Bound):
    """GET /skill/market"""

    def __call__(self, *, directory: str | PathLike[str] | None = None) -> list[_models.SkillMarketItem]:
        """GET /skill/market"""
        return self._requester.call(_call(directory))

    def with_response(self, *, directory: str | PathLike[str] | None = None) -> Response[list[_models.SkillMarketItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory))


class AsyncSkillMarket(AsyncBound):
    """GET /skill/market"""

    async def __call__(self, *, directory: str | PathLike[str] | None = None) -> list[_models.SkillMarketItem]:
        """GET /skill/market"""
        return await self._requester.call(_call(directory))

    async def with_response(
        self, *, directory: str | PathLike[str] | None = None
    ) -> Response[list[_models.SkillMarketItem]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory))
