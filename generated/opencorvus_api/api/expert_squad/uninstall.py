"""`expertSquad.uninstall`: POST /expert-squad/uninstall"""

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

OPERATION: Operation[_models.ExpertSquadUninstallResult] = Operation(
    "expertSquad.uninstall",
    "POST",
    "/expert-squad/uninstall",
    reply="json",
    decode=lambda value: _models.ExpertSquadUninstallResult.from_dict(value),
    default_directory=True,
)


def _call(
    id: object, installation_scope: object, replacement_id: object, directory: object
) -> Call[_models.ExpertSquadUninstallResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given({"id": id, "installationScope": installation_scope, "replacementID": replacement_id}),
    )


class ExpertSquadUninstall(Bound):
    """Delete an installed squad; whatever used it falls back to the base squad."""

    def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        replacement_id: Literal["base"],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadUninstallResult:
        """Delete an installed squad; whatever used it falls back to the base squad."""
        return self._requester.call(
            _call(id, installation_scope, replacement_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        replacement_id: Literal["base"],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadUninstallResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(id, installation_scope, replacement_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExpertSquadUninstall(AsyncBound):
    """Delete an installed squad; whatever used it falls back to the base squad."""

    async def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        replacement_id: Literal["base"],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadUninstallResult:
        """Delete an installed squad; whatever used it falls back to the base squad."""
        return await self._requester.call(
            _call(id, installation_scope, replacement_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        replacement_id: Literal["base"],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadUninstallResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(id, installation_scope, replacement_id, directory).plus(extra_query, extra_body, extra_headers)
        )
