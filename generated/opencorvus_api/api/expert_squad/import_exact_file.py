"""`expertSquad.importExactFile`: POST /expert-squad/import-exact-file"""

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
    "expertSquad.importExactFile",
    "POST",
    "/expert-squad/import-exact-file",
    reply="json",
    decode=lambda value: _unions.expert_squad_import(value) if type(value) is dict else mismatch(value, "the reply"),
    default_directory=True,
)


def _call(
    archive_base64: object,
    expected_id: object,
    expected_namespace: object,
    expected_package_digest: object,
    expected_version: object,
    installation_scope: object,
    directory: object,
    expected_current_package_digest: object,
    filename: object,
) -> Call[_models.ExpertSquadImport]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "archiveBase64": archive_base64,
                "expectedID": expected_id,
                "expectedNamespace": expected_namespace,
                "expectedPackageDigest": expected_package_digest,
                "expectedVersion": expected_version,
                "installationScope": installation_scope,
                "expectedCurrentPackageDigest": expected_current_package_digest,
                "filename": filename,
            }
        ),
    )


class ExpertSquadImportExactFile(Bound):
    """Install a squad from a ZIP, provided it has the expected id, version and digest."""

    def __call__(
        self,
        *,
        archive_base64: str,
        expected_id: str,
        expected_namespace: str,
        expected_package_digest: str,
        expected_version: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        expected_current_package_digest: str | None = None,
        filename: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadImport:
        """Install a squad from a ZIP, provided it has the expected id, version and digest."""
        return self._requester.call(
            _call(
                archive_base64,
                expected_id,
                expected_namespace,
                expected_package_digest,
                expected_version,
                installation_scope,
                directory,
                expected_current_package_digest,
                filename,
            ).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        archive_base64: str,
        expected_id: str,
        expected_namespace: str,
        expected_package_digest: str,
        expected_version: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        expected_current_package_digest: str | None = None,
        filename: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadImport]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(
                archive_base64,
                expected_id,
                expected_namespace,
                expected_package_digest,
                expected_version,
                installation_scope,
                directory,
                expected_current_package_digest,
                filename,
            ).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExpertSquadImportExactFile(AsyncBound):
    """Install a squad from a ZIP, provided it has the expected id, version and digest."""

    async def __call__(
        self,
        *,
        archive_base64: str,
        expected_id: str,
        expected_namespace: str,
        expected_package_digest: str,
        expected_version: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        expected_current_package_digest: str | None = None,
        filename: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadImport:
        """Install a squad from a ZIP, provided it has the expected id, version and digest."""
        return await self._requester.call(
            _call(
                archive_base64,
                expected_id,
                expected_namespace,
                expected_package_digest,
                expected_version,
                installation_scope,
                directory,
                expected_current_package_digest,
                filename,
            ).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        archive_base64: str,
        expected_id: str,
        expected_namespace: str,
        expected_package_digest: str,
        expected_version: str,
        installation_scope: Literal["project", "global"] | str,
        directory: str | PathLike[str] | None = None,
        expected_current_package_digest: str | None = None,
        filename: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadImport]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(
                archive_base64,
                expected_id,
                expected_namespace,
                expected_package_digest,
                expected_version,
                installation_scope,
                directory,
                expected_current_package_digest,
                filename,
            ).plus(extra_query, extra_body, extra_headers)
        )
