"""Check the options, and work out how to run the server."""

from __future__ import annotations

import json
import os
import secrets
import socket
import subprocess
from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from .._backends.checkout import DISTRUSTING_CONFIG
from .._backends.settings import Config, merge
from .._core import checks
from .._core.detect import KINDS, Kind
from .._core.directory import local_spelling
from .._policy.confinement import Confinement
from .._values.wire import Approvals
from ..errors import ServerStartError
from .config import take_config
from .executable import find_executable
from .options import ServerOptions
from .trust import refuse_unfit

DEFAULT_TIMEOUT = 60.0

_LOG_LEVELS = ("debug", "info", "warn", "error")
_LOOPBACK = ("127.0.0.1", "localhost", "::1")
# Together these are what `git rev-parse --local-env-vars` lists. Git sets them for a hook, and a server that had them
# would write its snapshots to the index of the commit that is being made.
_GIT_SETTINGS = ("GIT_CONFIG", "GIT_CONFIG_COUNT", "GIT_CONFIG_PARAMETERS")
_GIT_REPOSITORY = (
    *("GIT_DIR", "GIT_COMMON_DIR", "GIT_WORK_TREE", "GIT_IMPLICIT_WORK_TREE", "GIT_INDEX_FILE"),
    *("GIT_OBJECT_DIRECTORY", "GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_GRAFT_FILE", "GIT_SHALLOW_FILE"),
    *("GIT_NO_REPLACE_OBJECTS", "GIT_REPLACE_REF_BASE", "GIT_PREFIX", "GIT_INTERNAL_SUPER_PREFIX"),
)


@dataclass(frozen=True)
class LaunchPlan:
    """Everything about a start that is known beforehand."""

    executable: str
    kind: Kind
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
    trusted: bool = True
    confinement: Confinement | None = None

    def arguments(self, port: int) -> list[str]:
        # As separate words: OpenCorvus lets its settings files override the --name=value form.
        arguments = [self.executable, "serve", "--hostname", self.hostname, "--port", str(port)]
        return [*arguments, "--log-level", self.log_level] if self.log_level else arguments

    def environment(self, config: Config) -> dict[str, str]:
        prefix = self.kind.upper()
        # The server calls tool endpoints and local models on loopback, which a proxy cannot reach.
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
        """Port 0 is not left to the server, which would take its well-known port when that is free."""
        if self.port:
            return self.port
        family = socket.AF_INET6 if ":" in self.hostname else socket.AF_INET
        try:
            with socket.create_server((self.hostname, 0), family=family) as probe:
                return int(probe.getsockname()[1])
        except OSError as error:
            raise ServerStartError(f"Cannot listen on hostname={self.hostname!r}: {error}") from None


def make_plan(options: ServerOptions) -> LaunchPlan:
    check_options(options, ServerOptions.__optional_keys__)
    env = environment_with(options.get("env"))
    executable, kind = find_executable(options.get("executable"), options.get("kind"), env)
    approvals = options.get("approvals") or "ask"
    config = take_config(kind, approvals, options.get("config") or {}, env)
    directory = project_directory(options.get("directory"), init_git=bool(options.get("init_git")))
    confinement = Confinement() if (confine := options.get("confine")) is True else confine or None
    if not (trusted := not confinement and options.get("trust_project") is not False):
        refuse_unfit(kind, directory)
        config = DISTRUSTING_CONFIG | config
    if confinement:  # whatever runs on the agent's files outside the sandbox is a way out of it
        config = merge(config, DISTRUSTING_CONFIG | {"snapshot": False}, "the config and confine=")
    return LaunchPlan(
        executable=executable,
        kind=kind,
        approvals=approvals,
        directory=directory,
        hostname=options.get("hostname") or _LOOPBACK[0],
        port=options.get("port"),
        log_level=(options.get("log_level") or "").upper() or None,
        timeout=options.get("startup_timeout") or DEFAULT_TIMEOUT,
        username=env.get(f"{kind.upper()}_SERVER_USERNAME") or kind,
        password=env.get(f"{kind.upper()}_SERVER_PASSWORD") or secrets.token_urlsafe(32),
        config=config,
        env=env,
        trusted=trusted,
        confinement=confinement,
    )


def environment_with(changes: Mapping[str, str | None] | None) -> dict[str, str]:
    """The environment for a process that the SDK starts. `changes` may give git settings, but not a repository."""
    env = {**os.environ, **dict.fromkeys(_GIT_SETTINGS), **(changes or {}), **dict.fromkeys(_GIT_REPOSITORY)}
    return {name: value for name, value in env.items() if value is not None}


def check_options(options: Mapping[str, Any], known: Set[str]) -> None:
    checks.names("the server", options, known)
    for name, choices in (("kind", KINDS), ("approvals", ("ask", "allow"))):
        if options.get(name) is not None:
            checks.choice(name, options[name], choices)
    checks.instance("trust_project", options.get("trust_project"), bool | None, "True or False")
    checks.instance("confine", options.get("confine"), bool | Confinement | None, "True, False or a Confinement")
    if options.get("confine") and options.get("trust_project"):
        raise ValueError("confine= cannot hold with trust_project=True: the project's settings would run outside it")
    if options.get("trust_project") is False and "confine" not in known:
        raise ValueError("the shared server trusts every project: use OpenCorvus.embedded(trust_project=False)")
    if (level := options.get("log_level")) is not None:
        checks.choice("log_level", str(level).lower(), _LOG_LEVELS)
    if (port := options.get("port")) is not None and port not in range(65536):
        raise ValueError(f"port must be a number from 0 to 65535, not {port!r}")
    if options.get("startup_timeout") is not None:
        checks.number("startup_timeout", options["startup_timeout"])
    for name, text in (options.get("env") or {}).items():
        checks.instance(f"env[{name!r}]", text, str | None, "a string or None")


def project_directory(given: str | os.PathLike[str] | None, *, init_git: bool = False) -> str:
    directory = os.path.abspath(os.path.expanduser(local_spelling(os.fspath(given or "."))))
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
