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
        """GET /work-ledger/events"""
        from .events import WorkLedgerEvents

        return WorkLedgerEvents(self._requester)

    @cached_property
    def list(self) -> WorkLedgerList:
        """GET /work-ledger"""
        from .list_ import WorkLedgerList

        return WorkLedgerList(self._requester)

    @cached_property
    def list_archived(self) -> WorkLedgerListArchived:
        """GET /work-ledger/archive"""
        from .list_archived import WorkLedgerListArchived

        return WorkLedgerListArchived(self._requester)

    @cached_property
    def set_item_pinned(self) -> WorkLedgerSetItemPinned:
        """PATCH /work-ledger/item/{kind}/{itemID}/pin"""
        from .set_item_pinned import WorkLedgerSetItemPinned

        return WorkLedgerSetItemPinned(self._requester)

    @cached_property
    def set_project_pinned(self) -> WorkLedgerSetProjectPinned:
        """PATCH /work-ledger/project/{projectID}/pin"""
        from .set_project_pinned import WorkLedgerSetProjectPinned

        return WorkLedgerSetProjectPinned(self._requester)


class AsyncWorkLedgerNamespace(AsyncBound):
    """`client.work_ledger`"""

    @cached_property
    def events(self) -> AsyncWorkLedgerEvents:
        """GET /work-ledger/events"""
        from .events import AsyncWorkLedgerEvents

        return AsyncWorkLedgerEvents(self._requester)

    @cached_property
    def list(self) -> AsyncWorkLedgerList:
        """GET /work-ledger"""
        from .list_ import AsyncWorkLedgerList

        return AsyncWorkLedgerList(self._requester)

    @cached_property
    def list_archived(self) -> AsyncWorkLedgerListArchived:
        """GET /work-ledger/archive"""
        from .list_archived import AsyncWorkLedgerListArchived

        return AsyncWorkLedgerListArchived(self._requester)

    @cached_property
    def set_item_pinned(self) -> AsyncWorkLedgerSetItemPinned:
        """PATCH /work-ledger/item/{kind}/{itemID}/pin"""
        from .set_item_pinned import AsyncWorkLedgerSetItemPinned

        return AsyncWorkLedgerSetItemPinned(self._requester)

    @cached_property
    def set_project_pinned(self) -> AsyncWorkLedgerSetProjectPinned:
        """PATCH /work-ledger/project/{projectID}/pin"""
        from .set_project_pinned import AsyncWorkLedgerSetProjectPinned

        return AsyncWorkLedgerSetProjectPinned(self._requester)
