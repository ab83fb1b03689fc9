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
        """POST /pty"""
        from .create import PtyCreate

        return PtyCreate(self._requester)

    @cached_property
    def get(self) -> PtyGet:
        """GET /pty/{ptyID}"""
        from .get import PtyGet

        return PtyGet(self._requester)

    @cached_property
    def input(self) -> PtyInput:
        """POST /pty/{ptyID}/input"""
        from .input_ import PtyInput

        return PtyInput(self._requester)

    @cached_property
    def list(self) -> PtyList:
        """GET /pty"""
        from .list_ import PtyList

        return PtyList(self._requester)

    @cached_property
    def output(self) -> PtyOutput:
        """GET /pty/{ptyID}/output"""
        from .output import PtyOutput

        return PtyOutput(self._requester)

    @cached_property
    def remove(self) -> PtyRemove:
        """DELETE /pty/{ptyID}"""
        from .remove import PtyRemove

        return PtyRemove(self._requester)

    @cached_property
    def update(self) -> PtyUpdate:
        """PUT /pty/{ptyID}"""
        from .update import PtyUpdate

        return PtyUpdate(self._requester)


class AsyncPtyNamespace(AsyncBound):
    """`client.pty`"""

    @cached_property
    def create(self) -> AsyncPtyCreate:
        """POST /pty"""
        from .create import AsyncPtyCreate

        return AsyncPtyCreate(self._requester)

    @cached_property
    def get(self) -> AsyncPtyGet:
        """GET /pty/{ptyID}"""
        from .get import AsyncPtyGet

        return AsyncPtyGet(self._requester)

    @cached_property
    def input(self) -> AsyncPtyInput:
        """POST /pty/{ptyID}/input"""
        from .input_ import AsyncPtyInput

        return AsyncPtyInput(self._requester)

    @cached_property
    def list(self) -> AsyncPtyList:
        """GET /pty"""
        from .list_ import AsyncPtyList

        return AsyncPtyList(self._requester)

    @cached_property
    def output(self) -> AsyncPtyOutput:
        """GET /pty/{ptyID}/output"""
        from .output import AsyncPtyOutput

        return AsyncPtyOutput(self._requester)

    @cached_property
    def remove(self) -> AsyncPtyRemove:
        """DELETE /pty/{ptyID}"""
        from .remove import AsyncPtyRemove

        return AsyncPtyRemove(self._requester)

    @cached_property
    def update(self) -> AsyncPtyUpdate:
        """PUT /pty/{ptyID}"""
        from .update import AsyncPtyUpdate

        return AsyncPtyUpdate(self._requester)
