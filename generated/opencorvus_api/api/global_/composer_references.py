"""`global.composerReferences`: GET /global/composer-references"""

from __future__ import annotations

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Operation,
    Response,
)

OPERATION: Operation[_models.GlobalComposerReferencesResult] = Operation(
    "global.composerReferences",
    "GET",
    "/global/composer-references",
    reply="json",
    decode=lambda value: _models.GlobalComposerReferencesResult.from_dict(value),
)


def _call() -> Call[_models.GlobalComposerReferencesResult]:
    return Call(OPERATION)


class GlobalComposerReferences(Bound):
    """List the skills and squads that a prompt can mention outside any project."""

    def __call__(self) -> _models.GlobalComposerReferencesResult:
        """List the skills and squads that a prompt can mention outside any project."""
        return self._requester.call(_call())

    def with_response(self) -> Response[_models.GlobalComposerReferencesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call())


class AsyncGlobalComposerReferences(AsyncBound):
    """List the skills and squads that a prompt can mention outside any project."""

    async def __call__(self) -> _models.GlobalComposerReferencesResult:
        """List the skills and squads that a prompt can mention outside any project."""
        return await self._requester.call(_call())

    async def with_response(self) -> Response[_models.GlobalComposerReferencesResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call())
