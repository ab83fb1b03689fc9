from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionsResponseCursor(Model):
    _wire: ClassVar = {"next": "next", "previous": "previous"}

    next: str | None = None
    previous: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionsResponseCursor")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("next")
        self.next = value if type(value) is str or value is None else mismatch(value, "SessionsResponseCursor.next")
        value = data.get("previous")
        self.previous = (
            value if type(value) is str or value is None else mismatch(value, "SessionsResponseCursor.previous")
        )
        return self
