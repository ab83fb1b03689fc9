"""`client.part`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .delete import AsyncPartDelete, PartDelete
    from .update import AsyncPartUpdate, PartUpdate


class PartNamespace(Bound):
    """`client.part`"""

    @cached_property
    def delete(self) -> PartDelete:
        """Erase one part of a stored message; OpenCorvus 0.0.49 refuses with a 500."""
        from .delete import PartDelete

        return PartDelete(self._requester)

    @cached_property
    def update(self) -> PartUpdate:
        """Overwrite one part of a stored message."""
        from .update import PartUpdate

        return PartUpdate(self._requester)


class AsyncPartNamespace(AsyncBound):
    """`client.part`"""

    @cached_property
    def delete(self) -> AsyncPartDelete:
        """Erase one part of a stored message; OpenCorvus 0.0.49 refuses with a 500."""
        from .delete import AsyncPartDelete

        return AsyncPartDelete(self._requester)

    @cached_property
    def update(self) -> AsyncPartUpdate:
        """Overwrite one part of a stored message."""
        from .update import AsyncPartUpdate

        return AsyncPartUpdate(self._requester)
