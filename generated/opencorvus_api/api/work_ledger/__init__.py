"""`client.work_ledger`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .events import AsyncWorkLedgerEvents, WorkLedgerEvents
    from .list_ import AsyncWorkLedgerList, WorkLedgerList
    from .list_archived import AsyncWorkLedgerListArchived, WorkLedgerListArchived
    from .set_item_pinned import AsyncWorkLedgerSetItemPinned, WorkLedgerSetItemPinned
    from .set_project_pinned import AsyncWorkLedgerSetProjectPinned, WorkLedgerSetProjectPinned


class WorkLedgerNamespace(Bound):
    """`client.work_ledger`"""

    @cached_property
    def events(self) -> WorkLedgerEvents:
        """Stream hints that the list of work or the mailbox has changed."""
        from .events import WorkLedgerEvents

        return WorkLedgerEvents(self._requester)

    @cached_property
    def list(self) -> WorkLedgerList:
        """Fetch a page of missions and conversations from all projects."""
        from .list_ import WorkLedgerList

        return WorkLedgerList(self._requester)

    @cached_property
    def list_archived(self) -> WorkLedgerListArchived:
        """Fetch a page of archived missions, tasks and conversations."""
        from .list_archived import WorkLedgerListArchived

        return WorkLedgerListArchived(self._requester)

    @cached_property
    def set_item_pinned(self) -> WorkLedgerSetItemPinned:
        """Keep a mission, task or chat at the top of the work list, or stop doing so."""
        from .set_item_pinned import WorkLedgerSetItemPinned

        return WorkLedgerSetItemPinned(self._requester)

    @cached_property
    def set_project_pinned(self) -> WorkLedgerSetProjectPinned:
        """Keep a project at the top of the work list, or stop doing so."""
        from .set_project_pinned import WorkLedgerSetProjectPinned

        return WorkLedgerSetProjectPinned(self._requester)


class AsyncWorkLedgerNamespace(AsyncBound):
    """`client.work_ledger`"""

    @cached_property
    def events(self) -> AsyncWorkLedgerEvents:
        """Stream hints that the list of work or the mailbox has changed."""
        from .events import AsyncWorkLedgerEvents

        return AsyncWorkLedgerEvents(self._requester)

    @cached_property
    def list(self) -> AsyncWorkLedgerList:
        """Fetch a page of missions and conversations from all projects."""
        from .list_ import AsyncWorkLedgerList

        return AsyncWorkLedgerList(self._requester)

    @cached_property
    def list_archived(self) -> AsyncWorkLedgerListArchived:
        """Fetch a page of archived missions, tasks and conversations."""
        from .list_archived import AsyncWorkLedgerListArchived

        return AsyncWorkLedgerListArchived(self._requester)

    @cached_property
    def set_item_pinned(self) -> AsyncWorkLedgerSetItemPinned:
        """Keep a mission, task or chat at the top of the work list, or stop doing so."""
        from .set_item_pinned import AsyncWorkLedgerSetItemPinned

        return AsyncWorkLedgerSetItemPinned(self._requester)

    @cached_property
    def set_project_pinned(self) -> AsyncWorkLedgerSetProjectPinned:
        """Keep a project at the top of the work list, or stop doing so."""
        from .set_project_pinned import AsyncWorkLedgerSetProjectPinned

        return AsyncWorkLedgerSetProjectPinned(self._requester)
