"""`global.automations.run`: POST /global/automations/{id}/run"""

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
    "global.automations.run",
    "POST",
    "/global/automations/{id}/run",
    reply="json",
    decode=lambda value: (
        [_models.AutomationRun.from_dict(item) for item in value]
        if type(value) is list
        else mismatch(value, "the reply")
    ),
    blocking=True,
)


def _call(id: object) -> Call[list[_models.AutomationRun]]:
    return Call(OPERATION, path={"id": id})


class GlobalAutomationsRun(Bound):
    """Fire a scheduled prompt at once, outside its schedule."""

    def __call__(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.AutomationRun]:
        """Fire a scheduled prompt at once, outside its schedule."""
        return self._requester.call(_call(id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.AutomationRun]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalAutomationsRun(AsyncBound):
    """Fire a scheduled prompt at once, outside its schedule."""

    async def __call__(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> list[_models.AutomationRun]:
        """Fire a scheduled prompt at once, outside its schedule."""
        return await self._requester.call(_call(id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, id: str, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[list[_models.AutomationRun]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id).plus(extra_query, extra_body, extra_headers))
