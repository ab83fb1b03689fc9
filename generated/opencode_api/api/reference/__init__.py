"""`client.opencode.reference`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .list_ import AsyncReferenceList, ReferenceList


class ReferenceNamespace(Bound):
    """`client.opencode.reference`"""

    @cached_property
    def list(self) -> ReferenceList:
        """List the other folders and repositories that this project refers to."""
        from .list_ import ReferenceList

        return ReferenceList(self._requester)


class AsyncReferenceNamespace(AsyncBound):
    """`client.opencode.reference`"""

    @cached_property
    def list(self) -> AsyncReferenceList:
        """List the other folders and repositories that this project refers to."""
        from .list_ import AsyncReferenceList

        return AsyncReferenceList(self._requester)
