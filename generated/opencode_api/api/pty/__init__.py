"""`client.opencode.pty`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

from .connect import AsyncPtyConnect, PtyConnect

if TYPE_CHECKING:
    from .connect_token import AsyncPtyConnectToken, PtyConnectToken
    from .create import AsyncPtyCreate, PtyCreate
    from .get import AsyncPtyGet, PtyGet
    from .list_ import AsyncPtyList, PtyList
    from .remove import AsyncPtyRemove, PtyRemove
    from .update import AsyncPtyUpdate, PtyUpdate


class PtyNamespace(Bound):
    """`client.opencode.pty`"""

    @cached_property
    def connect(self) -> PtyConnectNamespace:
        """Give the address of a terminal's input and output."""
        return PtyConnectNamespace(self._requester)

    @cached_property
    def create(self) -> PtyCreate:
        """Start a program in a new terminal."""
        from .create import PtyCreate

        return PtyCreate(self._requester)

    @cached_property
    def get(self) -> PtyGet:
        """Read the state of a terminal."""
        from .get import PtyGet

        return PtyGet(self._requester)

    @cached_property
    def list(self) -> PtyList:
        """List this project's terminals."""
        from .list_ import PtyList

        return PtyList(self._requester)

    @cached_property
    def remove(self) -> PtyRemove:
        """End a terminal and its program."""
        from .remove import PtyRemove

        return PtyRemove(self._requester)

    @cached_property
    def update(self) -> PtyUpdate:
        """Change the title or size of a terminal."""
        from .update import PtyUpdate

        return PtyUpdate(self._requester)


class AsyncPtyNamespace(AsyncBound):
    """`client.opencode.pty`"""

    @cached_property
    def connect(self) -> AsyncPtyConnectNamespace:
        """Give the address of a terminal's input and output."""
        return AsyncPtyConnectNamespace(self._requester)

    @cached_property
    def create(self) -> AsyncPtyCreate:
        """Start a program in a new terminal."""
        from .create import AsyncPtyCreate

        return AsyncPtyCreate(self._requester)

    @cached_property
    def get(self) -> AsyncPtyGet:
        """Read the state of a terminal."""
        from .get import AsyncPtyGet

        return AsyncPtyGet(self._requester)

    @cached_property
    def list(self) -> AsyncPtyList:
        """List this project's terminals."""
        from .list_ import AsyncPtyList

        return AsyncPtyList(self._requester)

    @cached_property
    def remove(self) -> AsyncPtyRemove:
        """End a terminal and its program."""
        from .remove import AsyncPtyRemove

        return AsyncPtyRemove(self._requester)

    @cached_property
    def update(self) -> AsyncPtyUpdate:
        """Change the title or size of a terminal."""
        from .update import AsyncPtyUpdate

        return AsyncPtyUpdate(self._requester)


class PtyConnectNamespace(PtyConnect):
    """Give the address of a terminal's input and output."""

    @cached_property
    def token(self) -> PtyConnectToken:
        """Get a ticket for the WebSocket of a terminal."""
        from .connect_token import PtyConnectToken

        return PtyConnectToken(self._requester)


class AsyncPtyConnectNamespace(AsyncPtyConnect):
    """Give the address of a terminal's input and output."""

    @cached_property
    def token(self) -> AsyncPtyConnectToken:
        """Get a ticket for the WebSocket of a terminal."""
        from .connect_token import AsyncPtyConnectToken

        return AsyncPtyConnectToken(self._requester)
