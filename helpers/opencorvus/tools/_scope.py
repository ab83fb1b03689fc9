"""Finds the local names that a string type hint may use, as under `from __future__ import annotations`."""

from __future__ import annotations

import sys
from types import FrameType
from typing import Any

NAME_ADVICE = "Define it at the top of its module, or use it while the function that defines it still runs"


def local_names(module: str | None = None) -> dict[str, Any]:
    """Return the local variables of a module's running functions.

    The default module is the caller's. If two functions use a name, the innermost one wins.
    """
    names: dict[str, Any] = {}
    found = False
    frame: FrameType | None = sys._getframe(1)
    while frame:
        name = frame.f_globals.get("__name__", "")
        if module is None and not name.startswith("opencorvus."):
            module = name
        if name == module:
            # Outer functions contribute only classes, so that a variable named `date` there does not hide the type.
            seen = dict(frame.f_locals).items()
            names = {key: value for key, value in seen if not found or isinstance(value, type)} | names
            found = True
        frame = frame.f_back
    return names
