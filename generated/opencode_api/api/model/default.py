"""`model.default`: GET /api/model/default"""

from __future__ import annotations

from os import PathLike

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

OPERATION: Operation[_models.ModelInfo | None] = Operation(
    "model.default",
    "GET",
    "/api/model/default",
    reply="json",
    decode=lambda value: (
        _models.ModelInfo.from_dict(value)
        if type(value) is dict
        else value
        if value is None
        else mismatch(value, "the reply")
    ),
    server="opencode2",
    default_directory=True,
    envelope=True,
    directory_parameter="location[directory]",
)


def _call(directory: object) -> Call[_models.ModelInfo | None]:
    return Call(OPERATION, query={"location[directory]": directory})


class ModelDefault(Bound):
    """Read the model that a session gets when it names none. The reply can hold API keys."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ModelInfo | None:
        """Read the model that a session gets when it names none. The reply can hold API keys."""
        return self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ModelInfo | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))


class AsyncModelDefault(AsyncBound):
    """Read the model that a session gets when it names none. The reply can hold API keys."""

    async def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.ModelInfo | None:
        """Read the model that a session gets when it names none. The reply can hold API keys."""
        return await self._requester.call(_call(directory).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.ModelInfo | None]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(_call(directory).plus(extra_query, extra_body, extra_headers))
