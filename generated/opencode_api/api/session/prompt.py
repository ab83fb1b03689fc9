"""`session.prompt`: POST /api/session/{sessionID}/prompt"""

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

OPERATION: Operation[_models.SessionInboxUser] = Operation(
    "session.prompt",
    "POST",
    "/api/session/{sessionID}/prompt",
    reply="json",
    decode=lambda value: _models.SessionInboxUser.from_dict(value),
    server="opencode2",
    envelope=True,
)


def _call(
    session_id: object,
    text: object,
    agents: object,
    delivery: object,
    files: object,
    id: object,
    metadata: object,
    resume: object,
    skills: object,
) -> Call[_models.SessionInboxUser]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        json=_given(
            {
                "text": text,
                "agents": agents,
                "delivery": delivery,
                "files": files,
                "id": id,
                "metadata": metadata,
                "resume": resume,
                "skills": skills,
            },
            nullable=(
                "delivery",
                "id",
                "resume",
            ),
        ),
    )


class SessionPrompt(Bound):
    """Send a prompt. The call returns at once, before the answer."""

    def __call__(
        self,
        session_id: str,
        *,
        text: str,
        agents: Sequence[_models.PromptAgentAttachment | Mapping[str, Any]] | None = None,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        files: Sequence[_models.PromptInputFileAttachment | Mapping[str, Any]] | None = None,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        resume: Unset | bool | None = UNSET,
        skills: Sequence[_models.PromptInputSkillAttachment | Mapping[str, Any]] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInboxUser:
        """Send a prompt. The call returns at once, before the answer."""
        return self._requester.call(
            _call(session_id, text, agents, delivery, files, id, metadata, resume, skills).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        session_id: str,
        *,
        text: str,
        agents: Sequence[_models.PromptAgentAttachment | Mapping[str, Any]] | None = None,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        files: Sequence[_models.PromptInputFileAttachment | Mapping[str, Any]] | None = None,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        resume: Unset | bool | None = UNSET,
        skills: Sequence[_models.PromptInputSkillAttachment | Mapping[str, Any]] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInboxUser]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(session_id, text, agents, delivery, files, id, metadata, resume, skills).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncSessionPrompt(AsyncBound):
    """Send a prompt. The call returns at once, before the answer."""

    async def __call__(
        self,
        session_id: str,
        *,
        text: str,
        agents: Sequence[_models.PromptAgentAttachment | Mapping[str, Any]] | None = None,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        files: Sequence[_models.PromptInputFileAttachment | Mapping[str, Any]] | None = None,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        resume: Unset | bool | None = UNSET,
        skills: Sequence[_models.PromptInputSkillAttachment | Mapping[str, Any]] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionInboxUser:
        """Send a prompt. The call returns at once, before the answer."""
        return await self._requester.call(
            _call(session_id, text, agents, delivery, files, id, metadata, resume, skills).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        session_id: str,
        *,
        text: str,
        agents: Sequence[_models.PromptAgentAttachment | Mapping[str, Any]] | None = None,
        delivery: Unset | Literal["steer", "queue"] | str | None = UNSET,
        files: Sequence[_models.PromptInputFileAttachment | Mapping[str, Any]] | None = None,
        id: Unset | str | None = UNSET,
        metadata: Mapping[str, Any] | None = None,
        resume: Unset | bool | None = UNSET,
        skills: Sequence[_models.PromptInputSkillAttachment | Mapping[str, Any]] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionInboxUser]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(session_id, text, agents, delivery, files, id, metadata, resume, skills).plus(
                extra_query, extra_body, extra_headers
            )
        )
