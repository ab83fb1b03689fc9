"""`experimental.config.update`: PATCH /api/experimental/config"""

from __future__ import annotations

from opencorvus_api.codec import given as _given
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[None] = Operation(
    "experimental.config.update",
    "PATCH",
    "/api/experimental/config",
    reply="none",
    decode=lambda value: None,
    server="opencode2",
)


def _call(shell: object) -> Call[None]:
    return Call(OPERATION, json=_given({"shell": shell}, nullable=("shell",)))


class ExperimentalConfigUpdate(Bound):
    """Change the user's global settings."""

    def __call__(
        self, *, shell: str | None, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Change the user's global settings."""
        return self._requester.call(_call(shell).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, shell: str | None, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(shell).plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalConfigUpdate(AsyncBound):
    """Change the user's global settings."""

    async def __call__(
        self, *, shell: str | None, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> None:
        """Change the user's global settings."""
        return await self._requester.call(_call(shell).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, shell: str | None, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(shell).plus(extra_query, extra_body, extra_headers))
