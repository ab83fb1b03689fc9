"""What the SDK puts into each server that it starts: its plugin, and the files that the plugin needs."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path

from .._dialects import plugin
from .._dialects.settings import Config
from ..errors import ServerStartError
from .plan import LaunchPlan
from .plugin import install_plugin


class Guards:
    """The files for one run of a server. Unless they are `lasting`, they are in a temporary folder of their own."""

    def __init__(self, plan: LaunchPlan, *, lasting: bool) -> None:
        self._plan = plan
        self._lasting = lasting
        self._folder: Path | None = None

    def environment(self, config: Config) -> dict[str, str]:
        """Write the files, and return the environment that makes a server with this config use them."""
        try:
            if not self._lasting:
                self._folder = Path(tempfile.mkdtemp(prefix="opencorvus-sdk-")).resolve()
            url = plugin.install(self._folder) if self._folder else install_plugin()
        except OSError as error:
            raise ServerStartError(f"The server's plugin could not be written: {error}. Check TMPDIR.") from None
        # It comes last, so that it sees a call as the other plugins have left it.
        others = config.get("plugin") or []
        return self._plan.environment(config | {"plugin": [*others, url] if isinstance(others, list) else others})

    def remove(self) -> None:
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)
