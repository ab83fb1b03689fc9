"""`client.quicknote`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .create import AsyncQuicknoteCreate, QuicknoteCreate


class QuicknoteNamespace(Bound):
    """`client.quicknote`"""

    @cached_property
    def create(self) -> QuicknoteCreate:
        """Save a piece of text as a note."""
        from .create import QuicknoteCreate

        return QuicknoteCreate(self._requester)


class AsyncQuicknoteNamespace(AsyncBound):
    """`client.quicknote`"""

    @cached_property
    def create(self) -> AsyncQuicknoteCreate:
        """Save a piece of text as a note."""
        from .create import AsyncQuicknoteCreate

        return AsyncQuicknoteCreate(self._requester)
