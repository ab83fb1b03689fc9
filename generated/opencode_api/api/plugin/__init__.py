"""`client.opencode.plugin`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .check import AsyncPluginCheck, PluginCheck
    from .gui import AsyncPluginGui, PluginGui
    from .list_ import AsyncPluginList, PluginList
    from .update import AsyncPluginUpdate, PluginUpdate


class PluginNamespace(Bound):
    """`client.opencode.plugin`"""

    @cached_property
    def check(self) -> PluginCheck:
        """Look for newer releases of the installed plugins."""
        from .check import PluginCheck

        return PluginCheck(self._requester)

    @cached_property
    def gui(self) -> PluginGui:
        """Read the code that a plugin adds to the graphical app."""
        from .gui import PluginGui

        return PluginGui(self._requester)

    @cached_property
    def list(self) -> PluginList:
        """List the plugins, and whether each has loaded."""
        from .list_ import PluginList

        return PluginList(self._requester)

    @cached_property
    def update(self) -> PluginUpdate:
        """Install newer releases of plugins."""
        from .update import PluginUpdate

        return PluginUpdate(self._requester)


class AsyncPluginNamespace(AsyncBound):
    """`client.opencode.plugin`"""

    @cached_property
    def check(self) -> AsyncPluginCheck:
        """Look for newer releases of the installed plugins."""
        from .check import AsyncPluginCheck

        return AsyncPluginCheck(self._requester)

    @cached_property
    def gui(self) -> AsyncPluginGui:
        """Read the code that a plugin adds to the graphical app."""
        from .gui import AsyncPluginGui

        return AsyncPluginGui(self._requester)

    @cached_property
    def list(self) -> AsyncPluginList:
        """List the plugins, and whether each has loaded."""
        from .list_ import AsyncPluginList

        return AsyncPluginList(self._requester)

    @cached_property
    def update(self) -> AsyncPluginUpdate:
        """Install newer releases of plugins."""
        from .update import AsyncPluginUpdate

        return AsyncPluginUpdate(self._requester)
