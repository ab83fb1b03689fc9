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
        """GET /api/pty/{ptyID}/connect"""
        return PtyConnectNamespace(self._requester)

    @cached_property
    def create(self) -> PtyCreate:
        """POST /api/pty"""
        from .create import PtyCreate

        return PtyCreate(self._requester)

    @cached_property
    def get(self) -> PtyGet:
        """GET /api/pty/{ptyID}"""
        from .get import PtyGet

        return PtyGet(self._requester)

    @cached_property
    def list(self) -> PtyList:
        """GET /api/pty"""
        from .list_ import PtyList

        return PtyList(self._requester)

    @cached_property
    def remove(self) -> PtyRemove:
        """DELETE /api/pty/{ptyID}"""
        from .remove import PtyRemove

        return PtyRemove(self._requester)

    @cached_property
    def update(self) -> PtyUpdate:
        """PUT /api/pty/{ptyID}"""
        from .update import PtyUpdate

        return PtyUpdate(self._requester)


class AsyncPtyNamespace(AsyncBound):
    """`client.opencode.pty`"""

    @cached_property
    def connect(self) -> AsyncPtyConnectNamespace:
        """GET /api/pty/{ptyID}/connect"""
        return AsyncPtyConnectNamespace(self._requester)

    @cached_property
    def create(self) -> AsyncPtyCreate:
        """POST /api/pty"""
        from .create import AsyncPtyCreate

        return AsyncPtyCreate(self._requester)

    @cached_property
    def get(self) -> AsyncPtyGet:
        """GET /api/pty/{ptyID}"""
        from .get import AsyncPtyGet

        return AsyncPtyGet(self._requester)

    @cached_property
    def list(self) -> AsyncPtyList:
        """GET /api/pty"""
        from .list_ import AsyncPtyList

        return AsyncPtyList(self._requester)

    @cached_property
    def remove(self) -> AsyncPtyRemove:
        """DELETE /api/pty/{ptyID}"""
        from .remove import AsyncPtyRemove

        return AsyncPtyRemove(self._requester)

    @cached_property
    def update(self) -> AsyncPtyUpdate:
        """PUT /api/pty/{ptyID}"""
        from .update import AsyncPtyUpdate

        return AsyncPtyUpdate(self._requester)


class PtyConnectNamespace(PtyConnect):
    """GET /api/pty/{ptyID}/connect"""

    @cached_property
    def token(self) -> PtyConnectToken:
        """POST /api/pty/{ptyID}/connect-token"""
        from .connect_token import PtyConnectToken

        return PtyConnectToken(self._requester)


class AsyncPtyConnectNamespace(AsyncPtyConnect):
    """GET /api/pty/{ptyID}/connect"""

    @cached_property
    def token(self) -> AsyncPtyConnectToken:
        """POST /api/pty/{ptyID}/connect-token"""
        from .connect_token import AsyncPtyConnectToken

        return AsyncPtyConnectToken(self._requester)
