from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigPromptProfile(Model):
    _wire: ClassVar = {"active": "active"}

    active: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigPromptProfile")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("active")
        self.active = value if type(value) is str or value is None else mismatch(value, "ConfigPromptProfile.active")
        return self
