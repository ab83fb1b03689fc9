from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionUpdateTime(Model):
    _wire: ClassVar = {"archived": "archived"}

    archived: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionUpdateTime")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("archived")
        self.archived = (
            value if type(value) in NUMBER or value is None else mismatch(value, "SessionUpdateTime.archived")
        )
        return self
