"""Bring a server up, and check that it is what the caller asked for."""

from __future__ import annotations

import os
import re
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from ..errors import ServerStartError
from ..transport.concurrency import IO
from .child import Child
from .config import follows_policy, with_policy
from .control import RunningServer, read_config
from .plan import Plan

PORT_TAKEN = re.compile(r"EADDRINUSE|in use|Failed to start server on port|ServeError|Listener bind", re.IGNORECASE)


async def boot(
    io: IO, plan: Plan, log: Path | None = None, on_spawn: Callable[[Child], None] | None = None
) -> tuple[Child, RunningServer]:
    """Start the server. On any failure, cancellation included, no process is left."""
    deadline = time.monotonic() + plan.timeout
    reported = None
    may_retry_port = not plan.port
    while True:
        child = Child(plan, with_policy(plan.kind, plan.approvals, plan.config, reported), log)
        try:
            if on_spawn:
                on_spawn(child)
            server = await _listening(io, child, deadline)
            _check_helpers(plan)
            config = await io.offload(read_config, server, plan.directory, deadline - time.monotonic())
            if follows_policy(plan.kind, plan.approvals, plan.config, config):
                return child, server
            if reported:
                raise ServerStartError(
                    f"The settings of {plan.kind} for {plan.directory} override approvals={plan.approvals!r}. "
                    "Change their permission settings, or approvals=."
                )
            # The settings files have rules of their own, which only a running server can tell. Start with them.
            reported, deadline = config, time.monotonic() + plan.timeout
        except BaseException as error:
            exited = child.popen.poll() is not None
            await io.shield(io.offload(child.end, False))
            if not isinstance(error, ServerStartError):
                raise
            output = child.output()
            if not (exited and may_retry_port and PORT_TAKEN.search(output)):
                text = f"{error}\nIts last output:\n{output}" if output else str(error)
                raise ServerStartError(text, output=output) from None
            may_retry_port = False  # another program took the port between the choice and the server's use of it
        else:
            await io.shield(io.offload(child.end, False))


def _check_helpers(plan: Plan) -> None:
    # Without ps, which slim container images lack, OpenCorvus starts and then answers with a 500 that gives no cause.
    if plan.kind == "opencorvus" and os.name == "posix" and not shutil.which("ps", path=plan.env.get("PATH")):
        raise ServerStartError("OpenCorvus needs `ps` on the path. Install it: the package is procps on Debian.")


async def _listening(io: IO, child: Child, deadline: float) -> RunningServer:
    plan = child.plan
    while not (server := child.listening()):
        if (status := child.popen.poll()) is not None:
            advice = f"Check that port {plan.port} is free, and run" if plan.port else "Run"
            raise ServerStartError(
                f"{plan.executable} exited with status {status} before it was ready. "
                f"{advice} `{plan.kind} serve` by hand if its output does not show why."
            )
        if time.monotonic() > deadline:
            raise ServerStartError(
                f"{plan.executable} timed out: it was not ready within {plan.timeout:g} s. "
                "On a slow machine, raise startup_timeout=."
            )
        await io.sleep(0.02)
    return server
