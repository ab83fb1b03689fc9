"""`expertSquad.importFolder`: POST /expert-squad/import-folder"""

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
    "expertSquad.importFolder",
    "POST",
    "/expert-squad/import-folder",
    reply="json",
    decode=lambda value: _unions.expert_squad_import(value) if type(value) is dict else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(
    installation_scope: object, source_directory: object, directory: object, expected_current_package_digest: object
) -> Call[_models.ExpertSquadImport]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "installationScope": installation_scope,
                "sourceDirectory": source_directory,
                "expectedCurrentPackageDigest": expected_current_package_digest,
            }
        ),
    )


class ExpertSquadImportFolder(Bound):
    """Install a squad from a folder on the server; replacing one needs its digest."""

    def __call__(
        self,
        *,
        installation_scope: Literal["project", "global"] | str,
        source_directory: str,
        directory: str | PathLike[str] | None = None,
        expected_current_package_digest: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadImport:
        """Install a squad from a folder on the server; replacing one needs its digest."""
        return self._requester.call(
            _call(installation_scope, source_directory, directory, expected_current_package_digest).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        installation_scope: Literal["project", "global"] | str,
        source_directory: str,
        directory: str | PathLike[str] | None = None,
        expected_current_package_digest: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadImport]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(installation_scope, source_directory, directory, expected_current_package_digest).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncExpertSquadImportFolder(AsyncBound):
    """Install a squad from a folder on the server; replacing one needs its digest."""

    async def __call__(
        self,
        *,
        installation_scope: Literal["project", "global"] | str,
        source_directory: str,
        directory: str | PathLike[str] | None = None,
        expected_current_package_digest: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadImport:
        """Install a squad from a folder on the server; replacing one needs its digest."""
        return await self._requester.call(
            _call(installation_scope, source_directory, directory, expected_current_package_digest).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        installation_scope: Literal["project", "global"] | str,
        source_directory: str,
        directory: str | PathLike[str] | None = None,
        expected_current_package_digest: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadImport]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(installation_scope, source_directory, directory, expected_current_package_digest).plus(
                extra_query, extra_body, extra_headers
            )
        )
