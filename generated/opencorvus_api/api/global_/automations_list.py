"""`global.automations.list`: GET /global/automations"""

from __future__ import annotations

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.Automation]] = Operation(
    "global.automations.list",
    "GET",
    "/global/automations",
    reply="json",
    decode=lambda value: (
        [_models.Automation.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
)


def _call() -> Call[list[_models.Automation]]:
    return Call(OPERATION)


class GlobalAutomationsList(Bound):
    """Show every scheduled prompt, with its last and next run."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.Automation]:
        """Show every scheduled prompt, with its last and next run."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.Automation]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalAutomationsList(AsyncBound):
    """Show every scheduled prompt, with its last and next run."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.Automation]:
        """Show every scheduled prompt, with its last and next run."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.Automation]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
