"""`expertSquad.validateFolder`: POST /expert-squad/validate-folder"""

from __future__ import annotations

from os import PathLike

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

OPERATION: Operation[_models.ExpertSquadManifest] = Operation(
    "expertSquad.validateFolder",
    "POST",
    "/expert-squad/validate-folder",
    reply="json",
    decode=lambda value: _models.ExpertSquadManifest.from_dict(value),
    default_directory=True,
)


def _call(source_directory: object, directory: object) -> Call[_models.ExpertSquadManifest]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"sourceDirectory": source_directory}))


class ExpertSquadValidateFolder(Bound):
    """Check a squad's folder on the server's disk, and install nothing."""

    def __call__(
        self,
        *,
        source_directory: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadManifest:
        """Check a squad's folder on the server's disk, and install nothing."""
        return self._requester.call(_call(source_directory, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        source_directory: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadManifest]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(source_directory, directory).plus(extra_query, extra_body, extra_headers))


class AsyncExpertSquadValidateFolder(AsyncBound):
    """Check a squad's folder on the server's disk, and install nothing."""

    async def __call__(
        self,
        *,
        source_directory: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ExpertSquadManifest:
        """Check a squad's folder on the server's disk, and install nothing."""
        return await self._requester.call(
            _call(source_directory, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        source_directory: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ExpertSquadManifest]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(source_directory, directory).plus(extra_query, extra_body, extra_headers)
        )
