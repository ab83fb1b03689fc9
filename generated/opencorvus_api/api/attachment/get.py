"""`attachment.get`: GET /attachment/{projectID}/{name}"""

from __future__ import annotations

from typing import Literal

from ...runtime import (
    AsyncBound,
    Bound,
    Call,
    Extra,
    Operation,
    Response,
)

OPERATION: Operation[bytes] = Operation(
    "attachment.get",
    "GET",
    "/attachment/{projectID}/{name}",
    reply="bytes",
    decode=lambda value: value,
)


def _call(project_id: object, name: object, variant: object) -> Call[bytes]:
    return Call(OPERATION, path={"projectID": project_id, "name": name}, query={"variant": variant})


class AttachmentGet(Bound):
    """Download an attachment's bytes."""

    def __call__(
        self,
        project_id: str,
        name: str,
        *,
        variant: Literal["screenshot-browser-thumbnail"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download an attachment's bytes."""
        return self._requester.call(_call(project_id, name, variant).plus(extra_query, extra_body, extra_headers))

    def with_response(
        self,
        project_id: str,
        name: str,
        *,
        variant: Literal["screenshot-browser-thumbnail"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(_call(project_id, name, variant).plus(extra_query, extra_body, extra_headers))


class AsyncAttachmentGet(AsyncBound):
    """Download an attachment's bytes."""

    async def __call__(
        self,
        project_id: str,
        name: str,
        *,
        variant: Literal["screenshot-browser-thumbnail"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> bytes:
        """Download an attachment's bytes."""
        return await self._requester.call(_call(project_id, name, variant).plus(extra_query, extra_body, extra_headers))

    async def with_response(
        self,
        project_id: str,
        name: str,
        *,
        variant: Literal["screenshot-browser-thumbnail"] | str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[bytes]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(project_id, name, variant).plus(extra_query, extra_body, extra_headers)
        )
