"""`global.db.mysql.schema`: GET /global/db/mysql/schema"""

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

OPERATION: Operation[_models.GlobalDbMysqlSchemaResult] = Operation(
    "global.db.mysql.schema",
    "GET",
    "/global/db/mysql/schema",
    reply="json",
    decode=lambda value: _models.GlobalDbMysqlSchemaResult.from_dict(value),
)


def _call() -> Call[_models.GlobalDbMysqlSchemaResult]:
    return Call(OPERATION)


class GlobalDbMysqlSchema(Bound):
    """Describe the server's tables as MySQL statements."""

    def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.GlobalDbMysqlSchemaResult:
        """Describe the server's tables as MySQL statements."""
        return self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.GlobalDbMysqlSchemaResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))


class AsyncGlobalDbMysqlSchema(AsyncBound):
    """Describe the server's tables as MySQL statements."""

    async def __call__(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> _models.GlobalDbMysqlSchemaResult:
        """Describe the server's tables as MySQL statements."""
        return await self._requester.call(_call().plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self, *, extra_query: Extra = None, extra_body: Extra = None, extra_headers: Extra = None
    ) -> Response[_models.GlobalDbMysqlSchemaResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call().plus(extra_query, extra_body, extra_headers))
