"""`command.list`: GET /command"""

from __future__ import annotations

from os import PathLike

from ... import models as _models
from ...codec import mismatch
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[list[_models.Command]] = Operation(
    "command.list",
    "GET",
    "/command",
    reply="json",
    decode=lambda value: (
        [_models.Command.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    default_directory=True,
)


def _call(directory: object) -> Call[list[_models.Command]]:
    return Call(OPERATION, query={"directory": directory})


class CommandList(Bound):
    """List the slash commands that session.command can run."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Command]:
        """List the slash commands that session.command can run."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Command]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncCommandList(AsyncBound):
    """List the slash commands that session.command can run."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.Command]:
        """List the slash commands that session.command can run."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.Command]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
