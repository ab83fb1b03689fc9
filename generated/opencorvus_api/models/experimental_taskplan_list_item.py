from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ExperimentalTaskplanListItem(Model):
    _wire: ClassVar = {
        "id": "id",
        "goal": "goal",
        "parent_id": "parentID",
        "progress_pct": "progressPct",
        "status": "status",
    }
    _required: ClassVar = ("parent_id",)

    id: str
    goal: str
    parent_id: str | None
    progress_pct: float
    status: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ExperimentalTaskplanListItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "ExperimentalTaskplanListItem.id")
        value = data.get("goal")
        self.goal = value if type(value) is str else mismatch(value, "ExperimentalTaskplanListItem.goal")
        value = data.get("parentID")
        self.parent_id = (
            value if type(value) is str or value is None else mismatch(value, "ExperimentalTaskplanListItem.parent_id")
        )
        value = data.get("progressPct")
        self.progress_pct = (
            value if type(value) in NUMBER else mismatch(value, "ExperimentalTaskplanListItem.progress_pct")
        )
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "ExperimentalTaskplanListItem.status")
        return self
