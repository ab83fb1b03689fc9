"""`expertSquad.multicaPreview`: POST /expert-squad/multica/preview"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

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

OPERATION: Operation[_models.ExpertSquadMulticaPreviewResult] = Operation(
    "expertSquad.multicaPreview",
    "POST",
    "/expert-squad/multica/preview",
    reply="json",
    decode=lambda value: _models.ExpertSquadMulticaPreviewResult.from_dict(value),
    default_directory=True,
)


def _call(mapping: object, squad_id: object, directory: object) -> Call[_models.ExpertSquadMulticaPreviewResult]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"mapping": mapping, "squadID": squad_id}))


class ExpertSquadMulticaPreview(Bound):
    """Show what importing a Multica squad would give, changing nothing."""

    def __call__(
        self,
        *,
        mapping: _models.ExpertSquadMulticaPreviewMapping | Mapping[str, Any],
        squad_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadMulticaPreviewResult:
        """Show what importing a Multica squad would give, changing nothing."""
        return self._requester.call(_call(mapping, squad_id, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        mapping: _models.ExpertSquadMulticaPreviewMapping | Mapping[str, Any],
        squad_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadMulticaPreviewResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(mapping, squad_id, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExpertSquadMulticaPreview(AsyncBound):
    """Show what importing a Multica squad would give, changing nothing."""

    async def __call__(
        self,
        *,
        mapping: _models.ExpertSquadMulticaPreviewMapping | Mapping[str, Any],
        squad_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadMulticaPreviewResult:
        """Show what importing a Multica squad would give, changing nothing."""
        return await self._requester.call(
            _call(mapping, squad_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        mapping: _models.ExpertSquadMulticaPreviewMapping | Mapping[str, Any],
        squad_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadMulticaPreviewResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(mapping, squad_id, directory).plus(extra_query, extra_body, extra_headers)
        )
