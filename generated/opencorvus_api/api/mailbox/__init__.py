"""`client.mailbox`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .acknowledge import AsyncMailboxAcknowledge, MailboxAcknowledge
    from .delete import AsyncMailboxDelete, MailboxDelete
    from .delete_many import AsyncMailboxDeleteMany, MailboxDeleteMany
    from .list_ import AsyncMailboxList, MailboxList
    from .read_all import AsyncMailboxReadAll, MailboxReadAll


class MailboxNamespace(Bound):
    """`client.mailbox`"""

    @cached_property
    def acknowledge(self) -> MailboxAcknowledge:
        """Mark a notification as read, archived or restored."""
        from .acknowledge import MailboxAcknowledge

        return MailboxAcknowledge(self._requester)

    @cached_property
    def delete(self) -> MailboxDelete:
        """Remove a notification for good; its task is untouched."""
        from .delete import MailboxDelete

        return MailboxDelete(self._requester)

    @cached_property
    def delete_many(self) -> MailboxDeleteMany:
        """Remove several notifications for good; their tasks are untouched."""
        from .delete_many import MailboxDeleteMany

        return MailboxDeleteMany(self._requester)

    @cached_property
    def list(self) -> MailboxList:
        """Fetch a page of notifications from all projects."""
        from .list_ import MailboxList

        return MailboxList(self._requester)

    @cached_property
    def read_all(self) -> MailboxReadAll:
        """Mark every notification as read, in all projects."""
        from .read_all import MailboxReadAll

        return MailboxReadAll(self._requester)


class AsyncMailboxNamespace(AsyncBound):
    """`client.mailbox`"""

    @cached_property
    def acknowledge(self) -> AsyncMailboxAcknowledge:
        """Mark a notification as read, archived or restored."""
        from .acknowledge import AsyncMailboxAcknowledge

        return AsyncMailboxAcknowledge(self._requester)

    @cached_property
    def delete(self) -> AsyncMailboxDelete:
        """Remove a notification for good; its task is untouched."""
        from .delete import AsyncMailboxDelete

        return AsyncMailboxDelete(self._requester)

    @cached_property
    def delete_many(self) -> AsyncMailboxDeleteMany:
        """Remove several notifications for good; their tasks are untouched."""
        from .delete_many import AsyncMailboxDeleteMany

        return AsyncMailboxDeleteMany(self._requester)

    @cached_property
    def list(self) -> AsyncMailboxList:
        """Fetch a page of notifications from all projects."""
        from .list_ import AsyncMailboxList

        return AsyncMailboxList(self._requester)

    @cached_property
    def read_all(self) -> AsyncMailboxReadAll:
        """Mark every notification as read, in all projects."""
        from .read_all import AsyncMailboxReadAll

        return AsyncMailboxReadAll(self._requester)
