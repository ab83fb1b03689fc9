"""`experimental.migration.v1.status`: GET /api/experimental/migration/v1"""

from __future__ import annotations

from opencorvus_api.codec import mismatch
from opencorvus_api.runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

from ... import models as _models
from ... import unions as _unions

OPERATION: Operation[_models.MigrationStatus] = Operation(
    "experimental.migration.v1.status",
    "GET",
    "/api/experimental/migration/v1",
    reply="json",
    decode=lambda value: _unions.migration_status(value) if type(value) is dict else mismatch(value, "the reply"),
    server="opencode2",
)


def _call() -> Call[_models.MigrationStatus]:
    return Call(OPERATION)


class ExperimentalMigrationV1Status(Bound):
    """Report how far the import of OpenCode 1's data has come."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.MigrationStatus:
        """Report how far the import of OpenCode 1's data has come."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.MigrationStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncExperimentalMigrationV1Status(AsyncBound):
    """Report how far the import of OpenCode 1's data has come."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.MigrationStatus:
        """Report how far the import of OpenCode 1's data has come."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.MigrationStatus]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
