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
        """List the settings that apply to this project, source by source."""
        from .get import ConfigGet

        return ConfigGet(self._requester)

    @cached_property
    def shells(self) -> ConfigShells:
        """List the shells that the server's machine has."""
        from .shells import ConfigShells

        return ConfigShells(self._requester)


class AsyncConfigNamespace(AsyncBound):
    """`client.opencode.config`"""

    @cached_property
    def get(self) -> AsyncConfigGet:
        """List the settings that apply to this project, source by source."""
        from .get import AsyncConfigGet

        return AsyncConfigGet(self._requester)

    @cached_property
    def shells(self) -> AsyncConfigShells:
        """List the shells that the server's machine has."""
        from .shells import AsyncConfigShells

        return AsyncConfigShells(self._requester)
