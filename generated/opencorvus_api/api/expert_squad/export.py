"""`expertSquad.export`: POST /expert-squad/export"""

from __future__ import annotations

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

OPERATION: Operation[_models.ExpertSquadExportResult] = Operation(
    "expertSquad.export",
    "POST",
    "/expert-squad/export",
    reply="json",
    decode=lambda value: _models.ExpertSquadExportResult.from_dict(value),
    default_directory=True,
)


def _call(id: object, installation_scope: object, directory: object) -> Call[_models.ExpertSquadExportResult]:
    return Call(
        OPERATION, query={"directory": directory}, json=_given({"id": id, "installationScope": installation_scope})
    )


class ExpertSquadExport(Bound):
    """Pack an installed squad as a ZIP, returned in base64."""

    def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadExportResult:
        """Pack an installed squad as a ZIP, returned in base64."""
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
    ) -> Response[_models.ExpertSquadExportResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(id, installation_scope, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExpertSquadExport(AsyncBound):
    """Pack an installed squad as a ZIP, returned in base64."""

    async def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadExportResult:
        """Pack an installed squad as a ZIP, returned in base64."""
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
    ) -> Response[_models.ExpertSquadExportResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(id, installation_scope, directory).plus(extra_query, extra_body, extra_headers)
        )
