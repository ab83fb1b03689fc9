"""Gives a server's tool strategy access to this process's MCP endpoint."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlsplit

from ...errors import NetworkError, UnsupportedError
from .fixed_entry import FixedEntry

if TYPE_CHECKING:
    from opencorvus_api.runtime import Call

    from ..._runtime import Runtime
    from .mcp_protocol import Offer
    from .mcp_server import Endpoint
    from .mcp_socket import ToolSocket


def listen_address(runtime: Runtime) -> tuple[str, int]:
    """Return the address at which the tool endpoint listens. Raise if the server would have no way to reach it."""
    if runtime.options.tool_url is None:
        if not runtime.settings.is_loopback:
            raise UnsupportedError(
                f"the server at {runtime.settings.base_url} is on another machine, so it cannot call Python tools on "
                "this one's loopback address: give the client tool_url=, the URL at which the server reaches "
                "this process"
            )
        return runtime.options.tool_bind or ("127.0.0.1", 0)
    url = urlsplit(runtime.options.tool_url)
    if url.scheme not in ("http", "https") or not url.hostname or url.query or url.fragment or "@" in url.netloc:
        raise ValueError("tool_url must be an http(s) URL with no credentials or query, as in http://10.0.0.5:8765")
    if runtime.options.tool_bind:
        return runtime.options.tool_bind
    if url.port is None or url.scheme == "https":
        raise ValueError("give tool_bind=(host, port) too: the local address to which tool_url is forwarded")
    return url.hostname, url.port


class ToolHost:
    """Implements `ToolEndpoint` for one client and project. All of a client's projects share one port."""

    _endpoint: Endpoint  # `listen` sets it.

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    @cached_property
    def _fixed(self) -> FixedEntry | None:
        return FixedEntry.of(self._runtime.registrations_folder)

    @property
    def preset_entry(self) -> str | None:
        return self._fixed.name if self._fixed else None

    def listen(self, *, resources: bool) -> None:
        from .mcp_server import Endpoint

        runtime, address = self._runtime, listen_address(self._runtime)

        def start() -> Endpoint:
            try:
                return Endpoint(*address, resources=resources)
            except OSError as error:
                raise NetworkError(f"cannot listen for tool calls on {address}: {error}; set tool_bind=") from error

        fixed = self._fixed
        self._endpoint = fixed.endpoint if fixed else runtime.open_per_client(("tool endpoint", address), start)

    def publish(
        self, entry: str, offers: Callable[[], Mapping[str, Offer]], listing: Callable[[str], object] | None = None
    ) -> None:
        if self._fixed:
            self._fixed.sources[self] = offers
        else:
            self._endpoint.entries[entry] = offers
        if listing:
            self._endpoint.listings[entry] = listing

    def unpublish(self, entry: str) -> None:
        if self._fixed:
            self._fixed.sources.pop(self, None)
        else:
            self._endpoint.entries.pop(entry, None)
        self._endpoint.listings.pop(entry, None)

    def address(self, entry: str) -> tuple[str, str]:
        base = self._runtime.options.tool_url or self._endpoint.url
        return f"{base.rstrip('/')}/{quote(entry)}", self._endpoint.secret

    def connection(self, call: Call[Any], offers: Mapping[str, Offer], listed: list[dict[str, Any]]) -> ToolSocket:
        from .mcp_socket import ToolSocket

        return ToolSocket(self._runtime, call, offers, listed)

    def unreachable(self, reason: object) -> NetworkError:
        return NetworkError(
            f"the server cannot reach this process's Python tools at {self.address('')[0]} ({reason}); "
            "if it runs in a container or behind a tunnel, set the client's tool_url= and tool_bind="
        )
