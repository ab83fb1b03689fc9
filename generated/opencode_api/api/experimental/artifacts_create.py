"""`experimental.artifacts.create`: POST /api/experimental/artifacts"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models

OPERATION: Operation[_models.ArtifactInfo] = Operation(
    "experimental.artifacts.create",
    "POST",
    "/api/experimental/artifacts",
    reply="json",
    decode=lambda value: _models.ArtifactInfo.from_dict(value),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(
    files: object, title: object, directory: object, entry: object, provider: object, session_id: object
) -> Call[_models.ArtifactInfo]:
    return Call(
        OPERATION,
        query={"location[directory]": directory},
        json=_given({"files": files, "title": title, "entry": entry, "provider": provider, "sessionID": session_id}),
    )


class ExperimentalArtifactsCreate(Bound):
    """Publish an artifact through a provider."""

    def __call__(
        self,
        *,
        files: Mapping[str, str],
        title: str,
        directory: str | PathLike[str] | None = None,
        entry: str | None = None,
        provider: str | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ArtifactInfo:
        """Publish an artifact through a provider."""
        return self._requester.call(
            _call(files, title, directory, entry, provider, session_id).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        files: Mapping[str, str],
        title: str,
        directory: str | PathLike[str] | None = None,
        entry: str | None = None,
        provider: str | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ArtifactInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(files, title, directory, entry, provider, session_id).plus(extra_query, extra_body, extra_headers)
        )


class AsyncExperimentalArtifactsCreate(AsyncBound):
    """Publish an artifact through a provider."""

    async def __call__(
        self,
        *,
        files: Mapping[str, str],
        title: str,
        directory: str | PathLike[str] | None = None,
        entry: str | None = None,
        provider: str | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ArtifactInfo:
        """Publish an artifact through a provider."""
        return await self._requester.call(
            _call(files, title, directory, entry, provider, session_id).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        files: Mapping[str, str],
        title: str,
        directory: str | PathLike[str] | None = None,
        entry: str | None = None,
        provider: str | None = None,
        session_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ArtifactInfo]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(files, title, directory, entry, provider, session_id).plus(extra_query, extra_body, extra_headers)
        )
