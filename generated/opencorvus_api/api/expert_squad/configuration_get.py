"""`expertSquad.configuration.get`: GET /expert-squad/configuration"""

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

OPERATION: Operation[_models.ExpertSquadConfigurationResult] = Operation(
    "expertSquad.configuration.get",
    "GET",
    "/expert-squad/configuration",
    reply="json",
    decode=lambda value: _models.ExpertSquadConfigurationResult.from_dict(value),
    default_directory=True,
)


def _call(id: object, installation_scope: object, directory: object) -> Call[_models.ExpertSquadConfigurationResult]:
    return Call(OPERATION, query={"id": id, "installationScope": installation_scope, "directory": directory})


class ExpertSquadConfigurationGet(Bound):
    """Read a squad's settings; secrets are withheld."""

    def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadConfigurationResult:
        """Read a squad's settings; secrets are withheld."""
        return self._requester.call(
            _call(id, installation_scope, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadConfigurationResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(id, installation_scope, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExpertSquadConfigurationGet(AsyncBound):
    """Read a squad's settings; secrets are withheld."""

    async def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadConfigurationResult:
        """Read a squad's settings; secrets are withheld."""
        return await self._requester.call(
            _call(id, installation_scope, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadConfigurationResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(id, installation_scope, directory).plus(extra_query, extra_body, extra_headers)
        )
