"""`client.interaction`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .reject import AsyncInteractionReject, InteractionReject
    from .reply import AsyncInteractionReply, InteractionReply


class InteractionNamespace(Bound):
    """`client.interaction`"""

    @cached_property
    def reject(self) -> InteractionReject:
        """Decline a task's question or approval request."""
        from .reject import InteractionReject

        return InteractionReject(self._requester)

    @cached_property
    def reply(self) -> InteractionReply:
        """Answer a task's question or approval request; a second answer is a 404."""
        from .reply import InteractionReply

        return InteractionReply(self._requester)


class AsyncInteractionNamespace(AsyncBound):
    """`client.interaction`"""

    @cached_property
    def reject(self) -> AsyncInteractionReject:
        """Decline a task's question or approval request."""
        from .reject import AsyncInteractionReject

        return AsyncInteractionReject(self._requester)

    @cached_property
    def reply(self) -> AsyncInteractionReply:
        """Answer a task's question or approval request; a second answer is a 404."""
        from .reply import AsyncInteractionReply

        return AsyncInteractionReply(self._requester)
