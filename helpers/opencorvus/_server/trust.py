"""`trust_project`: refusing a checkout that a server cannot be kept from, and warning of one that runs things."""

from __future__ import annotations

from .._backends import checkout
from .._core.detect import Kind
from .._core.waiting import warn_caller
from ..errors import ServerStartError

_warned: set[str] = set()


def refuse_unfit(kind: Kind, directory: str) -> None:
    """Raise if opening this untrusted project would run something of its own."""
    if reason := checkout.obstacle(kind, directory):
        raise ServerStartError(f"The project is not trusted, and {reason}. Remove it from this checkout.")


def warn_if_it_runs(kind: Kind, directory: str) -> None:
    """Say, once for each project, that its settings run something."""
    if directory not in _warned and (found := checkout.running_settings(kind, directory)):
        _warned.add(directory)
        text = (
            f"{kind} runs what {found[0]} names, unasked and with your API keys in reach. Pass trust_project=True if "
            "you trust this checkout, or use OpenCorvus.embedded(trust_project=False)."
        )
        warn_caller(UserWarning(text))
