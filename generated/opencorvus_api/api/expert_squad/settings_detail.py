"""`expertSquad.settingsDetail`: GET /expert-squad/settings/detail"""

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

OPERATION: Operation[_models.ExpertSquadSettingsDetail] = Operation(
    "expertSquad.settingsDetail",
    "GET",
    "/expert-squad/settings/detail",
    reply="json",
    decode=lambda value: _models.ExpertSquadSettingsDetail.from_dict(value),
    default_directory=True,
)


def _call(
    id: object, installation_scope: object, directory: object, namespace: object
) -> Call[_models.ExpertSquadSettingsDetail]:
    return Call(
        OPERATION,
        query={"id": id, "installationScope": installation_scope, "directory": directory, "namespace": namespace},
    )


class ExpertSquadSettingsDetail(Bound):
    """Read an installed squad's README, selector text and manifest."""

    def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["built_in", "project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        namespace: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadSettingsDetail:
        """Read an installed squad's README, selector text and manifest."""
        return self._requester.call(
            _call(id, installation_scope, directory, namespace).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        id: str,
        installation_scope: Literal["built_in", "project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        namespace: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadSettingsDetail]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(id, installation_scope, directory, namespace).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExpertSquadSettingsDetail(AsyncBound):
    """Read an installed squad's README, selector text and manifest."""

    async def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["built_in", "project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        namespace: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadSettingsDetail:
        """Read an installed squad's README, selector text and manifest."""
        return await self._requester.call(
            _call(id, installation_scope, directory, namespace).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        id: str,
        installation_scope: Literal["built_in", "project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        namespace: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadSettingsDetail]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(id, installation_scope, directory, namespace).plus(extra_query, extra_body, extra_headers)
        )
