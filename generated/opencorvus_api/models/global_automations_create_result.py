from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GlobalAutomationsCreateResult(Model):
    _wire: ClassVar = {"id": "id", "name": "name", "next_run": "nextRun"}

    id: str
    name: str
    next_run: float

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GlobalAutomationsCreateResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "GlobalAutomationsCreateResult.id")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "GlobalAutomationsCreateResult.name")
        value = data.get("nextRun")
        self.next_run = value if type(value) in NUMBER else mismatch(value, "GlobalAutomationsCreateResult.next_run")
        return self
