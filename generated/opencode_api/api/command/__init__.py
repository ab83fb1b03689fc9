"""`client.opencode.command`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .list_ import AsyncCommandList, CommandList


class CommandNamespace(Bound):
    """`client.opencode.command`"""

    @cached_property
    def list(self) -> CommandList:
        """List the slash commands of this project."""
        from .list_ import CommandList

        return CommandList(self._requester)


class AsyncCommandNamespace(AsyncBound):
    """`client.opencode.command`"""

    @cached_property
    def list(self) -> AsyncCommandList:
        """List the slash commands of this project."""
        from .list_ import AsyncCommandList

        return AsyncCommandList(self._requester)
