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
        """GET /permission/grants"""
        from .grants import PermissionGrants

        return PermissionGrants(self._requester)

    @cached_property
    def history(self) -> PermissionHistory:
        """GET /permission/history"""
        from .history import PermissionHistory

        return PermissionHistory(self._requester)

    @cached_property
    def list(self) -> PermissionList:
        """GET /permission"""
        from .list_ import PermissionList

        return PermissionList(self._requester)

    @cached_property
    def reply(self) -> PermissionReply:
        """POST /permission/{requestID}/reply"""
        from .reply import PermissionReply

        return PermissionReply(self._requester)

    @cached_property
    def revoke(self) -> PermissionRevoke:
        """POST /permission/grants/{grantID}/revoke"""
        from .revoke import PermissionRevoke

        return PermissionRevoke(self._requester)


class AsyncPermissionNamespace(AsyncBound):
    """`client.permission`"""

    @cached_property
    def grants(self) -> AsyncPermissionGrants:
        """GET /permission/grants"""
        from .grants import AsyncPermissionGrants

        return AsyncPermissionGrants(self._requester)

    @cached_property
    def history(self) -> AsyncPermissionHistory:
        """GET /permission/history"""
        from .history import AsyncPermissionHistory

        return AsyncPermissionHistory(self._requester)

    @cached_property
    def list(self) -> AsyncPermissionList:
        """GET /permission"""
        from .list_ import AsyncPermissionList

        return AsyncPermissionList(self._requester)

    @cached_property
    def reply(self) -> AsyncPermissionReply:
        """POST /permission/{requestID}/reply"""
        from .reply import AsyncPermissionReply

        return AsyncPermissionReply(self._requester)

    @cached_property
    def revoke(self) -> AsyncPermissionRevoke:
        """POST /permission/grants/{grantID}/revoke"""
        from .revoke import AsyncPermissionRevoke

        return AsyncPermissionRevoke(self._requester)
