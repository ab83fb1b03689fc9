"""Starts a server, waits until it is ready, and checks that it is what the caller asked for."""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from .._core.detect import Line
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
from .skipped import refuse_skipped

_PORT_TAKEN = re.compile(r"EADDRINUSE|in use|Failed to start server on port|ServeError|Listener bind", re.IGNORECASE)
_POLL_SECONDS = 0.005
_READY_LINE_SECONDS = 3.0
_FIRST_ANSWER_SECONDS = 10.0


class _UnknownServerError(ServerStartError):
    def __init__(self, plan: LaunchPlan, reason: str) -> None:
        super().__init__(
            f"{plan.executable} is not a server that this SDK can use: {reason}. "
            "Upgrade the SDK, or pass executable= with the path that `corvus server install` prints."
        )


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
    meanwhile: Callable[[Line], None] | None = None,
) -> Started:
    """Start the server. If this fails or is cancelled, no process is left.

    `meanwhile` is blocking work that is done while the server loads. It gets the server's line.
    """
    launcher, deadline = plan.launcher, time.monotonic() + plan.timeout
    reported = None
    may_retry_port = not plan.port
    owner_flags = [] if log or tree.can_watch() else launcher.owner_arguments(os.getpid())
    while True:
        child = Child(plan, launcher.start_config(plan.approvals, plan.config, reported), prepare, log, owner_flags)
        spawned_at = time.monotonic()
        try:
            if on_spawn:
                on_spawn(child)
            if meanwhile:
                await io.offload(meanwhile, launcher.name)
            server = await _wait_until_listening(io, child, deadline)
            launcher.check_machine(plan.env)
            # A machine on which the start was slow gets more time for the first answer too.
            patience = max(_FIRST_ANSWER_SECONDS, 3 * (time.monotonic() - spawned_at))
            await io.offload(_check_answers, plan, server, min(patience, deadline - time.monotonic()), patience)
            config = await io.offload(read_config, launcher, server, plan.directory, deadline - time.monotonic())
            refuse_skipped(child.skipped_settings())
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
                asking = io.offload(
                    ask_version, plan.executable, plan.env, os.path.dirname(plan.executable), plan.timeout
                )
                version = await io.shield(asking)
                if isinstance(error, _UnknownServerError):
                    add_to(error, f"Its --version prints {version!r}." if version else "Its --version prints nothing.")
                add_to(error, caution(plan.kind, version.rpartition(" ")[2]))
                text = f"{error}\nIts last output:\n{output}" if output else str(error)
                raise ServerStartError(text, output=output) from None
            may_retry_port = False  # Another program took the port after the SDK chose it.
        else:
            await io.shield(io.offload(child.end, False))


async def _wait_until_listening(io: IO, child: Child, deadline: float) -> RunningServer:
    plan, address_seen_at = child.plan, None
    while not (server := child.listening()):
        if (status := child.popen.poll()) is not None:
            if known := plan.launcher.explain_exit(child.output_after_exit()):
                raise ServerStartError(known)
            advice = f"Check that port {plan.port} is free, and run" if plan.port else "Run"
            raise ServerStartError(
                f"{plan.executable} exited with status {status} before it was ready. "
                f"{advice} `{plan.kind} serve` by hand if its output does not show why."
            )
        if address_seen_at is None and child.has_printed_address():
            address_seen_at = time.monotonic()
        if address_seen_at is not None and time.monotonic() > address_seen_at + _READY_LINE_SECONDS:
            raise _UnknownServerError(plan, "it printed an address in words that the SDK does not know")
        if time.monotonic() > deadline:
            raise _timed_out(plan)
        await io.sleep(_POLL_SECONDS)
    return server


def _check_answers(plan: LaunchPlan, server: RunningServer, timeout: float, patience: float) -> None:
    """Raise unless the server answers its simplest request as its line does."""
    try:
        with ControlClient(server, timeout) as client:
            plan.launcher.read_version(client)
    except OpenCorvusError as error:
        if isinstance(error, RequestTimeoutError) and timeout < patience:
            raise _timed_out(plan) from None
        raise _UnknownServerError(
            plan, f"it printed an address, but did not answer there as expected ({error})"
        ) from None


def _timed_out(plan: LaunchPlan) -> ServerStartError:
    return ServerStartError(
        f"{plan.executable} timed out: it was not ready within {plan.timeout:g} s. "
        "On a slow machine, raise startup_timeout=."
    )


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
