"""Checks a server's options, and works out how to run it."""

from __future__ import annotations

import json
import os
import secrets
import socket
import subprocess
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from .._core import checks
from .._core.detect import KINDS, Kind
from .._core.settings import require_encodable
from ..errors import ServerStartError
from .config import Config, as_config, merge, parse
from .environment import environment_with
from .executable import choose_launcher, find_executable
from .launcher import Launcher
from .options import Approvals, ProcessOptions

DEFAULT_TIMEOUT = 60.0

_LOG_LEVELS = ("debug", "info", "warn", "error")
_LOOPBACK = ("127.0.0.1", "localhost", "::1")


@dataclass(frozen=True)
class LaunchPlan:
    """Everything about a start that is known beforehand."""

    executable: str
    launcher: Launcher
    approvals: Approvals
    directory: str
    hostname: str
    port: int | None
    log_level: str | None
    timeout: float
    username: str
    password: str = field(repr=False)
    config: Config = field(repr=False)
    env: dict[str, str] = field(repr=False)

    @property
    def kind(self) -> Kind:
        return self.launcher.kind

    def environment(self, config: Config) -> dict[str, str]:
        prefix = self.kind.upper()
        # The server calls local services, such as models, on loopback, which a proxy cannot reach.
        listed = ",".join(self.env.get(name, "") for name in ("no_proxy", "NO_PROXY")).split(",")
        direct = "*" if "*" in listed else ",".join(dict.fromkeys(filter(None, (*map(str.strip, listed), *_LOOPBACK))))
        return self.env | {
            "no_proxy": direct,
            "NO_PROXY": direct,
            f"{prefix}_SERVER_USERNAME": self.username,
            f"{prefix}_SERVER_PASSWORD": self.password,
            f"{prefix}_CONFIG_CONTENT": json.dumps(config),
        }

    def pick_port(self) -> int:
        """Return the port to listen on. The SDK picks a free one, because a server given 0 prefers its usual port."""
        if self.port:
            return self.port
        family = socket.AF_INET6 if ":" in self.hostname else socket.AF_INET
        try:
            with socket.create_server((self.hostname, 0), family=family) as probe:
                return int(probe.getsockname()[1])
        except OSError as error:
            raise ServerStartError(f"Cannot listen on hostname={self.hostname!r}: {error}") from None


def make_plan(launchers: Sequence[Launcher], options: ProcessOptions) -> LaunchPlan:
    check_options(options, ProcessOptions.__optional_keys__)
    env = environment_with(options.get("env"))
    executable, kind = find_executable(launchers, options.get("executable"), options.get("kind"), env)
    launcher = choose_launcher(launchers, kind, executable, env)
    approvals = options.get("approvals") or "ask"
    config = take_config(launcher, approvals, options.get("config") or {}, env)
    directory = project_directory(options.get("directory"), init_git=bool(options.get("init_git")))
    return LaunchPlan(
        executable=executable,
        launcher=launcher,
        approvals=approvals,
        directory=directory,
        hostname=options.get("hostname") or _LOOPBACK[0],
        port=options.get("port"),
        log_level=(options.get("log_level") or "").upper() or None,
        timeout=options.get("startup_timeout") or DEFAULT_TIMEOUT,
        username=launcher.fixed_username or env.get(f"{kind.upper()}_SERVER_USERNAME") or kind,
        password=env.get(f"{kind.upper()}_SERVER_PASSWORD") or secrets.token_urlsafe(32),
        config=config,
        env=env,
    )


def take_config(launcher: Launcher, approvals: Approvals, config: Mapping[str, Any], env: dict[str, str]) -> Config:
    """Merge the caller's config with the inline config in `env`, and remove the latter from `env`."""
    variable = f"{launcher.kind.upper()}_CONFIG_CONTENT"
    own = parse(variable, text) if (text := env.pop(variable, None)) else {}
    own = launcher.take_from_environment(own, env)
    own = merge(own, as_config(config), f"the environment's {variable} and config=")
    launcher.check_config(approvals, own)
    merge(own, launcher.required_settings(approvals), f"the config and approvals={approvals!r}")
    return own


def check_options(options: Mapping[str, Any], known: Set[str]) -> None:
    checks.names("the server", options, known)
    for name, choices in (("kind", KINDS), ("approvals", ("ask", "allow"))):
        if options.get(name) is not None:
            checks.choice(name, options[name], choices)
    if (level := options.get("log_level")) is not None:
        checks.choice("log_level", str(level).lower(), _LOG_LEVELS)
    if (port := options.get("port")) is not None and port not in range(65536):
        raise ValueError(f"port must be a number from 0 to 65535, not {port!r}")
    if options.get("startup_timeout") is not None:
        checks.number("startup_timeout", options["startup_timeout"])
    for name, text in (options.get("env") or {}).items():
        checks.instance(f"env[{name!r}]", text, str | None, "a string or None")


def project_directory(given: str | os.PathLike[str] | None, *, init_git: bool = False) -> str:
    directory = os.path.abspath(os.path.expanduser(os.fspath(given or ".")))
    require_encodable(directory)
    if init_git:
        try:
            os.makedirs(directory, exist_ok=True)
            run = partial(subprocess.run, cwd=directory, env=environment_with(None), capture_output=True)
            if run(["git", "rev-parse"]).returncode:
                run(["git", "init"], check=True, errors="replace")
        except (OSError, subprocess.CalledProcessError) as error:
            cause = getattr(error, "stderr", error)
            raise ServerStartError(f"init_git=True could not make a repository in {directory}: {cause}") from None
    if not os.path.isdir(directory):
        raise ServerStartError(f"{directory} is not a directory. Create it, or pass another directory=.")
    return directory
