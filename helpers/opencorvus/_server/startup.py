"""Bring a server up, and check that it is what the caller asked for."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable
from pathlib import Path

from .._backends import launcher_for, plugin
from .._core.io import IO
from .._core.versions import add_to, caution
from ..errors import ServerStartError
from . import tree
from .child import Child
from .control import RunningServer, read_config
from .plan import LaunchPlan

PORT_TAKEN = re.compile(r"EADDRINUSE|in use|Failed to start server on port|ServeError|Listener bind", re.IGNORECASE)


async def boot(
    io: IO, plan: LaunchPlan, log: Path | None = None, on_spawn: Callable[[Child], None] | None = None
) -> tuple[Child, RunningServer]:
    """Start the server. On any failure, cancellation included, no process is left."""
    deadline = time.monotonic() + plan.timeout
    reported = None
    may_retry_port = not plan.port
    watch = [] if log or tree.can_watch() else launcher_for(plan.kind).owner_arguments(os.getpid())
    while True:
        child = Child(plan, launcher_for(plan.kind).with_policy(plan.approvals, plan.config, reported), log, watch)
        try:
            if on_spawn:
                on_spawn(child)
            server = await _listening(io, child, deadline)
            launcher_for(plan.kind).check_machine(plan.env)
            config = await io.offload(read_config, server, plan.directory, deadline - time.monotonic())
            if launcher_for(plan.kind).follows_policy(plan.approvals, plan.config, config):
                child.owners_folder = plugin.owners_folder(plan.kind, config)
                if plan.confinement and not child.owners_folder:
                    raise ServerStartError(
                        f"confine= needs the SDK's plugin, which {plan.kind} did not load. "
                        "Unset what turns plugins off, such as OPENCODE_PURE."
                    )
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
            if exited and watch and watch[0] in output:
                watch = []
                continue
            if not (exited and may_retry_port and PORT_TAKEN.search(output)):
                add_to(error, caution(plan.kind, await io.shield(io.offload(child.version))))
                text = f"{error}\nIts last output:\n{output}" if output else str(error)
                raise ServerStartError(text, output=output) from None
            may_retry_port = False  # another program took the port between the choice and the server's use of it
        else:
            await io.shield(io.offload(child.end, False))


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
