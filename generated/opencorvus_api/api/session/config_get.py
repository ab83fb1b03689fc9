"""`session.config.get`: GET /session/{sessionID}/config"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.SessionConfig] = Operation(
    "session.config.get",
    "GET",
    "/session/{sessionID}/config",
    reply="json",
    decode=lambda value: _models.SessionConfig.from_dict(value),
    default_directory=True,
)


def _call(session_id: object, directory: object) -> Call[_models.SessionConfig]:
    return Call(OPERATION, path={"sessionID": session_id}, query={"directory": directory})


class SessionConfigGet(Bound):
    """GET /session/{sessionID}/config"""

    def __call__(self, session_id: str, *, directory: str | PathLike[str] | None = None) -> _models.SessionConfig:
        """GET /session/{sessionID}/config"""
        return self._requester.call(_call(session_id, directory))

    def with_response(
        self, session_id: str, *, directory: str | PathLike[str] | None = None
    ) -> Response[_models.SessionConfig]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, directory))


class AsyncSessionConfigGet(AsyncBound):
    """GET /session/{sessionID}/config"""

    async def __call__(self, session_id: str, *, directory: str | PathLike[str] | None = None) -> _models.SessionConfig:
        """GET /session/{sessionID}/config"""
        return await self._requester.call(_call(session_id, directory))

    async def with_response(
        self, session_id: str, *, directory: str | PathLike[str] | None = None
    ) -> Response[_models.SessionConfig]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, directory))
