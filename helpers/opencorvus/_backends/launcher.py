"""What starting and stopping a server needs to know of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Protocol

from .._runtime import ConfigCheck
from .._values.wire import Approvals
from .settings import Config, includes, merge


class Send(Protocol):
    """Makes a blocking request, and returns the JSON of a success, or an empty dict."""

    def __call__(self, line: tuple[str, str], /, **headers: str) -> Any: ...


class Launcher(ABC):
    """One server's flags, inline config and shutdown.

    In the methods, `own` is the caller's config, and `reported` what a running server says is in force.

    Attributes:
        how_to_install: The remedy for a missing program.
    """

    how_to_install: str

    def settings(self, approvals: Approvals) -> Config:
        """What the SDK sets, and the caller's config must not contradict."""
        return {"experimental": {"continue_loop_on_deny": True}}

    def take_from_environment(self, own: Config, env: dict[str, str]) -> Config:
        """Move settings that the server would read from other variables out of `env`, and into the config."""
        return own

    @abstractmethod
    def check_config(self, approvals: Approvals, own: Config) -> None:
        """Raise `ServerStartError` if the caller's permission rules contradict `approvals`."""

    def with_policy(self, approvals: Approvals, own: Config, reported: Config | None = None) -> Config:
        """The config to start with. `reported` comes from an earlier start, and so includes the settings files."""
        return merge(own, self.settings(approvals))

    def follows_policy(self, approvals: Approvals, own: Config, reported: Config) -> bool:
        """Whether a project's config enforces `approvals`."""
        return includes(reported, self.settings(approvals))

    def needs_agents(self, reported: Config) -> bool:
        """Whether a config must go through `in_order` before its permission rules are read."""
        return False

    def in_order(self, reported: Config, agents: list[Config]) -> Config:
        """The config with its permission rules in the order in which the project's agents apply them."""
        return reported

    def project_check(self, approvals: Approvals, own: Config) -> ConfigCheck | None:
        """The check for projects that the server was not started in, if their settings can override `approvals`."""
        return None

    def owner_arguments(self, pid: int) -> list[str]:
        """The flags that make the server end with the process that started it. A server may refuse them."""
        return []

    def check_machine(self, env: Mapping[str, str]) -> None:  # noqa: B027
        """Raise `ServerStartError` if a program that the server needs is missing."""

    @abstractmethod
    def abort_turns(self, send: Send, started_in: str, started_at: float) -> None:
        """Abort the running turns of every project. `started_at` is in seconds since the epoch."""


def is_running(status: Mapping[str, Any]) -> bool:
    return status.get("type") not in (None, "idle", "terminal")
