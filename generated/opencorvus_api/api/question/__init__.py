"""`client.question`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .list_ import AsyncQuestionList, QuestionList
    from .reject import AsyncQuestionReject, QuestionReject
    from .reply import AsyncQuestionReply, QuestionReply


class QuestionNamespace(Bound):
    """`client.question`"""

    @cached_property
    def list(self) -> QuestionList:
        """Show the agents' unanswered questions, also those left by an aborted turn."""
        from .list_ import QuestionList

        return QuestionList(self._requester)

    @cached_property
    def reject(self) -> QuestionReject:
        """Decline to answer an agent's question."""
        from .reject import QuestionReject

        return QuestionReject(self._requester)

    @cached_property
    def reply(self) -> QuestionReply:
        """Answer an agent, with one list for each question; answers are not validated."""
        from .reply import QuestionReply

        return QuestionReply(self._requester)


class AsyncQuestionNamespace(AsyncBound):
    """`client.question`"""

    @cached_property
    def list(self) -> AsyncQuestionList:
        """Show the agents' unanswered questions, also those left by an aborted turn."""
        from .list_ import AsyncQuestionList

        return AsyncQuestionList(self._requester)

    @cached_property
    def reject(self) -> AsyncQuestionReject:
        """Decline to answer an agent's question."""
        from .reject import AsyncQuestionReject

        return AsyncQuestionReject(self._requester)

    @cached_property
    def reply(self) -> AsyncQuestionReply:
        """Answer an agent, with one list for each question; answers are not validated."""
        from .reply import AsyncQuestionReply

        return AsyncQuestionReply(self._requester)
