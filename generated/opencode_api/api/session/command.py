"""`session.command`: POST /api/session/{sessionID}/command"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from opencorvus_api.codec import UNSET, Unset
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

OPERATION: Operation[None] = Operation(
    "session.command",
    "POST",
    "/api/session/{sessionID}/command",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(
    session_id: object, name: object, text: object, agents: object, delivery: object, files: object, skills: object
) -> Call[None]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given(
            {"name": name, "text": text, "agents": agents, "delivery": delivery, "files": files, "skills": skills},
            nullable=("delivery",),
        ),
    )


class SessionCommand(Bound):
    """Run a slash command in a session."""

    def __call__(
        self,
        session_id: str,
        *,
        name: str,
        text: str,
        agents: Sequence[_models.PromptAgentAttachment | Mapping[str, Any]] | None = None,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        files: Sequence[_models.PromptInputFileAttachment | Mapping[str, Any]] | None = None,
        skills: Sequence[_models.PromptInputSkillAttachment | Mapping[str, Any]] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Run a slash command in a session."""
        return self._requester.call(
            _call(session_id, name, text, agents, delivery, files, skills).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        name: str,
        text: str,
        agents: Sequence[_models.PromptAgentAttachment | Mapping[str, Any]] | None = None,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        files: Sequence[_models.PromptInputFileAttachment | Mapping[str, Any]] | None = None,
        skills: Sequence[_models.PromptInputSkillAttachment | Mapping[str, Any]] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, name, text, agents, delivery, files, skills).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionCommand(AsyncBound):
    """Run a slash command in a session."""

    async def __call__(
        self,
        session_id: str,
        *,
        name: str,
        text: str,
        agents: Sequence[_models.PromptAgentAttachment | Mapping[str, Any]] | None = None,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        files: Sequence[_models.PromptInputFileAttachment | Mapping[str, Any]] | None = None,
        skills: Sequence[_models.PromptInputSkillAttachment | Mapping[str, Any]] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> None:
        """Run a slash command in a session."""
        return await self._requester.call(
            _call(session_id, name, text, agents, delivery, files, skills).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        name: str,
        text: str,
        agents: Sequence[_models.PromptAgentAttachment | Mapping[str, Any]] | None = None,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        files: Sequence[_models.PromptInputFileAttachment | Mapping[str, Any]] | None = None,
        skills: Sequence[_models.PromptInputSkillAttachment | Mapping[str, Any]] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, name, text, agents, delivery, files, skills).plus(extra_query, extra_body, extra_headers)
        )
