"""`server.shutdown`: POST /shutdown"""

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

OPERATION: Operation[_models.OkResult] = Operation(
    "server.shutdown",
    "POST",
    "/shutdown",
    reply="json",
    decode=lambda value: _models.OkResult.from_dict(value),
)


def _call(x_opencorvus_shutdown_source: object, x_opencorvus_process_occurrence: object) -> Call[_models.OkResult]:
    return Call(
        OPERATION,
        headers={
            "x-opencorvus-shutdown-source": x_opencorvus_shutdown_source,
            "x-opencorvus-process-occurrence": x_opencorvus_process_occurrence,
        },
    )


class ServerShutdown(Bound):
    """Stop the server, and with it all running work."""

    def __call__(
        self,
        *,
        x_opencorvus_shutdown_source: str | None = None,
        x_opencorvus_process_occurrence: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.OkResult:
        """Stop the server, and with it all running work."""
        return self._requester.call(
            _call(x_opencorvus_shutdown_source, x_opencorvus_process_occurrence).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        *,
        x_opencorvus_shutdown_source: str | None = None,
        x_opencorvus_process_occurrence: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.OkResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(x_opencorvus_shutdown_source, x_opencorvus_process_occurrence).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncServerShutdown(AsyncBound):
    """Stop the server, and with it all running work."""

    async def __call__(
        self,
        *,
        x_opencorvus_shutdown_source: str | None = None,
        x_opencorvus_process_occurrence: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.OkResult:
        """Stop the server, and with it all running work."""
        return await self._requester.call(
            _call(x_opencorvus_shutdown_source, x_opencorvus_process_occurrence).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        *,
        x_opencorvus_shutdown_source: str | None = None,
        x_opencorvus_process_occurrence: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.OkResult]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(x_opencorvus_shutdown_source, x_opencorvus_process_occurrence).plus(
                extra_query, extra_body, extra_headers
            )
        )
