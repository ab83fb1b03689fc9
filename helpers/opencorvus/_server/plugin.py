"""The lasting copy of the SDK's plugin, for the shared server and for servers that are started by hand."""

from __future__ import annotations

import tempfile
from pathlib import Path

from .._backends import plugin
from . import record


def install_plugin() -> str:
    """Copy the SDK's plugin into the user's state folder, for a server that you start yourself.

    Servers that the SDK starts need none of this. Call it again after an upgrade of the SDK.

    Returns:
        A `file:` URL. Add it to the `plugin` list in the server's config, and restart the server. The server and the
        programs that use hooks must run on this machine, as this user.

    Raises:
        OSError: The folder cannot be written. Name another in `OPENCORVUS_SDK_STATE_DIR`.
    """
    (home := record.home()).mkdir(mode=0o700, parents=True, exist_ok=True)
    # The name is random, so that a client cannot take the folder of a server on another machine for this one.
    return plugin.install(
        min(home.glob("plugin-*"), default=None) or Path(tempfile.mkdtemp(prefix="plugin-", dir=home))
    )
