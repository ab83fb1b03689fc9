"""`task.conversation.session`: GET /task/{taskID}/conversation/session/{sessionID}"""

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

OPERATION: Operation[_models.TaskSessionConversation] = Operation(
    "task.conversation.session",
    "GET",
    "/task/{taskID}/conversation/session/{sessionID}",
    reply="json",
    decode=lambda value: _models.TaskSessionConversation.from_dict(value),
)


def _call(
    task_id: object, session_id: object, after_live_sequence: object, after_live_epoch: object
) -> Call[_models.TaskSessionConversation]:
    return Call(
        OPERATION,
        path={"taskID": task_id, "sessionID": session_id},
        query={"after_live_sequence": after_live_sequence, "after_live_epoch": after_live_epoch},
    )


class TaskConversationSession(Bound):
    """Fetch the transcript of one of a task's agents."""

    def __call__(
        self,
        task_id: str,
        session_id: str,
        *,
        after_live_sequence: int | None = None,
        after_live_epoch: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskSessionConversation:
        """Fetch the transcript of one of a task's agents."""
        return self._requester.call(
            _call(task_id, session_id, after_live_sequence, after_live_epoch).plus(
                extra_query, extra_body, extra_headers
            )
        )

    def with_response(
        self,
        task_id: str,
        session_id: str,
        *,
        after_live_sequence: int | None = None,
        after_live_epoch: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskSessionConversation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return self._requester.respond(
            _call(task_id, session_id, after_live_sequence, after_live_epoch).plus(
                extra_query, extra_body, extra_headers
            )
        )


class AsyncTaskConversationSession(AsyncBound):
    """Fetch the transcript of one of a task's agents."""

    async def __call__(
        self,
        task_id: str,
        session_id: str,
        *,
        after_live_sequence: int | None = None,
        after_live_epoch: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> _models.TaskSessionConversation:
        """Fetch the transcript of one of a task's agents."""
        return await self._requester.call(
            _call(task_id, session_id, after_live_sequence, after_live_epoch).plus(
                extra_query, extra_body, extra_headers
            )
        )

    async def with_response(
        self,
        task_id: str,
        session_id: str,
        *,
        after_live_sequence: int | None = None,
        after_live_epoch: int | None = None,
        extra_query: Extra = None,
        extra_body: Extra = None,
        extra_headers: Extra = None,
    ) -> Response[_models.TaskSessionConversation]:
        """The same call, with the reply's status and headers. An error status is returned, not raised."""
        return await self._requester.respond(
            _call(task_id, session_id, after_live_sequence, after_live_epoch).plus(
                extra_query, extra_body, extra_headers
            )
        )
