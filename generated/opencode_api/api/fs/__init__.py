"""`client.opencode.fs`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .find import AsyncFsFind, FsFind
    from .list_ import AsyncFsList, FsList
    from .read import AsyncFsRead, FsRead


class FsNamespace(Bound):
    """`client.opencode.fs`"""

    @cached_property
    def find(self) -> FsFind:
        """Find the project's files and folders by name."""
        from .find import FsFind

        return FsFind(self._requester)

    @cached_property
    def list(self) -> FsList:
        """List what a folder holds."""
        from .list_ import FsList

        return FsList(self._requester)

    @cached_property
    def read(self) -> FsRead:
        """Download the exact bytes of a file in the project."""
        from .read import FsRead

        return FsRead(self._requester)


class AsyncFsNamespace(AsyncBound):
    """`client.opencode.fs`"""

    @cached_property
    def find(self) -> AsyncFsFind:
        """Find the project's files and folders by name."""
        from .find import AsyncFsFind

        return AsyncFsFind(self._requester)

    @cached_property
    def list(self) -> AsyncFsList:
        """List what a folder holds."""
        from .list_ import AsyncFsList

        return AsyncFsList(self._requester)

    @cached_property
    def read(self) -> AsyncFsRead:
        """Download the exact bytes of a file in the project."""
        from .read import AsyncFsRead

        return AsyncFsRead(self._requester)
