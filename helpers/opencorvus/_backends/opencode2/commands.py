"""Runs the user's own shell line on the server's machine, through the server's shell."""

from __future__ import annotations

import secrets
import shlex
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import TYPE_CHECKING

from ..._core.shell import MARK, MOST_OUTPUT_BYTES, CommandResult, omission
from ..._core.sources import SOURCES
from ..._server.environment import WITHHELD
from ..._values.wire import Json
from ...errors import OpenCorvusError, UnsupportedError
from . import routes

if TYPE_CHECKING:
    from ..._core.io import Signal
    from ..._runtime import Runtime

_LONGEST_TIMEOUT_MS = 2**31 - 1
_GRACE_SECONDS = 5.0
# A process that has left its group and its parent still has the mark. It may fork meanwhile, so the search repeats.
_KILL = """for round in 1 2 3; do
  found=$(grep -ls {mark} /proc/[0-9]*/environ | cut -d/ -f3)
  [ -n "$found" ] && kill -9 $found 2>/dev/null || break
done
"""
# The output goes through a pipe, because a command cannot open the server's socket as /dev/stderr. The mark ends the
# output, so that a process which is left in the background cannot hold the pipe open. That adds one line break.
_RUN = """exec 2>/dev/null 3>&1 </dev/null
unset $(env | cut -d= -f1 | grep -Ei {withheld} | grep -E '^[A-Za-z_][A-Za-z0-9_]*$')
shell=$(command -v bash || command -v sh)
run() {{
  (exec env {variables} "$shell" -c {line} 2>&1 3>&- 4>&-)
  echo $? >&4
  {kill}
  printf '\\n%s\\n' {mark}
}}
code=$({{ run | LC_ALL=C sed -n -e '/^{mark}$/q' -e p >&3; }} 4>&1)
exit ${{code:-126}}
"""


async def run_command(
    runtime: Runtime, line: str, env: Mapping[str, str | None], *, timeout: float | None, stop: Signal
) -> CommandResult:
    """See `Backend.run_command`."""
    mark, began = f"{MARK}={secrets.token_hex(16)}", time.monotonic()
    kill = _KILL.format(mark=mark)
    variables = [word for name, value in env.items() if value is None for word in ("-u", name)]
    variables += ["--", mark, *(f"{name}={value}" for name, value in env.items() if value is not None)]
    script = _RUN.format(
        withheld=shlex.quote(WITHHELD), variables=shlex.join(variables), line=shlex.quote(line), kill=kill, mark=mark
    )
    started: list[Json] = []

    async def start() -> None:
        # The server's own time limit ends the command if this program is killed.
        started.append(await _start(runtime, script, None if timeout is None else timeout + _GRACE_SECONDS))

    async def remove() -> None:
        for each in started:
            with suppress(OpenCorvusError):
                await _run_briefly(runtime, kill + (f"kill -9 -{each['pid']}" if each.get("pid") else ""))
            with suppress(OpenCorvusError):
                await routes.remove_shell(runtime, each["id"])

    try:
        await runtime.io.shield(start())
        await _wait(runtime, shell := started[0], timeout, stop)
        if was_stopped := shell["status"] in ("running", "timeout"):
            await _run_briefly(runtime, kill)
            await _wait(runtime, shell, _GRACE_SECONDS)
        elif shell.get("exit") is None:
            raise UnsupportedError(f"the command has no exit code, because the server ended it ({shell['status']})")
        exit_code = None if was_stopped else int(shell["exit"])
        return CommandResult(
            exit_code, (await _output(runtime, shell["id"])).removesuffix("\n"), time.monotonic() - began
        )
    finally:
        await runtime.io.shield(remove())


async def _start(runtime: Runtime, script: str, timeout: float | None) -> Json:
    limit = _LONGEST_TIMEOUT_MS if timeout is None else round(min(timeout * 1000, _LONGEST_TIMEOUT_MS))
    shell: Json = await routes.start_shell(runtime, json={"command": f"sh -c {shlex.quote(script)}", "timeout": limit})
    return shell


async def _wait(runtime: Runtime, shell: Json, timeout: float | None, stop: Signal | None = None) -> None:
    """Update `shell` until its command has ended, the time is up, or `stop` is set."""
    began, stop, poll = time.monotonic(), stop or runtime.io.signal(), SOURCES.timing.poll
    while shell["status"] == "running":
        waited = time.monotonic() - began
        if (timeout is not None and waited >= timeout) or await stop.wait(min(poll / 25 + waited / 10, poll)):
            return
        shell.update(await routes.shell(runtime, shell["id"]))


async def _run_briefly(runtime: Runtime, script: str) -> None:
    await _wait(runtime, shell := await _start(runtime, script, _GRACE_SECONDS), _GRACE_SECONDS)
    await routes.remove_shell(runtime, shell["id"])


async def _output(runtime: Runtime, shell_id: str) -> str:
    page = await routes.shell_output(runtime, shell_id, limit=str(MOST_OUTPUT_BYTES))
    if (size := page["size"]) <= MOST_OUTPUT_BYTES:
        return str(page["output"])
    half = MOST_OUTPUT_BYTES // 2
    start, end = [
        await routes.shell_output(runtime, shell_id, cursor=str(cursor), limit=str(half)) for cursor in (0, size - half)
    ]
    return f"{start['output']}{omission(size - MOST_OUTPUT_BYTES)}{end['output']}"
