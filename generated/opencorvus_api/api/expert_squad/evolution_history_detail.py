"""`expertSquad.evolutionHistoryDetail`: POST /expert-squad/evolution-history/detail"""

from __future__ import annotations

from collections.abc import Mapping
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

OPERATION: Operation[_models.EvolutionDetail] = Operation(
    "expertSquad.evolutionHistoryDetail",
    "POST",
    "/expert-squad/evolution-history/detail",
    reply="json",
    decode=lambda value: _models.EvolutionDetail.from_dict(value),
    default_directory=True,
)


def _call(
    campaign_locator: object,
    campaign_task_id: object,
    candidate_locator: object,
    catalog_revision_upper: object,
    comparison_locator: object,
    id: object,
    installation_scope: object,
    namespace: object,
    directory: object,
) -> Call[_models.EvolutionDetail]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "campaignLocator": campaign_locator,
                "campaignTaskID": campaign_task_id,
                "candidateLocator": candidate_locator,
                "catalogRevisionUpper": catalog_revision_upper,
                "comparisonLocator": comparison_locator,
                "id": id,
                "installationScope": installation_scope,
                "namespace": namespace,
            }
        ),
    )


class ExpertSquadEvolutionHistoryDetail(Bound):
    """Read one attempt to improve a squad, with its candidates and scores."""

    def __call__(
        self,
        *,
        campaign_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        campaign_task_id: str,
        candidate_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        catalog_revision_upper: int,
        comparison_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        id: str,
        installation_scope: Literal["project", "global"] | str,
        namespace: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.EvolutionDetail:
        """Read one attempt to improve a squad, with its candidates and scores."""
        return self._requester.call(
            _call(
                campaign_locator,
                campaign_task_id,
                candidate_locator,
                catalog_revision_upper,
                comparison_locator,
                id,
                installation_scope,
                namespace,
                directory,
            ).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        campaign_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        campaign_task_id: str,
        candidate_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        catalog_revision_upper: int,
        comparison_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        id: str,
        installation_scope: Literal["project", "global"] | str,
        namespace: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.EvolutionDetail]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(
                campaign_locator,
                campaign_task_id,
                candidate_locator,
                catalog_revision_upper,
                comparison_locator,
                id,
                installation_scope,
                namespace,
                directory,
            ).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExpertSquadEvolutionHistoryDetail(AsyncBound):
    """Read one attempt to improve a squad, with its candidates and scores."""

    async def __call__(
        self,
        *,
        campaign_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        campaign_task_id: str,
        candidate_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        catalog_revision_upper: int,
        comparison_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        id: str,
        installation_scope: Literal["project", "global"] | str,
        namespace: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.EvolutionDetail:
        """Read one attempt to improve a squad, with its candidates and scores."""
        return await self._requester.call(
            _call(
                campaign_locator,
                campaign_task_id,
                candidate_locator,
                catalog_revision_upper,
                comparison_locator,
                id,
                installation_scope,
                namespace,
                directory,
            ).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        campaign_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        campaign_task_id: str,
        candidate_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        catalog_revision_upper: int,
        comparison_locator: _models.EngineArtifactLocator | Mapping[str, Any],
        id: str,
        installation_scope: Literal["project", "global"] | str,
        namespace: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.EvolutionDetail]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(
                campaign_locator,
                campaign_task_id,
                candidate_locator,
                catalog_revision_upper,
                comparison_locator,
                id,
                installation_scope,
                namespace,
                directory,
            ).plus(extra_query, extra_body, extra_headers)
        )
