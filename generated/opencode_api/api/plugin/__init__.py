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
        """POST /api/plugin/check"""
        from .check import PluginCheck

        return PluginCheck(self._requester)

    @cached_property
    def gui(self) -> PluginGui:
        """GET /api/plugin/gui"""
        from .gui import PluginGui

        return PluginGui(self._requester)

    @cached_property
    def list(self) -> PluginList:
        """GET /api/plugin"""
        from .list_ import PluginList

        return PluginList(self._requester)

    @cached_property
    def update(self) -> PluginUpdate:
        """POST /api/plugin/update"""
        from .update import PluginUpdate

        return PluginUpdate(self._requester)


class AsyncPluginNamespace(AsyncBound):
    """`client.opencode.plugin`"""

    @cached_property
    def check(self) -> AsyncPluginCheck:
        """POST /api/plugin/check"""
        from .check import AsyncPluginCheck

        return AsyncPluginCheck(self._requester)

    @cached_property
    def gui(self) -> AsyncPluginGui:
        """GET /api/plugin/gui"""
        from .gui import AsyncPluginGui

        return AsyncPluginGui(self._requester)

    @cached_property
    def list(self) -> AsyncPluginList:
        """GET /api/plugin"""
        from .list_ import AsyncPluginList

        return AsyncPluginList(self._requester)

    @cached_property
    def update(self) -> AsyncPluginUpdate:
        """POST /api/plugin/update"""
        from .update import AsyncPluginUpdate

        return AsyncPluginUpdate(self._requester)
