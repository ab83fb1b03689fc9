"""Starting and stopping OpenCorvus."""

from __future__ import annotations

import os
import shutil
import tempfile
from collections.abc import Mapping

from ..._values.wire import Approvals
from ...errors import ServerStartError
from .. import routes
from ..launcher import Launcher, Send, is_running
from ..settings import Config
from .files import SERVER_FOLDER


class OpenCorvusLauncher(Launcher):
    how_to_install = "install OpenCorvus from https://github.com/yangheng95/opencorvus"

    def settings(self, approvals: Approvals) -> Config:
        return super().settings(approvals) | {"permission_mode": "ask" if approvals == "ask" else "full_access"}

    def check_config(self, approvals: Approvals, own: Config) -> None:
        if own.keys() & {"permission", "tool_permissions"}:
            raise ServerStartError("OpenCorvus would ignore the config's permission rules. Use approvals= instead.")

    def owner_arguments(self, pid: int) -> list[str]:
        return ["--parent-pid", str(pid)]

    def check_machine(self, env: Mapping[str, str]) -> None:
        # Defect: without ps, which slim container images lack, it starts and then gives a 500 with no cause.
        if os.name == "posix" and not shutil.which("ps", path=env.get("PATH")):
            raise ServerStartError("OpenCorvus needs `ps` on the path. Install it: the package is procps on Debian.")

    def abort_turns(self, send: Send, started_in: str) -> None:
        if send(routes.dispose.request_line()):
            return
        # The server refuses to dispose while a turn runs, so abort the turns one by one. Listing them needs a project,
        # named in a header because a query would filter the list. The server writes to any directory that is named,
        # so name one that it has already opened, or a temporary one.
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as spare:
            opened = os.path.isdir(os.path.join(started_in, SERVER_FOLDER))
            project = {"x-opencorvus-directory": "." if opened else spare}
            statuses = send(routes.statuses.request_line(), **project)
            for session in send(routes.all_sessions.request_line(limit=200, archived="true"), **project):
                if is_running(statuses.get(session["id"], {})):
                    send(routes.abort.request_line(session["id"], directory=session["directory"]))
