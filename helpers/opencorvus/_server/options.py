"""The options of a server that the SDK starts."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, TypedDict

from .._core.detect import Kind
from .._values.wire import Approvals

if TYPE_CHECKING:
    from .._policy.confinement import Confinement


class LocalOptions(TypedDict, total=False):
    """Options of the shared local server. None means the default."""

    directory: str | os.PathLike[str] | None
    """The project. The default is the working directory."""
    executable: str | os.PathLike[str] | None
    """The server's program.

    The default is the first of `OPENCORVUS_BIN_PATH`, `opencorvus` on the path, `OPENCODE_BIN_PATH` and `opencode` on
    the path.
    """
    kind: Kind | None
    """Which server to start. The default follows from the program's name."""
    config: Mapping[str, Any] | None
    """Settings in the server's own format, laid over its settings files."""
    env: Mapping[str, str | None] | None
    """Variables to add to the caller's environment. A value of None removes one."""
    log_level: str | None
    """"debug", "info", "warn" or "error"."""
    startup_timeout: float | None
    """Seconds to wait for the server, 60 by default."""
    approvals: Approvals | None
    """With "ask", the default, the server asks before it runs a command, writes a file or reaches the network.

    With "allow" it never asks.
    """
    trust_project: bool | None
    """With False, the project's own settings are ignored, so that they run nothing. That takes an embedded server.

    Left out, they are used, with a warning if they run something.
    """


class ServerOptions(LocalOptions, total=False):
    """Options of an embedded server: those of `LocalOptions`, and these."""

    hostname: str | None
    """The address to listen on, 127.0.0.1 by default."""
    port: int | None
    """The port to listen on. The default is a free one."""
    init_git: bool | None
    """Create `directory` and make it a git repository, unless it is in one."""
    confine: bool | Confinement | None
    """Have the operating system keep the agent inside the project, and away from keys and the network.

    It needs Linux and bubblewrap, and implies `trust_project=False`. A `Confinement` changes the limits.
    """
