"""`client.opencode.permission`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .request_list import AsyncPermissionRequestList, PermissionRequestList
    from .saved_list import AsyncPermissionSavedList, PermissionSavedList
    from .saved_remove import AsyncPermissionSavedRemove, PermissionSavedRemove
    from .saved_update import AsyncPermissionSavedUpdate, PermissionSavedUpdate


class PermissionNamespace(Bound):
    """`client.opencode.permission`"""

    @cached_property
    def request(self) -> PermissionRequestNamespace:
        return PermissionRequestNamespace(self._requester)

    @cached_property
    def saved(self) -> PermissionSavedNamespace:
        return PermissionSavedNamespace(self._requester)


class AsyncPermissionNamespace(AsyncBound):
    """`client.opencode.permission`"""

    @cached_property
    def request(self) -> AsyncPermissionRequestNamespace:
        return AsyncPermissionRequestNamespace(self._requester)

    @cached_property
    def saved(self) -> AsyncPermissionSavedNamespace:
        return AsyncPermissionSavedNamespace(self._requester)


class PermissionRequestNamespace(Bound):
    """`client.opencode.permission.request`"""

    @cached_property
    def list(self) -> PermissionRequestList:
        """List the open approvals of all sessions in this project."""
        from .request_list import PermissionRequestList

        return PermissionRequestList(self._requester)


class AsyncPermissionRequestNamespace(AsyncBound):
    """`client.opencode.permission.request`"""

    @cached_property
    def list(self) -> AsyncPermissionRequestList:
        """List the open approvals of all sessions in this project."""
        from .request_list import AsyncPermissionRequestList

        return AsyncPermissionRequestList(self._requester)


class PermissionSavedNamespace(Bound):
    """`client.opencode.permission.saved`"""

    @cached_property
    def list(self) -> PermissionSavedList:
        """List the approvals that were saved with `always`."""
        from .saved_list import PermissionSavedList

        return PermissionSavedList(self._requester)

    @cached_property
    def remove(self) -> PermissionSavedRemove:
        """Forget a saved approval."""
        from .saved_remove import PermissionSavedRemove

        return PermissionSavedRemove(self._requester)

    @cached_property
    def update(self) -> PermissionSavedUpdate:
        """Change a saved approval."""
        from .saved_update import PermissionSavedUpdate

        return PermissionSavedUpdate(self._requester)


class AsyncPermissionSavedNamespace(AsyncBound):
    """`client.opencode.permission.saved`"""

    @cached_property
    def list(self) -> AsyncPermissionSavedList:
        """List the approvals that were saved with `always`."""
        from .saved_list import AsyncPermissionSavedList

        return AsyncPermissionSavedList(self._requester)

    @cached_property
    def remove(self) -> AsyncPermissionSavedRemove:
        """Forget a saved approval."""
        from .saved_remove import AsyncPermissionSavedRemove

        return AsyncPermissionSavedRemove(self._requester)

    @cached_property
    def update(self) -> AsyncPermissionSavedUpdate:
        """Change a saved approval."""
        from .saved_update import AsyncPermissionSavedUpdate

        return AsyncPermissionSavedUpdate(self._requester)
