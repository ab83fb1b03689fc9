"""`global.automations.delete`: DELETE /global/automations/{id}"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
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


def _call(id: object, expected_revision_id: object) -> Call[_models.GlobalAutomationsDeleteResult]:
    return Call(OPERATION, path={"id": id}, query={"expectedRevisionId": expected_revision_id})


class GlobalAutomationsDelete(Bound):
    """Remove a scheduled prompt."""

    def __call__(
        self,
        id: str,
        *,
        expected_revision_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalAutomationsDeleteResult:
        """Remove a scheduled prompt."""
        return self._requester.call(_call(id, expected_revision_id).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        id: str,
        *,
        expected_revision_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalAutomationsDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(id, expected_revision_id).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalAutomationsDelete(AsyncBound):
    """Remove a scheduled prompt."""

    async def __call__(
        self,
        id: str,
        *,
        expected_revision_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalAutomationsDeleteResult:
        """Remove a scheduled prompt."""
        return await self._requester.call(_call(id, expected_revision_id).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        id: str,
        *,
        expected_revision_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalAutomationsDeleteResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(id, expected_revision_id).plus(extra_query, extra_body, extra_headers)
        )
