from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MailboxChange(Model):
    _wire: ClassVar = {"changed_count": "changedCount"}

    changed_count: int

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MailboxChange")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("changedCount")
        self.changed_count = value if type(value) in NUMBER else mismatch(value, "MailboxChange.changed_count")
        return self
