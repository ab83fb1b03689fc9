"""`global.automations.update`: PATCH /global/automations/{id}"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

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

OPERATION: Operation[_models.Automation] = Operation(
    "global.automations.update",
    "PATCH",
    "/global/automations/{id}",
    reply="json",
    decode=lambda value: _models.Automation.from_dict(value),
)


def _call(
    id: object,
    execution_mode: object,
    expected_revision_id: object,
    model: object,
    name: object,
    prompt: object,
    reasoning_effort: object,
    recurrence: object,
    status: object,
    target: object,
) -> Call[_models.Automation]:
    return Call(
        OPERATION,
        path={"id": id},
        json=_given(
            {
                "executionMode": execution_mode,
                "expectedRevisionId": expected_revision_id,
                "model": model,
                "name": name,
                "prompt": prompt,
                "reasoningEffort": reasoning_effort,
                "recurrence": recurrence,
                "status": status,
                "target": target,
            },
            nullable=(
                "model",
                "reasoningEffort",
            ),
        ),
    )


class GlobalAutomationsUpdate(Bound):
    """Edit, pause or resume a scheduled prompt."""

    def __call__(
        self,
        id: str,
        *,
        execution_mode: Literal["local", "worktree"] | str | None = None,
        expected_revision_id: str | None = None,
        model: Unset | _models.AutomationModel | Mapping[str, Any] | None = UNSET,
        name: str | None = None,
        prompt: str | None = None,
        reasoning_effort: Unset | str | None = UNSET,
        recurrence: str | None = None,
        status: Literal["active", "paused"] | str | None = None,
        target: _models.AutomationTarget | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Automation:
        """Edit, pause or resume a scheduled prompt."""
        return self._requester.call(
            _call(
                id,
                execution_mode,
                expected_revision_id,
                model,
                name,
                prompt,
                reasoning_effort,
                recurrence,
                status,
                target,
            ).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        id: str,
        *,
        execution_mode: Literal["local", "worktree"] | str | None = None,
        expected_revision_id: str | None = None,
        model: Unset | _models.AutomationModel | Mapping[str, Any] | None = UNSET,
        name: str | None = None,
        prompt: str | None = None,
        reasoning_effort: Unset | str | None = UNSET,
        recurrence: str | None = None,
        status: Literal["active", "paused"] | str | None = None,
        target: _models.AutomationTarget | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Automation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(
                id,
                execution_mode,
                expected_revision_id,
                model,
                name,
                prompt,
                reasoning_effort,
                recurrence,
                status,
                target,
            ).plus(extra_query, extra_body, extra_headers)
        )


class AsyncGlobalAutomationsUpdate(AsyncBound):
    """Edit, pause or resume a scheduled prompt."""

    async def __call__(
        self,
        id: str,
        *,
        execution_mode: Literal["local", "worktree"] | str | None = None,
        expected_revision_id: str | None = None,
        model: Unset | _models.AutomationModel | Mapping[str, Any] | None = UNSET,
        name: str | None = None,
        prompt: str | None = None,
        reasoning_effort: Unset | str | None = UNSET,
        recurrence: str | None = None,
        status: Literal["active", "paused"] | str | None = None,
        target: _models.AutomationTarget | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Automation:
        """Edit, pause or resume a scheduled prompt."""
        return await self._requester.call(
            _call(
                id,
                execution_mode,
                expected_revision_id,
                model,
                name,
                prompt,
                reasoning_effort,
                recurrence,
                status,
                target,
            ).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        id: str,
        *,
        execution_mode: Literal["local", "worktree"] | str | None = None,
        expected_revision_id: str | None = None,
        model: Unset | _models.AutomationModel | Mapping[str, Any] | None = UNSET,
        name: str | None = None,
        prompt: str | None = None,
        reasoning_effort: Unset | str | None = UNSET,
        recurrence: str | None = None,
        status: Literal["active", "paused"] | str | None = None,
        target: _models.AutomationTarget | Mapping[str, Any] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Automation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(
                id,
                execution_mode,
                expected_revision_id,
                model,
                name,
                prompt,
                reasoning_effort,
                recurrence,
                status,
                target,
            ).plus(extra_query, extra_body, extra_headers)
        )
