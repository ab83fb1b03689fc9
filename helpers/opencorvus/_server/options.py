"""The options of a server that the SDK starts."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any, TypedDict

from .._transport.detect import Kind
from .._values.wire import Approvals


class LocalOptions(TypedDict, total=False):
    """Options of the shared local server. None means the default.

    Attributes:
        directory: The project. The default is the working directory.
        executable: The server's program. The default is the first of `OPENCORVUS_BIN_PATH`, `opencorvus` on the
            path, `OPENCODE_BIN_PATH` and `opencode` on the path.
        kind: Which server to start. The default follows from the program's name.
        config: Settings in the server's own format, laid over its settings files.
        env: Variables to add to the caller's environment. A value of None removes one.
        log_level: "debug", "info", "warn" or "error".
        startup_timeout: Seconds to wait for the server, 60 by default.
        approvals: With "ask", the default, the server asks before it runs a command, writes a file or reaches
            the network. With "allow" it never asks.
    """

    directory: str | os.PathLike[str] | None
    executable: str | os.PathLike[str] | None
    kind: Kind | None
    config: Mapping[str, Any] | None
    env: Mapping[str, str | None] | None
    log_level: str | None
    startup_timeout: float | None
    approvals: Approvals | None


class ServerOptions(LocalOptions, total=False):
    """Options of an embedded server: those of `LocalOptions`, and these.

    Attributes:
        hostname: The address to listen on, 127.0.0.1 by default.
        port: The port to listen on. The default is a free one.
        init_git: Create `directory` and make it a git repository, unless it is in one.
    """

    hostname: str | None
    port: int | None
    init_git: bool | None
