"""The interface through which the start-up code learns what is particular to one line of servers."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Protocol

from .._core.detect import Kind, Line
from .config import Config, includes, merge
from .control import ControlClient
from .options import Approvals
from .skipped import SkippedSetting


class ConfigCheck(Protocol):
    """Compares a project's config with the config that the SDK started the server with."""

    def check(self, directory: str | None, reported: dict[str, Any], /) -> None:
        """Raise if a project's config has permission rules that the server was not started for."""

    def excuses(self, agent: str, rule: dict[str, Any], /) -> bool:
        """Return whether this `allow` rule comes from the caller's own config."""


class Launcher(ABC):
    """Describes how to start, question and stop one line of servers.

    Several lines may share a `kind`, and so a command name. The SDK then runs the program with `--version`, and uses
    the first launcher that `accepts_version`.

    In the methods, `own` is the caller's config, and `reported` is the config that a running server says it uses.
    Methods that take a `ControlClient` block.

    Attributes:
        name: The name of the line. It is stored in the shared server's record, so it must not change.
        kind: The public kind. It gives the command's name and the prefix of the server's environment variables.
        how_to_install: The advice for a missing program.
        exits_with_stdin: Whether an owned server exits when its input closes, so that the SDK must hold that open.
        fixed_username: The user of its Basic authentication, if that cannot be chosen.
    """

    name: Line
    kind: Kind
    how_to_install: str
    exits_with_stdin = False
    fixed_username: str | None = None

    def accepts_version(self, version: str) -> bool:
        """Return whether this launcher is for a program whose `--version` ends with this line."""
        return True

    @abstractmethod
    def arguments(self, hostname: str, port: int, log_level: str | None, *, owned: bool) -> list[str]:
        """Return the program's arguments. An `owned` server ends with its caller, and the shared server does not."""

    def owner_arguments(self, pid: int) -> list[str]:
        """Return flags that make the server end with the process `pid`, for a system where no watchdog can run.

        If the server refuses them, it is started again without them.
        """
        return []

    @abstractmethod
    def listening_port(self, output: str) -> int | None:
        """Return the port if this output says that the server is ready. Raise if it shows another kind of server."""

    def check_machine(self, env: Mapping[str, str]) -> None:  # noqa: B027
        """Raise `ServerStartError` if a program that the server needs is missing."""

    def skipped_settings(self, output: str) -> list[SkippedSetting]:
        """Return the settings that the server, by this output, found invalid and runs without."""
        return []

    def explain_exit(self, output: str) -> str | None:
        """Return the cause and the remedy, if the output of a server that exited at its start shows a known fault."""
        return None

    def with_defaults(
        self, config: Config, env: Mapping[str, str], executable: str, directory: str
    ) -> tuple[Config, dict[str, str]]:
        """Return the final config, and variables to add. This is the last step before the program is run."""
        return config, {}

    def take_from_environment(self, own: Config, env: dict[str, str]) -> Config:
        """Move the settings that the server would read from other variables out of `env` and into the config."""
        return own

    def required_settings(self, approvals: Approvals) -> Config:
        """Return the settings that the SDK needs. The caller's config must not contradict them."""
        return {}

    def check_config(self, approvals: Approvals, own: Config) -> None:  # noqa: B027
        """Raise `ServerStartError` if the caller's permission rules contradict `approvals`."""

    def start_config(self, approvals: Approvals, own: Config, reported: Config | None = None) -> Config:
        """Return the config to start with. `reported` comes from an earlier start, so it covers the settings files."""
        return merge(own, self.required_settings(approvals))

    def enforces_approvals(self, approvals: Approvals, own: Config, reported: Config) -> bool:
        """Return whether a project's config enforces `approvals`."""
        return includes(reported, self.required_settings(approvals))

    def config_check(self, approvals: Approvals, own: Config) -> ConfigCheck | None:
        """Return the check for other projects, if their settings can override `approvals`."""
        return None

    @abstractmethod
    def read_config(self, client: ControlClient, directory: str) -> Config:
        """Ask the server for the config that it uses in a project."""

    @abstractmethod
    def read_version(self, client: ControlClient) -> str | None:
        """Ask the server for its version."""

    def is_idle(self, client: ControlClient, directory: str) -> bool:
        """Return True only if `abort_turns` is known to have nothing to end in this project."""
        return False

    def has_no_turns(self, client: ControlClient, started_at: float) -> bool:
        """Return True only if no project is known to have a running turn. `started_at` is as in `abort_turns`."""
        return False

    @abstractmethod
    def abort_turns(self, client: ControlClient, started_in: str, started_at: float) -> None:
        """Abort the running turns of every project. `started_at` is in seconds since the epoch."""
