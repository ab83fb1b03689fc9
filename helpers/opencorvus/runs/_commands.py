"""Runs the user's own shell lines on this machine, as the agent's commands would run."""

from __future__ import annotations

import os
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from .._core.shell import CommandResult, run_shell
from .._permissions.environment import command_environment

if TYPE_CHECKING:
    from .._runtime import Runtime


def project_variables(runtime: Runtime) -> dict[str | None, dict[str, str]]:
    """The variables that every command in a project gets, by the project's folder. A worktree registers its own."""
    return runtime.per_client("variables of projects", dict)


def with_project_variables(runtime: Runtime, given: Mapping[str, str | None]) -> dict[str, str | None]:
    """Add the project's variables to a thread's `env=`. The thread's own win, but its PYTHONPATH is only extended."""
    own = project_variables(runtime).get(runtime.directory, {})
    env = {**own, **given}
    if "PYTHONPATH" in own and "PYTHONPATH" in given:
        env["PYTHONPATH"] = os.pathsep.join(filter(None, (own["PYTHONPATH"].split(os.pathsep)[0], given["PYTHONPATH"])))
    return env


async def run_command(
    runtime: Runtime, line: str, project: Path, env: Mapping[str, str], *, timeout: float | None
) -> CommandResult:
    """Run a line in a project, with `env` added to the commands' environment. It is confined if the server is."""
    if sandbox := runtime.sandbox:
        shell, ticket = await runtime.io.offload(sandbox.admit_command, project, env)
        return await run_shell(runtime.io, line, project, ticket, timeout=timeout, shell=shell)
    return await run_shell(runtime.io, line, project, command_environment(runtime, env), timeout=timeout)
