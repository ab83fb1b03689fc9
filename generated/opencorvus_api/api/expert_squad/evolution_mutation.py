"""`expertSquad.evolutionMutation`: POST /expert-squad/evolution-mutation"""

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

OPERATION: Operation[_models.ExpertSquadEvolutionMutationResult] = Operation(
    "expertSquad.evolutionMutation",
    "POST",
    "/expert-squad/evolution-mutation",
    reply="json",
    decode=lambda value: _models.ExpertSquadEvolutionMutationResult.from_dict(value),
    default_directory=True,
)


def _call(body: object, directory: object) -> Call[_models.ExpertSquadEvolutionMutationResult]:
    return Call(OPERATION, query={"directory": directory}, json=body)


class ExpertSquadEvolutionMutation(Bound):
    """Switch a squad to a new or earlier revision that the user has authorized."""

    def __call__(
        self,
        *,
        body: _models.EvolutionMutation | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadEvolutionMutationResult:
        """Switch a squad to a new or earlier revision that the user has authorized."""
        return self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        body: _models.EvolutionMutation | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadEvolutionMutationResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExpertSquadEvolutionMutation(AsyncBound):
    """Switch a squad to a new or earlier revision that the user has authorized."""

    async def __call__(
        self,
        *,
        body: _models.EvolutionMutation | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadEvolutionMutationResult:
        """Switch a squad to a new or earlier revision that the user has authorized."""
        return await self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        body: _models.EvolutionMutation | Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadEvolutionMutationResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))
