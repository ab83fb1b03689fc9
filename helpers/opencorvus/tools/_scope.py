"""The names that a type hint in quotes may use, as under `from __future__ import annotations`."""

from __future__ import annotations

import sys
from types import FrameType
from typing import Any

NAME_ADVICE = "Define it at the top of its module, or use it while the function that defines it still runs"


def local_names(module: str | None = None) -> dict[str, Any]:
    """The locals of a module's running functions, by default the calling module's. The innermost comes first."""
    names: dict[str, Any] = {}
    found = False
    frame: FrameType | None = sys._getframe(1)
    while frame:
        name = frame.f_globals.get("__name__", "")
        if module is None and not name.startswith("opencorvus."):
            module = name
        if name == module:
            # Further out, only classes: a variable named `date` there must not hide the type.
            seen = dict(frame.f_locals).items()
            names = {key: value for key, value in seen if not found or isinstance(value, type)} | names
            found = True
        frame = frame.f_back
    return names
