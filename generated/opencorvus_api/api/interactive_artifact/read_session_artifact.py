"""`interactiveArtifact.readSessionArtifact`: GET /session/{sessionID}/interactive-artifact/{artifactID}"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.InteractiveArtifactRecord] = Operation(
    "interactiveArtifact.readSessionArtifact",
    "GET",
    "/session/{sessionID}/interactive-artifact/{artifactID}",
    reply="json",
    decode=lambda value: _models.InteractiveArtifactRecord.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, artifact_id: object, directory: object) -> Call[_models.InteractiveArtifactRecord]:
    return Call(OPERATION, path={"sessionID": session_id, "artifactID": artifact_id}, query={"directory": directory})


class InteractiveArtifactReadSessionArtifact(Bound):
    """Fetch an interactive artifact that a session produced."""

    def __call__(
        self,
        session_id: str,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.InteractiveArtifactRecord:
        """Fetch an interactive artifact that a session produced."""
        return self._requester.call(
            _call(session_id, artifact_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.InteractiveArtifactRecord]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, artifact_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncInteractiveArtifactReadSessionArtifact(AsyncBound):
    """Fetch an interactive artifact that a session produced."""

    async def __call__(
        self,
        session_id: str,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.InteractiveArtifactRecord:
        """Fetch an interactive artifact that a session produced."""
        return await self._requester.call(
            _call(session_id, artifact_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        artifact_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.InteractiveArtifactRecord]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, artifact_id, directory).plus(extra_query, extra_body, extra_headers)
        )
