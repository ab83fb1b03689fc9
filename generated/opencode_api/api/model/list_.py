"""`model.list`: GET /api/model"""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import Literal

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

OPERATION: Operation[list[_models.ModelInfo]] = Operation(
    "model.list",
    "GET",
    "/api/model",
    reply="json",
    decode=lambda value: (
        [_models.ModelInfo.from_dict(item) for item in value] if type(value) is list else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(directory: object, types: object) -> Call[list[_models.ModelInfo]]:
    return Call(OPERATION, query={"location[directory]": directory, "types": types})


class ModelList(Bound):
    """List the usable models, with their limits and prices. The reply can hold API keys."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        types: Literal["chat", "decision", "image"]
        | str
        | Sequence[Literal["chat", "decision", "image"] | str]
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ModelInfo]:
        """List the usable models, with their limits and prices. The reply can hold API keys."""
        return self._requester.call(_call(directory, types).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        types: Literal["chat", "decision", "image"]
        | str
        | Sequence[Literal["chat", "decision", "image"] | str]
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ModelInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory, types).plus(extra_query, extra_body, extra_headers))


class AsyncModelList(AsyncBound):
    """List the usable models, with their limits and prices. The reply can hold API keys."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        types: Literal["chat", "decision", "image"]
        | str
        | Sequence[Literal["chat", "decision", "image"] | str]
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> list[_models.ModelInfo]:
        """List the usable models, with their limits and prices. The reply can hold API keys."""
        return await self._requester.call(_call(directory, types).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        types: Literal["chat", "decision", "image"]
        | str
        | Sequence[Literal["chat", "decision", "image"] | str]
        | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[list[_models.ModelInfo]]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory, types).plus(extra_query, extra_body, extra_headers))
