"""`to_dict()`, for the values that a service sends on as JSON."""

from __future__ import annotations

from collections.abc import Mapping
from math import isfinite
from time import time as now

from attrs import field, fields, frozen

from .wire import Json

_INTERNAL = ("raw", "origin")


@frozen
class Plain:
    """A value that can be turned into JSON."""

    def to_dict(self) -> Json:
        """Its attributes as plain JSON values, with `type` if it has one. The server's `raw` JSON is left out."""
        names = [each.name for each in fields(type(self)) if each.name not in _INTERNAL and each.name[0] != "_"]
        return {name: plain(getattr(self, name)) for name in ["type"] * hasattr(self, "type") + names}


@frozen
class Event(Plain):
    """An event of a run or of a task.

    Attributes:
        cursor: Its place among a run's events, for `run.events(after=)`. It fits SSE's `id` and `Last-Event-ID`.
        agent: The name of the agent behind an event of a task.
        time: When this process learned of it, in seconds since the epoch.
    """

    cursor: str = field(default="", kw_only=True, eq=False, repr=False)
    agent: str | None = field(default=None, kw_only=True, repr=False)
    time: float = field(factory=now, kw_only=True, eq=False, repr=False)


def plain(value: object) -> object:
    """Anything as JSON values. What has no such form becomes its text."""
    if value is None or isinstance(value, bool) or type(value) in (str, int):
        return value
    if isinstance(value, float):
        return value if isfinite(value) else None
    if isinstance(value, Plain):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {name if isinstance(name, str) else str(plain(name)): plain(item) for name, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if isinstance(value, BaseException):
        return {"type": type(value).__name__, "message": str(value)}
    from pydantic_core import to_jsonable_python

    return to_jsonable_python(value, fallback=str, bytes_mode="base64", inf_nan_mode="null")
