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
        """Give control of a desktop back to the agent."""
        from .return_ import ComputerReturn

        return ComputerReturn(self._requester)

    @cached_property
    def status(self) -> ComputerStatus:
        """Show whether the agent or the user controls a desktop."""
        from .status import ComputerStatus

        return ComputerStatus(self._requester)

    @cached_property
    def takeover(self) -> ComputerTakeover:
        """Take control of a desktop from the agent, leaving it open."""
        from .takeover import ComputerTakeover

        return ComputerTakeover(self._requester)


class AsyncComputerNamespace(AsyncBound):
    """`client.computer`"""

    @cached_property
    def return_(self) -> AsyncComputerReturn:
        """Give control of a desktop back to the agent."""
        from .return_ import AsyncComputerReturn

        return AsyncComputerReturn(self._requester)

    @cached_property
    def status(self) -> AsyncComputerStatus:
        """Show whether the agent or the user controls a desktop."""
        from .status import AsyncComputerStatus

        return AsyncComputerStatus(self._requester)

    @cached_property
    def takeover(self) -> AsyncComputerTakeover:
        """Take control of a desktop from the agent, leaving it open."""
        from .takeover import AsyncComputerTakeover

        return AsyncComputerTakeover(self._requester)
