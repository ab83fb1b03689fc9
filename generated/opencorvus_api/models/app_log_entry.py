from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AppLogEntry(Model):
    _wire: ClassVar = {"level": "level", "message": "message", "service": "service", "extra": "extra"}

    level: Literal["debug", "info", "error", "warn"] | str
    message: str
    service: str
    extra: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AppLogEntry")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("level")
        self.level = value if type(value) is str else mismatch(value, "AppLogEntry.level")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "AppLogEntry.message")
        value = data.get("service")
        self.service = value if type(value) is str else mismatch(value, "AppLogEntry.service")
        value = data.get("extra")
        self.extra = value if type(value) is dict or value is None else mismatch(value, "AppLogEntry.extra")
        return self
