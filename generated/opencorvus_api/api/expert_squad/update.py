"""`expertSquad.update`: POST /expert-squad/update"""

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

OPERATION: Operation[_models.ExpertSquadUpdateResult] = Operation(
    "expertSquad.update",
    "POST",
    "/expert-squad/update",
    reply="json",
    decode=lambda value: _models.ExpertSquadUpdateResult.from_dict(value),
    default_directory=True,
)


def _call(
    expected_current_package_digest: object, id: object, installation_scope: object, source: object, directory: object
) -> Call[_models.ExpertSquadUpdateResult]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {
                "expectedCurrentPackageDigest": expected_current_package_digest,
                "id": id,
                "installationScope": installation_scope,
                "source": source,
            }
        ),
    )


class ExpertSquadUpdate(Bound):
    """Replace an installed squad with the bundled or the update server's version."""

    def __call__(
        self,
        *,
        expected_current_package_digest: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        source: Literal["builtin", "server"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadUpdateResult:
        """Replace an installed squad with the bundled or the update server's version."""
        return self._requester.call(
            _call(expected_current_package_digest, id, installation_scope, source, directory).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        expected_current_package_digest: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        source: Literal["builtin", "server"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadUpdateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(expected_current_package_digest, id, installation_scope, source, directory).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncExpertSquadUpdate(AsyncBound):
    """Replace an installed squad with the bundled or the update server's version."""

    async def __call__(
        self,
        *,
        expected_current_package_digest: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        source: Literal["builtin", "server"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadUpdateResult:
        """Replace an installed squad with the bundled or the update server's version."""
        return await self._requester.call(
            _call(expected_current_package_digest, id, installation_scope, source, directory).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        expected_current_package_digest: str,
        id: str,
        installation_scope: Literal["project", "global"] | str,
        source: Literal["builtin", "server"] | str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadUpdateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(expected_current_package_digest, id, installation_scope, source, directory).plus(
                extra_query, extra_body, extra_headers
            )
        )
