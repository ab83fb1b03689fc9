"""Refuses the projects that a server must not open, as `trust_project` decides."""

from __future__ import annotations

import re
import shutil
import subprocess
from collections.abc import Callable, Mapping
from functools import partial

from .._backends.checkout import Checkout
from .._backends.distrust import OLDEST_GIT
from .._core.detect import Line
from ..errors import ServerStartError

_TO_TRUST = "If you trust this checkout, pass trust_project=True (--trust-project on the command line)."


def project_check(trust_project: bool | None, line: Line) -> Callable[[str], None] | None:
    """Return a function that raises for a project that must not be opened, or None if every project may be."""
    if trust_project:
        return None
    return partial(_require_harmless if trust_project is None else _require_ignorable, line)


def _require_harmless(line: Line, directory: str) -> None:
    checkout = Checkout(line, directory)
    if risk := next(checkout.risks(), None):
        can_ignore = not any(checkout.unavoidable_risks())
        advice = " To go on without its settings, pass trust_project=False to OpenCorvus.embedded()." * can_ignore
        raise ServerStartError(f"Cannot open a project that is not trusted: {risk}. {_TO_TRUST}{advice}")


def _require_ignorable(line: Line, directory: str) -> None:
    if risk := next(Checkout(line, directory).unavoidable_risks(), None):
        raise ServerStartError(
            f"Cannot open a project that is not trusted: {risk}. This server cannot be made to ignore that, so remove "
            f"it from the checkout. {_TO_TRUST} You cannot combine that option with confine=."
        )


def require_recent_git(env: Mapping[str, str]) -> None:
    """Raise if the git that a server would run cannot be told to ignore a checkout's hooks."""
    if not (program := shutil.which("git", path=env.get("PATH"))):
        return
    printed = subprocess.run([program, "--version"], env=env, capture_output=True, errors="replace").stdout.strip()
    version = re.search(r"(\d+)\.(\d+)", printed)
    if not version or (int(version[1]), int(version[2])) < OLDEST_GIT:
        raise ServerStartError(
            f"Cannot ignore the project's git hooks: that needs git {OLDEST_GIT[0]}.{OLDEST_GIT[1]} or later, and "
            f"{program} reports {printed!r}. Upgrade git. {_TO_TRUST}"
        )
