"""What the SDK adds to each server that it starts, and the checks of `trust_project` and `confine`."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Self

from .._backends import distrust, plugin, plugin_setup
from .._core import checks
from .._policy.confinement import Confinement
from .._server import record
from .._server.child import Extras
from .._server.config import Config, merge
from .._server.plan import LaunchPlan
from ..errors import ServerStartError
from ..tools._host.fixed_entry import FixedEntry
from .trust import project_check, require_recent_git


@dataclass(frozen=True)
class Guards:
    """How far a server trusts its projects, and how its agents are confined."""

    trust_project: bool | None
    confinement: Confinement | None

    @classmethod
    def of(cls, options: Mapping[str, Any]) -> Self:
        """Check and read the `trust_project` and `confine` options."""
        trust, confine = options.get("trust_project"), options.get("confine")
        checks.instance("trust_project", trust, bool | None, "True or False")
        checks.instance("confine", confine, bool | Confinement | None, "True, False or a Confinement")
        if confine and trust:
            raise ValueError(
                "confine= cannot be enforced with trust_project=True: the project's settings could run code "
                "outside the confinement. Leave out one of the two options"
            )
        return cls(False if confine else trust, Confinement() if confine is True else confine or None)

    def apply_to(self, plan: LaunchPlan) -> LaunchPlan:
        """Return the plan with the config that these guards need. Raise if its project must not be opened."""
        if not (check := project_check(self.trust_project, plan.launcher.name)):
            return plan
        check(plan.directory)
        if self.trust_project is None:
            return replace(plan, config=distrust.default_config(plan.kind) | plan.config)
        require_recent_git(plan.env)
        config = distrust.NO_PROJECT_PROGRAMS | plan.config
        if self.confinement:  # Any program that runs on the agent's files outside the sandbox is a way out of it.
            config = merge(config, distrust.NO_PROJECT_PROGRAMS | {"snapshot": False}, "the config and confine=")
        return replace(plan, config=config)

    def prepare(self, plan: LaunchPlan, config: Config) -> Extras:
        """Set up one run of an embedded server. Its files go in a temporary folder that is removed afterwards."""
        env: dict[str, str] = {}
        with ExitStack() as stack, _explain_file_errors():
            folder = Path(tempfile.mkdtemp(prefix="opencorvus-sdk-")).resolve()
            stack.callback(shutil.rmtree, folder, ignore_errors=True)
            url = plugin_setup.install(folder, plan.launcher.name)
            if self.trust_project is False:
                config = distrust.with_project_instructions(plan.launcher.name, config, folder)
                env |= distrust.distrusting_environment(plan.kind, plan.env)
                if not distrust.takes_new_entries(plan.kind):
                    entry = FixedEntry(folder / plugin.REGISTRATIONS)
                    stack.callback(entry.close)
                    config = merge(config, distrust.fixed_entry(entry.name, entry.endpoint.url, entry.endpoint.secret))
            confined = None
            if self.confinement:
                from .._permissions.confinement.guard import ConfinementGuard

                confined = ConfinementGuard(
                    self.confinement, plan.launcher.name, plan.directory, plan.env, config, folder
                )
                stack.callback(confined.close)
                env, config = env | confined.env, config | confined.config
            env |= plugin_setup.start_environment(plan.launcher.name, plan.env)
            cwd = distrust.working_folder(plan.kind, folder)
            return Extras(_with_plugin(plan, config, url), env, stack.pop_all().close, cwd, confined)


def prepare_shared(plan: LaunchPlan, config: Config) -> Extras:
    """Set up a run of the shared server, whose plugin must outlive this program."""
    config = distrust.default_config(plan.kind) | config
    with _explain_file_errors():
        url = plugin_setup.install(_lasting_folder(), plan.launcher.name)
        return Extras(_with_plugin(plan, config, url), plugin_setup.start_environment(plan.launcher.name, plan.env))


def _with_plugin(plan: LaunchPlan, config: Config, url: str) -> Config:
    key, entries = plugin_setup.config_entries(plan, url)
    # The SDK's plugin comes last, so that it sees a call as the other plugins have left it.
    others = config.get(key) or []
    return config | {key: [*others, *entries] if isinstance(others, list) else others}


@contextmanager
def _explain_file_errors() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ServerStartError(f"The server's plugin could not be set up: {error}. Check TMPDIR.") from None


def install_plugin(*, opencode2: bool = False) -> str:
    """Copy the SDK's plugin into the user's state folder, for a server that you start yourself.

    Servers that the SDK starts need none of this. Call it again after an upgrade of the SDK.

    Args:
        opencode2: Install the form for OpenCode 2, in place of the one for OpenCode 1 and OpenCorvus.

    Returns:
        A `file:` URL. Add it to the `plugin` list in the server's config (`plugins` on OpenCode 2), and restart the
        server. The server and the programs that use hooks must run on this machine, as this user.

    Raises:
        OSError: The folder cannot be written. Name another in `OPENCORVUS_SDK_STATE_DIR`.
    """
    return plugin_setup.install(_lasting_folder(), "opencode2" if opencode2 else None)


def _lasting_folder() -> Path:
    (home := record.home()).mkdir(mode=0o700, parents=True, exist_ok=True)
    # The name is random, so that a client cannot take the folder of a server on another machine for this one.
    return min(home.glob("plugin-*"), default=None) or Path(tempfile.mkdtemp(prefix="plugin-", dir=home))
