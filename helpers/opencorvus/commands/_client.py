"""Defines `client.commands`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from .._backends import backend_of
from .._core.io import drive
from .._core.shell import CommandResult
from ..runs._commands import CommandRunner, check_line
from ..runs._options import WatchOptions, check_environment, check_options

if TYPE_CHECKING:
    from .._runtime import Runtime

_TIMEOUT = 600.0


class Commands:
    """Runs your own shell lines in the client's project."""

    def __init__(self, runtime: Runtime) -> None:
        self._logic = AsyncCommands(runtime)

    def run(
        self, line: str, *, timeout: float | None = _TIMEOUT, env: Mapping[str, str | None] | None = None
    ) -> CommandResult:
        """Run a shell line with the folder, the environment and the confinement of the agent's commands.

        It needs no approval and calls no model. Every process that it has started is killed when it ends.

        Args:
            line: The shell line. It has no standard input.
            timeout: How many seconds it may take, or None for no limit.
            env: Further variables. None removes one.

        Returns:
            Its `exit_code`, `output` and `duration`. A failure is a result too, and after a timeout the code is None.

        Raises:
            UnsupportedError: The server is on another machine or is confined by another program, and is not OpenCode 2.

        Example:
            ```python
            done = client.commands.run("pytest -q", timeout=60)
            print(done.exit_code, done.output)
            ```
        """
        return drive(self._logic.run(line, timeout=timeout, env=env))


class AsyncCommands:
    """`Commands` for the async client."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    async def run(
        self, line: str, *, timeout: float | None = _TIMEOUT, env: Mapping[str, str | None] | None = None
    ) -> CommandResult:
        """Run a shell line where the agent's commands run. Cancelling the call kills it. See `Commands.run`."""
        check_line("the line", line)
        check_options("commands.run", {"timeout": timeout}, WatchOptions)
        if env is not None:
            check_environment(env)
        runner = await CommandRunner.of(await backend_of(self._runtime), self._runtime.options.policy)
        return await runner.run(line, env or {}, timeout=timeout)
