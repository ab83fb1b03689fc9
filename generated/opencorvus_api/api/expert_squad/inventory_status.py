"""`expertSquad.inventoryStatus`: GET /expert-squad/inventory-status"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ExpertSquadInventoryStatus] = Operation(
    "expertSquad.inventoryStatus",
    "GET",
    "/expert-squad/inventory-status",
    reply="json",
    decode=lambda value: _models.ExpertSquadInventoryStatus.from_dict(value),
    default_directory=True,
)


def _call(directory: object) -> Call[_models.ExpertSquadInventoryStatus]:
    return Call(OPERATION, query={"directory": directory})


class ExpertSquadInventoryStatus(Bound):
    """Count the installed squads and their problems."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadInventoryStatus:
        """Count the installed squads and their problems."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadInventoryStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncExpertSquadInventoryStatus(AsyncBound):
    """Count the installed squads and their problems."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadInventoryStatus:
        """Count the installed squads and their problems."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadInventoryStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
