"""The SDK's logger."""

from __future__ import annotations

import logging
import os

log = logging.getLogger("opencorvus")

_handler = logging.StreamHandler()
_handler.setFormatter(logging.Formatter("%(asctime)s %(name)s %(levelname)s %(message)s"))


def follow_environment() -> None:
    """Log at the level that `OPENCORVUS_LOG` names: to stderr, unless the program has handlers of its own."""
    name = os.environ.get("OPENCORVUS_LOG", "").strip().upper()
    if name in ("DEBUG", "INFO", "WARN", "WARNING", "ERROR"):
        log.setLevel(name)
        if not log.hasHandlers():
            log.addHandler(_handler)
    elif name:
        log.warning("OPENCORVUS_LOG must be debug, info, warning or error, not %r", name.lower())
