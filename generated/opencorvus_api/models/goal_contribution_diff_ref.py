from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GoalContributionDiffRef(Model):
    _wire: ClassVar = {"base": "base", "head": "head"}

    base: str
    head: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GoalContributionDiffRef")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("base")
        self.base = value if type(value) is str else mismatch(value, "GoalContributionDiffRef.base")
        value = data.get("head")
        self.head = value if type(value) is str else mismatch(value, "GoalContributionDiffRef.head")
        return self
