"""Starts a server, waits until it is ready, and checks that it is what the caller asked for."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from .._core.io import IO
from .._core.versions import add_to, caution
from ..errors import APIStatusError, OpenCorvusError, RequestTimeoutError, ServerStartError
from . import tree
from .child import Child, Prepare, no_extras
from .config import Config
from .control import ControlClient, RunningServer
from .executable import ask_version
from .launcher import Launcher
from .plan import LaunchPlan

_PORT_TAKEN = re.compile(r"EADDRINUSE|in use|Failed to start server on port|ServeError|Listener bind", re.IGNORECASE)


class Started(NamedTuple):
    """A server that is ready. `reported` is the config that it uses in the directory where it was started."""

    child: Child
    server: RunningServer
    reported: Config


async def start(
    io: IO,
    plan: LaunchPlan,
    prepare: Prepare = no_extras,
    log: Path | None = None,
    on_spawn: Callable[[Child], None] | None = None,
) -> Started:
    """Start the server. If this fails or is cancelled, no process is left."""
    launcher, deadline = plan.launcher, time.monotonic() + plan.timeout
    reported = None
    may_retry_port = not plan.port
    owner_flags = [] if log or tree.can_watch() else launcher.owner_arguments(os.getpid())
    while True:
        child = Child(plan, launcher.start_config(plan.approvals, plan.config, reported), prepare, log, owner_flags)
        try:
            if on_spawn:
                on_spawn(child)
            server = await _wait_until_listening(io, child, deadline)
            launcher.check_machine(plan.env)
            config = await io.offload(read_config, launcher, server, plan.directory, deadline - time.monotonic())
            if launcher.enforces_approvals(plan.approvals, plan.config, config):
                return Started(child, server, config)
            if reported:
                raise ServerStartError(
                    f"The settings of {plan.kind} for {plan.directory} override approvals={plan.approvals!r}. "
                    "Change their permission settings, or approvals=."
                )
            # The settings files have rules of their own, which only a running server reports. Restart with them.
            reported, deadline = config, time.monotonic() + plan.timeout
        except BaseException as error:
            exited = child.popen.poll() is not None
            await io.shield(io.offload(child.end, False))
            if not isinstance(error, ServerStartError):
                raise
            output = child.output()
            if exited and owner_flags and owner_flags[0] in output:
                owner_flags = []
                continue
            if not (exited and may_retry_port and _PORT_TAKEN.search(output)):
                version = io.offload(ask_version, plan.executable, plan.env, plan.directory, plan.timeout)
                add_to(error, caution(plan.kind, await io.shield(version)))
                text = f"{error}\nIts last output:\n{output}" if output else str(error)
                raise ServerStartError(text, output=output) from None
            may_retry_port = False  # Another program took the port after the SDK chose it.
        else:
            await io.shield(io.offload(child.end, False))


async def _wait_until_listening(io: IO, child: Child, deadline: float) -> RunningServer:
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


def read_config(launcher: Launcher, server: RunningServer, directory: str, timeout: float) -> Config:
    """Return the config that a server uses in a project. A server starts with a bad config, and objects only here."""
    try:
        with ControlClient(server, timeout) as client:
            return launcher.read_config(client, directory)
    except RequestTimeoutError:
        raise ServerStartError(f"{server.kind} did not open {directory} in time. Raise startup_timeout=.") from None
    except APIStatusError as error:
        raise ServerStartError(
            f"{server.kind} could not load its config for {directory} (status {error.status_code}): "
            f"{_reason(error.body)}\nCorrect config=, or the server's settings file."
        ) from None
    except OpenCorvusError as error:
        raise ServerStartError(f"{server.kind} gave no usable answer at {server.url}: {error}") from None


def _reason(body: Any) -> str:
    if not isinstance(body, dict) or not isinstance(data := body.get("data"), dict):
        return "it gave no reason"
    issues = [
        f"{'.'.join(map(str, issue.get('path', ()))) or 'top level'}: {issue.get('message')}"
        for issue in data.get("issues", ())
    ]
    message = str(data.get("message", "")).partition("\n")[0]
    where = f" in {data['path']}" if data.get("path") and data["path"] not in message else ""
    return "; ".join(filter(None, [f"{body.get('name')}{where}", *(issues or [message])]))
