"""`session.create`: POST /session"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any, Literal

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

OPERATION: Operation[_models.Session] = Operation(
    "session.create",
    "POST",
    "/session",
    reply="json",
    decode=lambda value: _models.Session.from_dict(value),
    default_directory=True,
)


def _call(
    kind: object, directory: object, metadata: object, parent_id: object, permission: object, title: object
) -> Call[_models.Session]:
    return Call(
        OPERATION,
        query={"directory": directory},
        json=_given(
            {"kind": kind, "metadata": metadata, "parentID": parent_id, "permission": permission, "title": title}
        ),
    )


class SessionCreate(Bound):
    """Open a session; give it a title, or its first prompt hangs on OpenCorvus."""

    def __call__(
        self,
        *,
        kind: Literal[
            "root",
            "orchestrator",
            "assistant",
            "mission",
            "delegated-worker",
            "intent-analysis",
            "requirements",
            "frontend-design",
            "architect",
            "goal-workload-analyst",
            "integrity",
            "fact-check",
            "build",
            "explore",
            "deep-research",
            "frontend-research",
            "visual-qa",
            "system",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
        parent_id: str | None = None,
        permission: Sequence[_models.PermissionRule | Mapping[str, Any]] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Session:
        """Open a session; give it a title, or its first prompt hangs on OpenCorvus."""
        return self._requester.call(
            _call(kind, directory, metadata, parent_id, permission, title).plus(extra_query, extra_body, extra_headers)
        )

    def with_response(
        self,
        *,
        kind: Literal[
            "root",
            "orchestrator",
            "assistant",
            "mission",
            "delegated-worker",
            "intent-analysis",
            "requirements",
            "frontend-design",
            "architect",
            "goal-workload-analyst",
            "integrity",
            "fact-check",
            "build",
            "explore",
            "deep-research",
            "frontend-research",
            "visual-qa",
            "system",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
        parent_id: str | None = None,
        permission: Sequence[_models.PermissionRule | Mapping[str, Any]] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Session]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(kind, directory, metadata, parent_id, permission, title).plus(extra_query, extra_body, extra_headers)
        )


class AsyncSessionCreate(AsyncBound):
    """Open a session; give it a title, or its first prompt hangs on OpenCorvus."""

    async def __call__(
        self,
        *,
        kind: Literal[
            "root",
            "orchestrator",
            "assistant",
            "mission",
            "delegated-worker",
            "intent-analysis",
            "requirements",
            "frontend-design",
            "architect",
            "goal-workload-analyst",
            "integrity",
            "fact-check",
            "build",
            "explore",
            "deep-research",
            "frontend-research",
            "visual-qa",
            "system",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
        parent_id: str | None = None,
        permission: Sequence[_models.PermissionRule | Mapping[str, Any]] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.Session:
        """Open a session; give it a title, or its first prompt hangs on OpenCorvus."""
        return await self._requester.call(
            _call(kind, directory, metadata, parent_id, permission, title).plus(extra_query, extra_body, extra_headers)
        )

    async def with_response(
        self,
        *,
        kind: Literal[
            "root",
            "orchestrator",
            "assistant",
            "mission",
            "delegated-worker",
            "intent-analysis",
            "requirements",
            "frontend-design",
            "architect",
            "goal-workload-analyst",
            "integrity",
            "fact-check",
            "build",
            "explore",
            "deep-research",
            "frontend-research",
            "visual-qa",
            "system",
        ]
        | str,
        directory: str | PathLike[str] | None = None,
        metadata: Mapping[str, Any] | None = None,
        parent_id: str | None = None,
        permission: Sequence[_models.PermissionRule | Mapping[str, Any]] | None = None,
        title: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.Session]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(kind, directory, metadata, parent_id, permission, title).plus(extra_query, extra_body, extra_headers)
        )
