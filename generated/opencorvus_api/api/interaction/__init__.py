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
        """POST /interaction/{interactionID}/reject"""
        from .reject import InteractionReject

        return InteractionReject(self._requester)

    @cached_property
    def reply(self) -> InteractionReply:
        """POST /interaction/{interactionID}/reply"""
        from .reply import InteractionReply

        return InteractionReply(self._requester)


class AsyncInteractionNamespace(AsyncBound):
    """`client.interaction`"""

    @cached_property
    def reject(self) -> AsyncInteractionReject:
        """POST /interaction/{interactionID}/reject"""
        from .reject import AsyncInteractionReject

        return AsyncInteractionReject(self._requester)

    @cached_property
    def reply(self) -> AsyncInteractionReply:
        """POST /interaction/{interactionID}/reply"""
        from .reply import AsyncInteractionReply

        return AsyncInteractionReply(self._requester)
