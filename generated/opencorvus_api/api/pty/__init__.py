"""`client.pty`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .create import AsyncPtyCreate, PtyCreate
    from .get import AsyncPtyGet, PtyGet
    from .input_ import AsyncPtyInput, PtyInput
    from .list_ import AsyncPtyList, PtyList
    from .output import AsyncPtyOutput, PtyOutput
    from .remove import AsyncPtyRemove, PtyRemove
    from .update import AsyncPtyUpdate, PtyUpdate


class PtyNamespace(Bound):
    """`client.pty`"""

    @cached_property
    def create(self) -> PtyCreate:
        """Start a shell on the server; this has crashed OpenCorvus 0.0.49 on Linux."""
        from .create import PtyCreate

        return PtyCreate(self._requester)

    @cached_property
    def get(self) -> PtyGet:
        """Look up one terminal's process and state."""
        from .get import PtyGet

        return PtyGet(self._requester)

    @cached_property
    def input(self) -> PtyInput:
        """Type text into a terminal."""
        from .input_ import PtyInput

        return PtyInput(self._requester)

    @cached_property
    def list(self) -> PtyList:
        """Show the project's open terminals."""
        from .list_ import PtyList

        return PtyList(self._requester)

    @cached_property
    def output(self) -> PtyOutput:
        """Stream what a terminal prints; a cursor of -1 skips what came before."""
        from .output import PtyOutput

        return PtyOutput(self._requester)

    @cached_property
    def remove(self) -> PtyRemove:
        """Close a terminal and end its process."""
        from .remove import PtyRemove

        return PtyRemove(self._requester)

    @cached_property
    def update(self) -> PtyUpdate:
        """Resize or rename a terminal."""
        from .update import PtyUpdate

        return PtyUpdate(self._requester)


class AsyncPtyNamespace(AsyncBound):
    """`client.pty`"""

    @cached_property
    def create(self) -> AsyncPtyCreate:
        """Start a shell on the server; this has crashed OpenCorvus 0.0.49 on Linux."""
        from .create import AsyncPtyCreate

        return AsyncPtyCreate(self._requester)

    @cached_property
    def get(self) -> AsyncPtyGet:
        """Look up one terminal's process and state."""
        from .get import AsyncPtyGet

        return AsyncPtyGet(self._requester)

    @cached_property
    def input(self) -> AsyncPtyInput:
        """Type text into a terminal."""
        from .input_ import AsyncPtyInput

        return AsyncPtyInput(self._requester)

    @cached_property
    def list(self) -> AsyncPtyList:
        """Show the project's open terminals."""
        from .list_ import AsyncPtyList

        return AsyncPtyList(self._requester)

    @cached_property
    def output(self) -> AsyncPtyOutput:
        """Stream what a terminal prints; a cursor of -1 skips what came before."""
        from .output import AsyncPtyOutput

        return AsyncPtyOutput(self._requester)

    @cached_property
    def remove(self) -> AsyncPtyRemove:
        """Close a terminal and end its process."""
        from .remove import AsyncPtyRemove

        return AsyncPtyRemove(self._requester)

    @cached_property
    def update(self) -> AsyncPtyUpdate:
        """Resize or rename a terminal."""
        from .update import AsyncPtyUpdate

        return AsyncPtyUpdate(self._requester)
