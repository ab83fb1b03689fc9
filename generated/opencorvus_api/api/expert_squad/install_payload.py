"""`expertSquad.installPayload`: POST /expert-squad/install-payload"""

from __future__ import annotations

from os import PathLike
from typing import Literal

from ... import models as _models
from ... import unions as _unions
from ...codec import given as _given
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.ExpertSquadImport] = Operation(
    "expertSquad.installPayload",
    "POST",
    "/expert-squad/install-payload",
    reply="json",
    decode=lambda value: _unions.expert_squad_import(value) if type(value) is dict else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(id: object, installation_scope: object, directory: object) -> Call[_models.ExpertSquadImport]:
    return Call(
        OPERATION, query={"directory": directory}, json=_given({"id": id, "installationScope": installation_scope})
    )


class ExpertSquadInstallPayload(Bound):
    """Install one squad that ships with the server, unless it is already there."""

    def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadImport:
        """Install one squad that ships with the server, unless it is already there."""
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
    ) -> Response[_models.ExpertSquadImport]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(id, installation_scope, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExpertSquadInstallPayload(AsyncBound):
    """Install one squad that ships with the server, unless it is already there."""

    async def __call__(
        self,
        *,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadImport:
        """Install one squad that ships with the server, unless it is already there."""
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
    ) -> Response[_models.ExpertSquadImport]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(id, installation_scope, directory).plus(extra_query, extra_body, extra_headers)
        )
