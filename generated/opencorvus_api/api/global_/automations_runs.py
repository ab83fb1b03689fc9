"""`global.automations.runs`: GET /global/automations/{id}/runs"""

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

OPERATION: Operation[list[_models.AutomationRun]] = Operation(
    "global.automations.runs",
    "GET",
    "/global/automations/{id}/runs",
    reply="json",
    decode=lambda value: (
        [_models.AutomationRun.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
)


def _call(id: object) -> Call[list[_models.AutomationRun]]:
    return Call(OPERATION, path={"id": id})


class GlobalAutomationsRuns(Bound):
    """Show a scheduled prompt's past runs and how they ended."""

    def __call__(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.AutomationRun]:
        """Show a scheduled prompt's past runs and how they ended."""
        return self._requester.call(_call(id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.AutomationRun]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalAutomationsRuns(AsyncBound):
    """Show a scheduled prompt's past runs and how they ended."""

    async def __call__(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.AutomationRun]:
        """Show a scheduled prompt's past runs and how they ended."""
        return await self._requester.call(_call(id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.AutomationRun]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id).plus(extra_query, extra_body, extra_headers))
