"""`client.opencode.location`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .get import AsyncLocationGet, LocationGet
    from .reload import AsyncLocationReload, LocationReload


class LocationNamespace(Bound):
    """`client.opencode.location`"""

    @cached_property
    def get(self) -> LocationGet:
        """Read which folder and project a directory stands for."""
        from .get import LocationGet

        return LocationGet(self._requester)

    @cached_property
    def reload(self) -> LocationReload:
        """Load the settings of all open project folders again."""
        from .reload import LocationReload

        return LocationReload(self._requester)


class AsyncLocationNamespace(AsyncBound):
    """`client.opencode.location`"""

    @cached_property
    def get(self) -> AsyncLocationGet:
        """Read which folder and project a directory stands for."""
        from .get import AsyncLocationGet

        return AsyncLocationGet(self._requester)

    @cached_property
    def reload(self) -> AsyncLocationReload:
        """Load the settings of all open project folders again."""
        from .reload import AsyncLocationReload

        return AsyncLocationReload(self._requester)
