"""`config.update`: PATCH /config"""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import Any

from ... import models as _models
from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[_models.Config] = Operation(
    "config.update",
    "PATCH",
    "/config",
    reply="json",
    decode=lambda value: _models.Config.from_dict(value),
    default_directory=True,
)


def _call(body: object, directory: object) -> Call[_models.Config]:
    return Call(OPERATION, query={"directory": directory}, json=body)


class ConfigUpdate(Bound):
    """Merge changes into the project's config file; a null removes a key."""

    def __call__(
        self,
        *,
        body: Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Config:
        """Merge changes into the project's config file; a null removes a key."""
        return self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        body: Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Config]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))


class AsyncConfigUpdate(AsyncBound):
    """Merge changes into the project's config file; a null removes a key."""

    async def __call__(
        self,
        *,
        body: Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Config:
        """Merge changes into the project's config file; a null removes a key."""
        return await self._requester.call(_call(body, directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        body: Mapping[str, Any],
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Config]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(body, directory).plus(extra_query, extra_body, extra_headers))
