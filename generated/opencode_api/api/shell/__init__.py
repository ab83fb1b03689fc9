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
        """Start a command in the background."""
        from .create import ShellCreate

        return ShellCreate(self._requester)

    @cached_property
    def get(self) -> ShellGet:
        """Read the state of a command."""
        from .get import ShellGet

        return ShellGet(self._requester)

    @cached_property
    def list(self) -> ShellList:
        """List the commands that are running in this project."""
        from .list_ import ShellList

        return ShellList(self._requester)

    @cached_property
    def output(self) -> ShellOutput:
        """Read a command's output from a position."""
        from .output import ShellOutput

        return ShellOutput(self._requester)

    @cached_property
    def remove(self) -> ShellRemove:
        """End a command, and drop its output."""
        from .remove import ShellRemove

        return ShellRemove(self._requester)


class AsyncShellNamespace(AsyncBound):
    """`client.opencode.shell`"""

    @cached_property
    def create(self) -> AsyncShellCreate:
        """Start a command in the background."""
        from .create import AsyncShellCreate

        return AsyncShellCreate(self._requester)

    @cached_property
    def get(self) -> AsyncShellGet:
        """Read the state of a command."""
        from .get import AsyncShellGet

        return AsyncShellGet(self._requester)

    @cached_property
    def list(self) -> AsyncShellList:
        """List the commands that are running in this project."""
        from .list_ import AsyncShellList

        return AsyncShellList(self._requester)

    @cached_property
    def output(self) -> AsyncShellOutput:
        """Read a command's output from a position."""
        from .output import AsyncShellOutput

        return AsyncShellOutput(self._requester)

    @cached_property
    def remove(self) -> AsyncShellRemove:
        """End a command, and drop its output."""
        from .remove import AsyncShellRemove

        return AsyncShellRemove(self._requester)
