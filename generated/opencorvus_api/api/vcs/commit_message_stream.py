"""`vcs.commitMessage.stream`: POST /vcs/commit-message/stream"""

from __future__ import annotations

from os import PathLike
from typing import Unpack

from ... import models as _models
from ... import unions as _unions
from ...codec import given as _given
from ...runtime import (
    AsyncBound,
    AsyncEventStream,
    Bound,
    Call,
    EventStream,
    Extra,
    Operation,
    StreamOptions,
)

OPERATION: Operation[_models.VcsCommitMessageStreamEvent] = Operation(
    "vcs.commitMessage.stream",
    "POST",
    "/vcs/commit-message/stream",
    reply="stream",
    decode=lambda value: _unions.vcs_commit_message_stream_event(value),
    default_directory=True,
)


def _call(directory: object, session_id: object, task_id: object) -> Call[_models.VcsCommitMessageStreamEvent]:
    return Call(OPERATION, query={"directory": directory}, json=_given({"sessionID": session_id, "taskID": task_id}))


class VcsCommitMessageStream(Bound):
    """Have a model draft a commit subject for the pending changes, as a stream."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> EventStream[_models.VcsCommitMessageStreamEvent]:
        """Have a model draft a commit subject for the pending changes, as a stream."""
        return self._requester.stream(
            _call(directory, session_id, task_id).plus(extra_query, extra_body, extra_headers), options
        )


class AsyncVcsCommitMessageStream(AsyncBound):
    """Have a model draft a commit subject for the pending changes, as a stream."""

    def __call__(
        self,
        *,
        directory: str | PathLike[str] | None = None,
        session_id: str | None = None,
        task_id: str | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
        **options: Unpack[StreamOptions],
    ) -> AsyncEventStream[_models.VcsCommitMessageStreamEvent]:
        """Have a model draft a commit subject for the pending changes, as a stream."""
        return self._requester.stream(
            _call(directory, session_id, task_id).plus(extra_query, extra_body, extra_headers), options
        )
