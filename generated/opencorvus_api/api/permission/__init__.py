"""`client.permission`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .grants import AsyncPermissionGrants, PermissionGrants
    from .history import AsyncPermissionHistory, PermissionHistory
    from .list_ import AsyncPermissionList, PermissionList
    from .reply import AsyncPermissionReply, PermissionReply
    from .revoke import AsyncPermissionRevoke, PermissionRevoke


class PermissionNamespace(Bound):
    """`client.permission`"""

    @cached_property
    def grants(self) -> PermissionGrants:
        """Show the standing approvals that are in force."""
        from .grants import PermissionGrants

        return PermissionGrants(self._requester)

    @cached_property
    def history(self) -> PermissionHistory:
        """Show past approval requests and what became of them."""
        from .history import PermissionHistory

        return PermissionHistory(self._requester)

    @cached_property
    def list(self) -> PermissionList:
        """Show unanswered approval requests, also those left by an aborted turn."""
        from .list_ import PermissionList

        return PermissionList(self._requester)

    @cached_property
    def reply(self) -> PermissionReply:
        """Allow or deny an approval request; the decision must be among its choices."""
        from .reply import PermissionReply

        return PermissionReply(self._requester)

    @cached_property
    def revoke(self) -> PermissionRevoke:
        """Withdraw a standing approval."""
        from .revoke import PermissionRevoke

        return PermissionRevoke(self._requester)


class AsyncPermissionNamespace(AsyncBound):
    """`client.permission`"""

    @cached_property
    def grants(self) -> AsyncPermissionGrants:
        """Show the standing approvals that are in force."""
        from .grants import AsyncPermissionGrants

        return AsyncPermissionGrants(self._requester)

    @cached_property
    def history(self) -> AsyncPermissionHistory:
        """Show past approval requests and what became of them."""
        from .history import AsyncPermissionHistory

        return AsyncPermissionHistory(self._requester)

    @cached_property
    def list(self) -> AsyncPermissionList:
        """Show unanswered approval requests, also those left by an aborted turn."""
        from .list_ import AsyncPermissionList

        return AsyncPermissionList(self._requester)

    @cached_property
    def reply(self) -> AsyncPermissionReply:
        """Allow or deny an approval request; the decision must be among its choices."""
        from .reply import AsyncPermissionReply

        return AsyncPermissionReply(self._requester)

    @cached_property
    def revoke(self) -> AsyncPermissionRevoke:
        """Withdraw a standing approval."""
        from .revoke import AsyncPermissionRevoke

        return AsyncPermissionRevoke(self._requester)
