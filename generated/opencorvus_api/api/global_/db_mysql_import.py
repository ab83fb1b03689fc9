"""`global.db.mysql.import`: POST /global/db/mysql/import"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ... import models as _models
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.GlobalDbMysqlImportResult] = Operation(
    "global.db.mysql.import",
    "POST",
    "/global/db/mysql/import",
    reply="json",
    decode=lambda value: _models.GlobalDbMysqlImportResult.from_dict(value),
)


def _call(snapshot: object) -> Call[_models.GlobalDbMysqlImportResult]:
    return Call(OPERATION, json=_given({"snapshot": snapshot}))


class GlobalDbMysqlImport(Bound):
    """Replace the server's whole database with a dump; its present data is lost."""

    def __call__(
        self,
        *,
        snapshot: _models.GlobalDbMysqlImportSnapshot | Mapping[str, Any],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalDbMysqlImportResult:
        """Replace the server's whole database with a dump; its present data is lost."""
        return self._requester.call(_call(snapshot).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        snapshot: _models.GlobalDbMysqlImportSnapshot | Mapping[str, Any],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalDbMysqlImportResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(snapshot).plus(extra_query, extra_body, extra_headers))


class AsyncGlobalDbMysqlImport(AsyncBound):
    """Replace the server's whole database with a dump; its present data is lost."""

    async def __call__(
        self,
        *,
        snapshot: _models.GlobalDbMysqlImportSnapshot | Mapping[str, Any],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.GlobalDbMysqlImportResult:
        """Replace the server's whole database with a dump; its present data is lost."""
        return await self._requester.call(_call(snapshot).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        snapshot: _models.GlobalDbMysqlImportSnapshot | Mapping[str, Any],
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.GlobalDbMysqlImportResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(snapshot).plus(extra_query, extra_body, extra_headers))
