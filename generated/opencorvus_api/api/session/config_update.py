"""`session.config.update`: PATCH /session/{sessionID}/config"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...codec import UNSET, Unset
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.SessionConfig] = Operation(
    "session.config.update",
    "PATCH",
    "/session/{sessionID}/config",
    reply="json",
    decode=lambda value: _models.SessionConfig.from_dict(value),
    default_directory=True,
)


def _call(
    session_id: object,
    directory: object,
    agent: object,
    expert_squads: object,
    model: object,
    prompt: object,
    prompt_profile: object,
    runtime_templates: object,
    skill_mounts: object,
) -> Call[_models.SessionConfig]:
    return Call(
        OPERATION,
        path={"sessionID": session_id},
        query={"directory": directory},
        json=_given(
            {
                "agent": agent,
                "expert_squads": expert_squads,
                "model": model,
                "prompt": prompt,
                "prompt_profile": prompt_profile,
                "runtime_templates": runtime_templates,
                "skill_mounts": skill_mounts,
            },
            nullable=(
                "agent",
                "expert_squads",
                "model",
                "prompt",
                "prompt_profile",
                "runtime_templates",
                "skill_mounts",
            ),
        ),
    )


class SessionConfigUpdate(Bound):
    """Override the model or prompts for one session."""

    def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        agent: Unset | _models.SessionAgentOverrides | Mapping[str, Any] | None = UNSET,
        expert_squads: Unset
        | Mapping[str, _models.SessionConfigUpdateExpertSquad | Mapping[str, Any] | None]
        | None = UNSET,
        model: Unset | str | None = UNSET,
        prompt: Unset | Mapping[str, str | None] | None = UNSET,
        prompt_profile: Unset | _models.SessionConfigUpdatePromptProfile | Mapping[str, Any] | None = UNSET,
        runtime_templates: Unset
        | Mapping[str, _models.SessionConfigUpdateRuntimeTemplate | Mapping[str, Any] | None]
        | None = UNSET,
        skill_mounts: Unset | Mapping[str, Mapping[str, Mapping[str, bool | None] | None] | None] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionConfig:
        """Override the model or prompts for one session."""
        return self._requester.call(
            _call(
                session_id,
                directory,
                agent,
                expert_squads,
                model,
                prompt,
                prompt_profile,
                runtime_templates,
                skill_mounts,
            ).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        agent: Unset | _models.SessionAgentOverrides | Mapping[str, Any] | None = UNSET,
        expert_squads: Unset
        | Mapping[str, _models.SessionConfigUpdateExpertSquad | Mapping[str, Any] | None]
        | None = UNSET,
        model: Unset | str | None = UNSET,
        prompt: Unset | Mapping[str, str | None] | None = UNSET,
        prompt_profile: Unset | _models.SessionConfigUpdatePromptProfile | Mapping[str, Any] | None = UNSET,
        runtime_templates: Unset
        | Mapping[str, _models.SessionConfigUpdateRuntimeTemplate | Mapping[str, Any] | None]
        | None = UNSET,
        skill_mounts: Unset | Mapping[str, Mapping[str, Mapping[str, bool | None] | None] | None] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionConfig]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(
                session_id,
                directory,
                agent,
                expert_squads,
                model,
                prompt,
                prompt_profile,
                runtime_templates,
                skill_mounts,
            ).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionConfigUpdate(AsyncBound):
    """Override the model or prompts for one session."""

    async def __call__(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        agent: Unset | _models.SessionAgentOverrides | Mapping[str, Any] | None = UNSET,
        expert_squads: Unset
        | Mapping[str, _models.SessionConfigUpdateExpertSquad | Mapping[str, Any] | None]
        | None = UNSET,
        model: Unset | str | None = UNSET,
        prompt: Unset | Mapping[str, str | None] | None = UNSET,
        prompt_profile: Unset | _models.SessionConfigUpdatePromptProfile | Mapping[str, Any] | None = UNSET,
        runtime_templates: Unset
        | Mapping[str, _models.SessionConfigUpdateRuntimeTemplate | Mapping[str, Any] | None]
        | None = UNSET,
        skill_mounts: Unset | Mapping[str, Mapping[str, Mapping[str, bool | None] | None] | None] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.SessionConfig:
        """Override the model or prompts for one session."""
        return await self._requester.call(
            _call(
                session_id,
                directory,
                agent,
                expert_squads,
                model,
                prompt,
                prompt_profile,
                runtime_templates,
                skill_mounts,
            ).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        session_id: str,
        *,
        directory: str | PathLike[str] | None = None,
        agent: Unset | _models.SessionAgentOverrides | Mapping[str, Any] | None = UNSET,
        expert_squads: Unset
        | Mapping[str, _models.SessionConfigUpdateExpertSquad | Mapping[str, Any] | None]
        | None = UNSET,
        model: Unset | str | None = UNSET,
        prompt: Unset | Mapping[str, str | None] | None = UNSET,
        prompt_profile: Unset | _models.SessionConfigUpdatePromptProfile | Mapping[str, Any] | None = UNSET,
        runtime_templates: Unset
        | Mapping[str, _models.SessionConfigUpdateRuntimeTemplate | Mapping[str, Any] | None]
        | None = UNSET,
        skill_mounts: Unset | Mapping[str, Mapping[str, Mapping[str, bool | None] | None] | None] | None = UNSET,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.SessionConfig]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(
                session_id,
                directory,
                agent,
                expert_squads,
                model,
                prompt,
                prompt_profile,
                runtime_templates,
                skill_mounts,
            ).plus(extra_query, extra_body, extra_headers)
        )
