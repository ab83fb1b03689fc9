"""`client.opencode.config`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .get import AsyncConfigGet, ConfigGet
    from .shells import AsyncConfigShells, ConfigShells


class ConfigNamespace(Bound):
    """`client.opencode.config`"""

    @cached_property
    def get(self) -> ConfigGet:
        """GET /api/config"""
        from .get import ConfigGet

        return ConfigGet(self._requester)

    @cached_property
    def shells(self) -> ConfigShells:
        """GET /api/config/shell"""
        from .shells import ConfigShells

        return ConfigShells(self._requester)


class AsyncConfigNamespace(AsyncBound):
    """`client.opencode.config`"""

    @cached_property
    def get(self) -> AsyncConfigGet:
        """GET /api/config"""
        from .get import AsyncConfigGet

        return AsyncConfigGet(self._requester)

    @cached_property
    def shells(self) -> AsyncConfigShells:
        """GET /api/config/shell"""
        from .shells import AsyncConfigShells

        return AsyncConfigShells(self._requester)
