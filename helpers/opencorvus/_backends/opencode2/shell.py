"""Runs one of the SDK's own commands in the project, for what OpenCode 2 has no route for."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from ..._core.sources import SOURCES
from ...errors import OpenCorvusError
from . import routes

if TYPE_CHECKING:
    from ..._runtime import Runtime


class Outcome(NamedTuple):
    """How a command ended. `status` is "exited", "timeout" or "killed". Output that is not UTF-8 is not exact."""

    status: str
    exit_code: int | None
    output: str


async def run_command(runtime: Runtime, command: str, seconds: float, session_id: str | None = None) -> Outcome:
    """Run a command in the server's environment, or in that of a session."""
    body = {"command": command, "timeout": round(seconds * 1000)}
    shell = await routes.start_shell(
        runtime, json=body | ({"metadata": {"sessionID": session_id}} if session_id else {})
    )
    try:
        pause = SOURCES.timing.poll / 100
        while shell["status"] == "running":
            await runtime.io.sleep(pause := min(2 * pause, SOURCES.timing.poll / 5))
            shell = await routes.shell(runtime, shell["id"])
        page = await routes.shell_output(runtime, shell["id"])
        if page["cursor"] < page["size"]:  # A second page could start in the middle of a character.
            page = await routes.shell_output(runtime, shell["id"], limit=str(page["size"]))
        return Outcome(shell["status"], shell.get("exit"), page["output"])
    finally:
        with suppress(OpenCorvusError):
            await runtime.io.shield(routes.remove_shell(runtime, shell["id"]))
