"""Makes the few requests that are needed to start and stop a server."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

import httpx

from .._core.connection import Connection
from .._core.detect import Kind
from .._core.io import SyncIO, drive
from .._core.settings import Settings
from ..errors import APIStatusError
from .options import Approvals

_PAUSE_SECONDS = 0.1


@dataclass(frozen=True, eq=False)
class RunningServer:
    """Where a server is, and how it was started."""

    url: str
    pid: int
    kind: Kind
    approvals: Approvals
    username: str
    password: str = field(repr=False)


class ControlClient:
    """A blocking client whose requests must all finish within `seconds`. Use it in a `with` block."""

    def __init__(self, server: RunningServer, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        self._server = server
        self._connection = Connection(SyncIO(), self._settings())

    def _settings(self) -> Settings:
        server, left = self._server, max(self._deadline - time.monotonic(), 0.01)
        settings = Settings(
            httpx.URL(server.url),
            {"username": server.username, "password": server.password, "timeout": left, "max_retries": 0},
        )
        settings.is_loopback = True  # The server is on this machine whatever its address is, so no proxy applies.
        return settings

    def request(self, method: str, path: str, headers: Mapping[str, str] | None = None, **query: object) -> Any:
        """Return the JSON of a successful reply. Any failure raises an `OpenCorvusError`."""
        while True:
            connection = Connection(self._connection.io, self._settings(), self._connection)
            try:
                return drive(connection.request_as_given(method, path, headers=headers, query=query))
            except APIStatusError as error:
                # A server that is still starting answers with 503.
                if (method, error.status_code) != ("GET", 503) or time.monotonic() + _PAUSE_SECONDS > self._deadline:
                    raise
            time.sleep(_PAUSE_SECONDS)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exc_info: object) -> None:
        drive(self._connection.sender.close())
