"""`client.opencode.provider`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .get import AsyncProviderGet, ProviderGet
    from .list_ import AsyncProviderList, ProviderList


class ProviderNamespace(Bound):
    """`client.opencode.provider`"""

    @cached_property
    def get(self) -> ProviderGet:
        """Read one model provider. The reply can hold API keys."""
        from .get import ProviderGet

        return ProviderGet(self._requester)

    @cached_property
    def list(self) -> ProviderList:
        """List the model providers. The reply can hold API keys."""
        from .list_ import ProviderList

        return ProviderList(self._requester)


class AsyncProviderNamespace(AsyncBound):
    """`client.opencode.provider`"""

    @cached_property
    def get(self) -> AsyncProviderGet:
        """Read one model provider. The reply can hold API keys."""
        from .get import AsyncProviderGet

        return AsyncProviderGet(self._requester)

    @cached_property
    def list(self) -> AsyncProviderList:
        """List the model providers. The reply can hold API keys."""
        from .list_ import AsyncProviderList

        return AsyncProviderList(self._requester)
