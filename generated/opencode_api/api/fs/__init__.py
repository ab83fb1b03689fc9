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
        """GET /api/fs/find"""
        from .find import FsFind

        return FsFind(self._requester)

    @cached_property
    def list(self) -> FsList:
        """GET /api/fs/list"""
        from .list_ import FsList

        return FsList(self._requester)

    @cached_property
    def read(self) -> FsRead:
        """GET /api/fs/read/{path}"""
        from .read import FsRead

        return FsRead(self._requester)


class AsyncFsNamespace(AsyncBound):
    """`client.opencode.fs`"""

    @cached_property
    def find(self) -> AsyncFsFind:
        """GET /api/fs/find"""
        from .find import AsyncFsFind

        return AsyncFsFind(self._requester)

    @cached_property
    def list(self) -> AsyncFsList:
        """GET /api/fs/list"""
        from .list_ import AsyncFsList

        return AsyncFsList(self._requester)

    @cached_property
    def read(self) -> AsyncFsRead:
        """GET /api/fs/read/{path}"""
        from .read import AsyncFsRead

        return AsyncFsRead(self._requester)
