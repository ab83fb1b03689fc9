"""The options of a server that the SDK starts."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any, Literal, TypedDict

from .._core.detect import Kind

Approvals = Literal["ask", "allow"]


class ProgramOptions(TypedDict, total=False):
    """Options of every server that the SDK starts. None means the default."""

    directory: str | os.PathLike[str] | None
    """The project. The default is the working directory."""
    executable: str | os.PathLike[str] | None
    """The server's program.

    The default is the first of `OPENCORVUS_BIN_PATH`, `opencorvus` on the path, `OPENCODE_BIN_PATH` and `opencode` on
    the path. If there is none, the SDK installs OpenCode 2 in your cache folder.
    """
    kind: Kind | None
    """Which server to start. The default follows from the program's name."""
    config: Mapping[str, Any] | None
    """Settings in the server's own format, which override its settings files."""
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


class ProcessOptions(ProgramOptions, total=False):
    """Options of a server that belongs to one program: those of `ProgramOptions`, and these."""

    hostname: str | None
    """The address to listen on, 127.0.0.1 by default."""
    port: int | None
    """The port to listen on. The default is a free one."""
    init_git: bool | None
    """Create `directory` and make it a git repository, unless it is in one."""
