"""`client.opencode.websearch`"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from opencorvus_api.runtime import AsyncBound, Bound

if TYPE_CHECKING:
    from .providers import AsyncWebsearchProviders, WebsearchProviders
    from .query import AsyncWebsearchQuery, WebsearchQuery


class WebsearchNamespace(Bound):
    """`client.opencode.websearch`"""

    @cached_property
    def providers(self) -> WebsearchProviders:
        """List the services that can search the web."""
        from .providers import WebsearchProviders

        return WebsearchProviders(self._requester)

    @cached_property
    def query(self) -> WebsearchQuery:
        """Search the web."""
        from .query import WebsearchQuery

        return WebsearchQuery(self._requester)


class AsyncWebsearchNamespace(AsyncBound):
    """`client.opencode.websearch`"""

    @cached_property
    def providers(self) -> AsyncWebsearchProviders:
        """List the services that can search the web."""
        from .providers import AsyncWebsearchProviders

        return AsyncWebsearchProviders(self._requester)

    @cached_property
    def query(self) -> AsyncWebsearchQuery:
        """Search the web."""
        from .query import AsyncWebsearchQuery

        return AsyncWebsearchQuery(self._requester)
