"""Sets up the SDK's plugin for a server that is about to start: its code, its config entries and its variables."""

from __future__ import annotations

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from .._policy.secret_files import SECRET_PATH_REGEX
from .._server.control import ControlClient, RunningServer
from .._server.environment import WITHHELD
from .._server.tree import MARK
from .._values.wire import Json
from ..errors import OpenCorvusError
from .opencode2.names import for_plugin
from .opencode2.rules import plugin_entries
from .opencorvus.repository import SECRETS_HEADING, kept_clean
from .plugin import GREETINGS, NAME, OPENCODE2_NAME, REGISTRATIONS, RUNNING, ports, write_privately

if TYPE_CHECKING:
    from .._core.detect import Line
    from .._server.plan import LaunchPlan

_HERE = Path(__file__).parent
_SOURCES = [_HERE / name for name in ("guards.js", "opencorvus/task_commits.js", "plugin.js", "conversation.js")]
_OPENCODE2_SOURCES = [
    _HERE / name
    for name in ("guards.js", "opencode2/instructions.js", "opencode2/python_tools.js", "opencode2/plugin.js")
]
_SETTINGS_PLACEHOLDER = b'"<the settings>"'
_START_VARIABLES: dict[Line, dict[str, str]] = {
    # Defect: before OpenCode loads any plugin, it waits for an npm install, which offline takes minutes to fail.
    "opencode1": {"npm_config_fetch_retries": "0", "npm_config_fetch_timeout": "15000"},
    # The last stage of the JavaScript compiler takes a fifth of the server's CPU time in its first turns.
    "opencode2": {"BUN_JSC_useFTLJIT": "0"},
}


def install(folder: Path, line: Line | None = None) -> str:
    """Copy the plugin into a folder, where it outlives an upgrade of the SDK. Returns its URL for a server's config.

    OpenCode 2 has a form of its own. The other servers share one.
    """
    for name in (REGISTRATIONS, RUNNING, GREETINGS):
        (folder / name).mkdir(mode=0o700, exist_ok=True)
    folder = folder.resolve()
    settings: Json = {"folder": str(folder), "withheld": WITHHELD, "serverMark": MARK}
    if line != "opencode2":
        settings |= {"secrets": SECRET_PATH_REGEX, "secretsHeading": SECRETS_HEADING}
        _write_code(path := folder / NAME, _SOURCES, settings | {"file": str(path)})
        return path.as_uri()
    (path := folder / OPENCODE2_NAME).mkdir(mode=0o700, exist_ok=True)
    _write_code(path / "index.js", _OPENCODE2_SOURCES, settings | {"file": str(path)} | for_plugin())
    write_privately(path / "bash", (_HERE / "opencode2" / "gate.sh").read_bytes())  # The name tells the kind of shell.
    (path / "bash").chmod(0o700)
    return path.as_uri()


def _write_code(path: Path, sources: list[Path], settings: Json) -> None:
    code = b"\n".join(source.read_bytes() for source in sources)
    code = code.replace(_SETTINGS_PLACEHOLDER, json.dumps(settings).encode())
    # OpenCode 2 loads a plugin again when its file is replaced, and the calls that are under way would lose it.
    if not (path.exists() and path.read_bytes() == code):
        write_privately(path, code)


def config_entries(plan: LaunchPlan, url: str) -> tuple[str, list[object]]:
    """The key of a server's config that lists its plugins, and what the SDK adds to that list."""
    if plan.launcher.name != "opencode2":
        return "plugin", [url]
    return "plugins", plugin_entries(url, plan.approvals, plan.config, plan.env)


def failed_to_load(plan: LaunchPlan, server: RunningServer, folder: Path | None) -> bool:
    """Whether a server that has just started is known to lack the plugin. OpenCode 2 may still be loading it."""
    if plan.launcher.name == "opencorvus":  # It loads its plugins only when it opens a project.
        with suppress(OpenCorvusError), kept_clean(plan.directory), ControlClient(server, plan.timeout) as client:
            client.request("GET", "/agent", directory=plan.directory)
    return folder is None or (plan.launcher.name != "opencode2" and not any(ports(folder)))


def start_environment(line: Line, env: Mapping[str, str]) -> dict[str, str]:
    """The variables that speed up a start, unless the user has set them. The plugin keeps them from commands."""
    own = set(map(str.lower, env))
    added = {name: value for name, value in _START_VARIABLES.get(line, {}).items() if name.lower() not in own}
    return added and added | {"OPENCORVUS_SDK_SERVER_ONLY": " ".join(added)}
