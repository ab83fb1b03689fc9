"""`global.automations.delete`: DELETE /global/automations/{id}"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.GlobalAutomationsDeleteResult] = Operation(
    "global.automations.delete",
    "DELETE",
    "/global/automations/{id}",
    reply="json",
    decode=lambda value: _models.GlobalAutomationsDeleteResult.from_dict(value),
)


def _call(id: object) -> Call[_models.GlobalAutomationsDeleteResult]:
    return Call(OPERATION, path={"id": id})


class GlobalAutomationsDelete(Bound):
    """DELETE /global/automations/{id}"""

    def __call__(self, id: str) -> _models.GlobalAutomationsDeleteResult:
        """DELETE /global/automations/{id}"""
        return self._requester.call(_call(id))

    def with_response(self, id: str) -> Response[_models.GlobalAutomationsDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id))


class AsyncGlobalAutomationsDelete(AsyncBound):
    """DELETE /global/automations/{id}"""

    async def __call__(self, id: str) -> _models.GlobalAutomationsDeleteResult:
        """DELETE /global/automations/{id}"""
        return await self._requester.call(_call(id))

    async def with_response(self, id: str) -> Response[_models.GlobalAutomationsDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(id))
