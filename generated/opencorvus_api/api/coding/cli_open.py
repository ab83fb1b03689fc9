"""`coding.cli.open`: POST /coding/cli/open"""

from __future__ import annotations

from os import PathLike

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

OPERATION: Operation[_models.CodingCliOpenResponse] = Operation(
    "coding.cli.open",
    "POST",
    "/coding/cli/open",
    reply="json",
    decode=lambda value: _models.CodingCliOpenResponse.from_dict(value),
    default_directory=True,
)


def _call(
    cli_id: object, cwd: object, terminal_profile_id: object, directory: object
) -> Call[_models.CodingCliOpenResponse]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given({"cliID": cli_id, "cwd": cwd, "terminalProfileID": terminal_profile_id}),
    )


class CodingCliOpen(Bound):
    """Launch a coding CLI in a terminal window on the server's desktop."""

    def __call__(
        self,
        *,
        cli_id: str,
        cwd: str,
        terminal_profile_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CodingCliOpenResponse:
        """Launch a coding CLI in a terminal window on the server's desktop."""
        return self._requester.call(
            _call(cli_id, cwd, terminal_profile_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        cli_id: str,
        cwd: str,
        terminal_profile_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CodingCliOpenResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(cli_id, cwd, terminal_profile_id, directory).plus(extra_query, extra_body, extra_headers)
        )


class AsyncCodingCliOpen(AsyncBound):
    """Launch a coding CLI in a terminal window on the server's desktop."""

    async def __call__(
        self,
        *,
        cli_id: str,
        cwd: str,
        terminal_profile_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.CodingCliOpenResponse:
        """Launch a coding CLI in a terminal window on the server's desktop."""
        return await self._requester.call(
            _call(cli_id, cwd, terminal_profile_id, directory).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        cli_id: str,
        cwd: str,
        terminal_profile_id: str,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.CodingCliOpenResponse]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(cli_id, cwd, terminal_profile_id, directory).plus(extra_query, extra_body, extra_headers)
        )
