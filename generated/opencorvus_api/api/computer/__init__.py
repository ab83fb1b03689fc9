"""`client.computer`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ...runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .return_ import AsyncComputerReturn, ComputerReturn
    from .status import AsyncComputerStatus, ComputerStatus
    from .takeover import AsyncComputerTakeover, ComputerTakeover


class ComputerNamespace(Bound):
    """`client.computer`"""

    @cached_property
    def return_(self) -> ComputerReturn:
        """POST /computer/return"""
        from .return_ import ComputerReturn

        return ComputerReturn(self._requester)

    @cached_property
    def status(self) -> ComputerStatus:
        """POST /computer/status"""
        from .status import ComputerStatus

        return ComputerStatus(self._requester)

    @cached_property
    def takeover(self) -> ComputerTakeover:
        """POST /computer/takeover"""
        from .takeover import ComputerTakeover

        return ComputerTakeover(self._requester)


class AsyncComputerNamespace(AsyncBound):
    """`client.computer`"""

    @cached_property
    def return_(self) -> AsyncComputerReturn:
        """POST /computer/return"""
        from .return_ import AsyncComputerReturn

        return AsyncComputerReturn(self._requester)

    @cached_property
    def status(self) -> AsyncComputerStatus:
        """POST /computer/status"""
        from .status import AsyncComputerStatus

        return AsyncComputerStatus(self._requester)

    @cached_property
    def takeover(self) -> AsyncComputerTakeover:
        """POST /computer/takeover"""
        from .takeover import AsyncComputerTakeover

        return AsyncComputerTakeover(self._requester)
