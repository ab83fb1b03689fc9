"""`client.opencode.shell`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .create import AsyncShellCreate, ShellCreate
    from .get import AsyncShellGet, ShellGet
    from .list_ import AsyncShellList, ShellList
    from .output import AsyncShellOutput, ShellOutput
    from .remove import AsyncShellRemove, ShellRemove


class ShellNamespace(Bound):
    """`client.opencode.shell`"""

    @cached_property
    def create(self) -> ShellCreate:
        """POST /api/shell"""
        from .create import ShellCreate

        return ShellCreate(self._requester)

    @cached_property
    def get(self) -> ShellGet:
        """GET /api/shell/{id}"""
        from .get import ShellGet

        return ShellGet(self._requester)

    @cached_property
    def list(self) -> ShellList:
        """GET /api/shell"""
        from .list_ import ShellList

        return ShellList(self._requester)

    @cached_property
    def output(self) -> ShellOutput:
        """GET /api/shell/{id}/output"""
        from .output import ShellOutput

        return ShellOutput(self._requester)

    @cached_property
    def remove(self) -> ShellRemove:
        """DELETE /api/shell/{id}"""
        from .remove import ShellRemove

        return ShellRemove(self._requester)


class AsyncShellNamespace(AsyncBound):
    """`client.opencode.shell`"""

    @cached_property
    def create(self) -> AsyncShellCreate:
        """POST /api/shell"""
        from .create import AsyncShellCreate

        return AsyncShellCreate(self._requester)

    @cached_property
    def get(self) -> AsyncShellGet:
        """GET /api/shell/{id}"""
        from .get import AsyncShellGet

        return AsyncShellGet(self._requester)

    @cached_property
    def list(self) -> AsyncShellList:
        """GET /api/shell"""
        from .list_ import AsyncShellList

        return AsyncShellList(self._requester)

    @cached_property
    def output(self) -> AsyncShellOutput:
        """GET /api/shell/{id}/output"""
        from .output import AsyncShellOutput

        return AsyncShellOutput(self._requester)

    @cached_property
    def remove(self) -> AsyncShellRemove:
        """DELETE /api/shell/{id}"""
        from .remove import AsyncShellRemove

        return AsyncShellRemove(self._requester)
