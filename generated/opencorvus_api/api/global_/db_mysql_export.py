"""`global.db.mysql.export`: GET /global/db/mysql/export"""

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

OPERATION: Operation[_models.GlobalDbMysqlExportResult] = Operation(
    "global.db.mysql.export",
    "GET",
    "/global/db/mysql/export",
    reply="json",
    decode=lambda value: _models.GlobalDbMysqlExportResult.from_dict(value),
)


def _call() -> Call[_models.GlobalDbMysqlExportResult]:
    return Call(OPERATION)


class GlobalDbMysqlExport(Bound):
    """Dump the server's database as JSON, with MySQL statements for its tables."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.GlobalDbMysqlExportResult:
        """Dump the server's database as JSON, with MySQL statements for its tables."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.GlobalDbMysqlExportResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalDbMysqlExport(AsyncBound):
    """Dump the server's database as JSON, with MySQL statements for its tables."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.GlobalDbMysqlExportResult:
        """Dump the server's database as JSON, with MySQL statements for its tables."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.GlobalDbMysqlExportResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
