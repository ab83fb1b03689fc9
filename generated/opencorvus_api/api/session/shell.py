"""`session.shell`: POST /session/{sessionID}/shell"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.AssistantMessage] = Operation(
    "session.shell",
    "POST",
    "/session/{sessionID}/shell",
    reply="json",
    decode=lambda value: _models.AssistantMessage.from_dict(value),
    default_directory=True,
    blocking=True,
)


def _call(
    session_id: object, agent: object, command: object, directory: object, model: object
) -> Call[_models.AssistantMessage]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given({"agent": agent, "command": command, "model": model}),
    )


class SessionShell(Bound):
    """Run a shell command on the server and record it in a session; blocks until done."""

    def __call__(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
    ) -> _models.AssistantMessage:
        """Run a shell command on the server and record it in a session; blocks until done."""
        return self._requester.call(_call(session_id, agent, command, directory, model))

    def with_response(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
    ) -> Response[_models.AssistantMessage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(session_id, agent, command, directory, model))


class AsyncSessionShell(AsyncBound):
    """Run a shell command on the server and record it in a session; blocks until done."""

    async def __call__(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
    ) -> _models.AssistantMessage:
        """Run a shell command on the server and record it in a session; blocks until done."""
        return await self._requester.call(_call(session_id, agent, command, directory, model))

    async def with_response(
        self,
        session_id: str,
        *,
        agent: str,
        command: str,
        directory: str | PathLike[str] | None = None,
        model: _models.ModelRef | Mapping[str, Any] | None = None,
    ) -> Response[_models.AssistantMessage]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(session_id, agent, command, directory, model))
