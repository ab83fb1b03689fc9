"""Starts and stops OpenCorvus."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from ..._server.config import Config, merge
from ..._server.control import ControlClient
from ..._server.options import Approvals
from ...errors import APIStatusError, ServerStartError
from ..launcher import MessageApiLauncher, is_running
from ..server_files import SERVER_FOLDER
from .repository import kept_clean


class OpenCorvusLauncher(MessageApiLauncher):
    name = "opencorvus"
    kind = "opencorvus"
    how_to_install = "install OpenCorvus from https://github.com/yangheng95/opencorvus"

    def required_settings(self, approvals: Approvals) -> Config:
        return super().required_settings(approvals) | {
            "permission_mode": "ask" if approvals == "ask" else "full_access"
        }

    def take_from_environment(self, own: Config, env: dict[str, str]) -> Config:
        # Defect: it closes idle projects beyond four, and opening one again breaks the tool calls of the others.
        env.setdefault("OPENCORVUS_PROJECT_RUNTIME_CACHE_LIMIT", "64")
        return own

    def check_config(self, approvals: Approvals, own: Config) -> None:
        if own.keys() & {"permission", "tool_permissions"}:
            raise ServerStartError("OpenCorvus would ignore the config's permission rules. Use approvals= instead.")

    def enforces_approvals(self, approvals: Approvals, own: Config, reported: Config) -> bool:
        # From 0.1 on a denial never ends a turn, and the setting for that is dropped.
        return super().enforces_approvals(approvals, own, merge(super().required_settings(approvals), reported))

    def read_config(self, client: ControlClient, directory: str) -> Config:
        with kept_clean(directory):
            return super().read_config(client, directory)

    def owner_arguments(self, pid: int) -> list[str]:
        # From 0.1 on this is refused unless the process's fingerprint comes with it.
        return ["--parent-pid", str(pid)]

    def check_machine(self, env: Mapping[str, str]) -> None:
        # Defect: without ps, which slim container images lack, it starts and then gives a 500 with no cause.
        if os.name == "posix" and not shutil.which("ps", path=env.get("PATH")):
            raise ServerStartError("OpenCorvus needs `ps` on the path. Install it: the package is procps on Debian.")

    def abort_turns(self, client: ControlClient, started_in: str, started_at: float) -> None:
        def send(method: str, path: str, headers: dict[str, str] | None = None, **query: object) -> Any:
            try:
                return client.request(method, path, headers, **query)
            except APIStatusError:  # One refusal must not leave the other turns running.
                return {}

        if send("POST", "/global/dispose"):
            return
        # The server refuses to dispose while a turn runs, so abort the turns one by one. Listing them needs a project,
        # named in a header because a query would filter the list. The server writes to any directory that is named,
        # so name one that it has already opened, or a temporary one.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as spare:
            opened = os.path.isdir(os.path.join(started_in, SERVER_FOLDER))
            project = {"x-opencorvus-directory": "." if opened else spare}
            statuses = send("GET", "/session/status", project)
            asked = set()
            for session in send("GET", "/session/global", project, limit=200, archived="true"):
                directory = session["directory"]
                # From 0.1 on the statuses are those of one project. One with work since the start is open already.
                if session["id"] not in statuses and session["time"]["updated"] >= started_at * 1000:
                    if directory not in asked and os.path.isdir(directory):
                        statuses |= send("GET", "/session/status", directory=directory)
                    asked.add(directory)
                if is_running(statuses.get(session["id"], {})):
                    send("POST", f"/session/{quote(session['id'], safe='')}/abort", directory=directory)
