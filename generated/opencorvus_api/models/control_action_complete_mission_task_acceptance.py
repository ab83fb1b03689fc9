from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionCompleteMissionTaskAcceptance(Model):
    _wire: ClassVar = {"evidence_read_refs": "evidence_read_refs", "task_id": "task_id"}

    evidence_read_refs: list[str]
    task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionCompleteMissionTaskAcceptance")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("evidence_read_refs")
        self.evidence_read_refs = (
            [
                item
                if type(item) is str
                else mismatch(item, "ControlActionCompleteMissionTaskAcceptance.evidence_read_refs")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "ControlActionCompleteMissionTaskAcceptance.evidence_read_refs")
        )
        value = data.get("task_id")
        self.task_id = (
            value if type(value) is str else mismatch(value, "ControlActionCompleteMissionTaskAcceptance.task_id")
        )
        return self
