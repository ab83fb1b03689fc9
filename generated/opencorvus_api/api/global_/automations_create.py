"""`global.automations.create`: POST /global/automations"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Literal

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

OPERATION: Operation[_models.GlobalAutomationsCreateResult] = Operation(
    "global.automations.create",
    "POST",
    "/global/automations",
    reply="json",
    decode=lambda value: _models.GlobalAutomationsCreateResult.from_dict(value),
)


def _call(
    name: object,
    prompt: object,
    recurrence: object,
    target: object,
    execution_mode: object,
    model: object,
    reasoning_effort: object,
) -> Call[_models.GlobalAutomationsCreateResult]:
    return Call(
        OPERATION,
        json=_given(
            {
                "name": name,
                "prompt": prompt,
                "recurrence": recurrence,
                "target": target,
                "executionMode": execution_mode,
                "model": model,
                "reasoningEffort": reasoning_effort,
            }
        ),
    )


class GlobalAutomationsCreate(Bound):
    """Schedule a prompt to run by a recurrence rule."""

    def __call__(
        self,
        *,
        name: str,
        prompt: str,
        recurrence: str,
        target: _models.AutomationTarget | Mapping[str, Any],
        execution_mode: Literal["local", "worktree"] | str | None = None,
        model: _models.AutomationModel | Mapping[str, Any] | None = None,
        reasoning_effort: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalAutomationsCreateResult:
        """Schedule a prompt to run by a recurrence rule."""
        return self._requester.call(
            _call(name, prompt, recurrence, target, execution_mode, model, reasoning_effort).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        name: str,
        prompt: str,
        recurrence: str,
        target: _models.AutomationTarget | Mapping[str, Any],
        execution_mode: Literal["local", "worktree"] | str | None = None,
        model: _models.AutomationModel | Mapping[str, Any] | None = None,
        reasoning_effort: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalAutomationsCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(name, prompt, recurrence, target, execution_mode, model, reasoning_effort).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncGlobalAutomationsCreate(AsyncBound):
    """Schedule a prompt to run by a recurrence rule."""

    async def __call__(
        self,
        *,
        name: str,
        prompt: str,
        recurrence: str,
        target: _models.AutomationTarget | Mapping[str, Any],
        execution_mode: Literal["local", "worktree"] | str | None = None,
        model: _models.AutomationModel | Mapping[str, Any] | None = None,
        reasoning_effort: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalAutomationsCreateResult:
        """Schedule a prompt to run by a recurrence rule."""
        return await self._requester.call(
            _call(name, prompt, recurrence, target, execution_mode, model, reasoning_effort).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        name: str,
        prompt: str,
        recurrence: str,
        target: _models.AutomationTarget | Mapping[str, Any],
        execution_mode: Literal["local", "worktree"] | str | None = None,
        model: _models.AutomationModel | Mapping[str, Any] | None = None,
        reasoning_effort: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalAutomationsCreateResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(name, prompt, recurrence, target, execution_mode, model, reasoning_effort).plus(
                extra_query, extra_body, extra_headers
            )
        )
