"""Runs the user's own shell lines as the agent's commands would run."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import frozen

from .._backends import plugin
from .._core import checks
from .._core.shell import CommandResult, run_shell
from .._git import git
from .._permissions.environment import command_environment
from .._permissions.greeting import greet
from .._policy.policy import Policy, hide_lists
from ..errors import UnsupportedError

if TYPE_CHECKING:
    from .._backends.interface import Backend
    from .._core.io import Signal
    from .._permissions.decision import Permissions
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


async def require_no_editable_install(runtime: Runtime, permissions: Permissions) -> None:
    """Raise if a command could run in a Python project's worktree, on a server that cannot give it the variables."""
    policy, folder = permissions.policy, runtime.directory
    may_run_commands = runtime.accepts_no_approvals or permissions.on_approval or (policy and policy.commands)
    if not may_run_commands or not folder or folder not in project_variables(runtime):
        return
    query = ("ls-files", "--", *(f":(top,glob)**/{name}" for name in ("pyproject.toml", "setup.py", "setup.cfg")))
    if await runtime.io.offload(lambda: git(Path(folder), *query, GIT_LITERAL_PATHSPECS="0")):
        raise UnsupportedError(
            "cannot let the agent run commands in this worktree, because the server does not run the SDK's plugin. "
            "Python would import your own checkout if that is installed as editable. Use OpenCorvus.embedded(), add "
            "the URL from opencorvus.install_plugin() to the server's config, or use a policy that allows no command"
        )


def check_line(name: str, line: str) -> None:
    checks.text(name, line)
    if "\0" in line:
        raise ValueError(f"{name} has a NUL character, which no shell line can hold")


@frozen
class CommandRunner:
    """Runs lines in one project.

    Attributes:
        folder: The project's folder on this machine, or None if the server runs the lines.
        hide: The lists of patterns that a confined command must not see.
    """

    backend: Backend
    folder: Path | None
    hide: list[tuple[str, ...]]

    @classmethod
    async def of(cls, backend: Backend, policy: Policy | None) -> CommandRunner:
        """Find out where the agent's commands run. It raises `UnsupportedError` if a line cannot be run there."""
        runtime, hide = backend.runtime, hide_lists(policy)
        await backend.check_directory()
        if runtime.sandbox:
            return cls(backend, Path(await backend.project_folder()).resolve(), hide)
        await backend.statuses()  # OpenCorvus loads no plugin before it has opened a project, as it does for this.
        folder = await backend.plugin_folder()
        if plugin.is_confined(folder):
            if hide or not backend.features.runs_commands:
                raise UnsupportedError(
                    "cannot run a command, because another program confines this server: use the client that "
                    "OpenCorvus.embedded(confine=True) gives, or a function as until="
                )
        # The greeting proves that the server runs on this machine, and reports which variables hold its keys.
        elif folder and await _is_greeted(runtime, folder):
            return cls(backend, Path(await backend.project_folder()), hide)
        elif not backend.features.runs_commands:
            raise UnsupportedError(
                "cannot run a command where this server's agents run theirs: that needs OpenCode 2, or a server on "
                "this machine that has the SDK's plugin, as those of embedded() and local() do"
            )
        return cls(backend, None, hide)

    async def run(
        self, line: str, env: Mapping[str, str | None], *, timeout: float | None, stop: Signal | None = None
    ) -> CommandResult:
        """Run a line, with `env` applied to the commands' environment. Setting `stop` ends it."""
        runtime = self.backend.runtime
        env, stop = with_project_variables(runtime, env), stop or runtime.io.signal()
        if self.folder is None:
            return await self.backend.run_command(line, env, timeout=timeout, stop=stop)
        return await run_command(runtime, line, self.folder, env, timeout=timeout, stop=stop, hide=self.hide)


async def _is_greeted(runtime: Runtime, folder: Path) -> bool:
    return await runtime.io.offload(lambda: greet(runtime, folder, None, None, replaces=False))


async def run_command(
    runtime: Runtime,
    line: str,
    project: Path,
    env: Mapping[str, str | None],
    *,
    timeout: float | None,
    stop: Signal | None = None,
    hide: Iterable[Iterable[str]] = (),
) -> CommandResult:
    """Run a line on this machine, with `env` applied to the commands' environment. It is confined if the server is."""
    io, shell = runtime.io, None
    if sandbox := runtime.sandbox:
        shell, variables = await io.offload(sandbox.admit_command, project, env, hide)
    else:
        variables = command_environment(runtime, env)
    return await run_shell(io, line, project, variables, timeout=timeout, stop=stop or io.signal(), shell=shell)
