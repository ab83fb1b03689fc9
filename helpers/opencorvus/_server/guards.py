"""What the SDK puts into each server that it starts: its plugin, and what keeps it from a checkout or confines it."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

from .._backends import checkout, plugin
from .._backends.settings import Config, merge
from ..errors import ServerStartError
from ..tools._host.fixed_entry import FixedEntry
from .plan import LaunchPlan
from .plugin import install_plugin

if TYPE_CHECKING:
    from .._permissions.confinement.guard import Warden


class Guards:
    """The files for one run of a server. Unless they are `lasting`, they are in a temporary folder of their own."""

    def __init__(self, plan: LaunchPlan, *, lasting: bool) -> None:
        self._plan = plan
        self._lasting = lasting
        self._folder: Path | None = None
        self._entry: FixedEntry | None = None
        self._warden: Warden | None = None

    def environment(self, config: Config) -> dict[str, str]:
        """Write the files, and return the environment that makes a server with this config use them."""
        plan, added = self._plan, {}
        try:
            if not self._lasting:
                self._folder = Path(tempfile.mkdtemp(prefix="opencorvus-sdk-")).resolve()
            url = plugin.install(self._folder) if self._folder else install_plugin()
            if self._folder and not plan.trusted:
                added = checkout.distrusting_environment(plan.kind, plan.env)
                if not checkout.takes_new_entries(plan.kind):
                    self._entry = entry = FixedEntry(self._folder / "owners")
                    config = merge(config, checkout.fixed_entry(entry.name, entry.endpoint.url, entry.endpoint.secret))
            if self._folder and plan.confinement:
                from .._permissions.confinement.guard import Warden

                self._warden = Warden(plan.confinement, plan.kind, plan.directory, plan.env, config, self._folder)
                added, config = added | self._warden.env, config | self._warden.config
        except OSError as error:
            raise ServerStartError(f"The server's plugin could not be set up: {error}. Check TMPDIR.") from None
        # It comes last, so that it sees a call as the other plugins have left it.
        others = config.get("plugin") or []
        return (
            self._plan.environment(config | {"plugin": [*others, url] if isinstance(others, list) else others})
            | added
            | plugin.start_environment(plan.kind, plan.env)
        )

    def remove(self) -> None:
        if entry := self._entry:
            self._entry = None
            entry.close()
        if warden := self._warden:
            self._warden = None
            warden.close()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)
