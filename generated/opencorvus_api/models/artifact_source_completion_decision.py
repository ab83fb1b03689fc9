from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactSourceCompletionDecision(Model):
    _wire: ClassVar = {"authority": "authority", "source_task_id": "source_task_id"}

    authority: Literal["completion_decision"] = "completion_decision"
    source_task_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactSourceCompletionDecision")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("authority")
        self.authority = (
            cast(Any, value) if type(value) is str else mismatch(value, "ArtifactSourceCompletionDecision.authority")
        )
        value = data.get("source_task_id")
        self.source_task_id = (
            value if type(value) is str else mismatch(value, "ArtifactSourceCompletionDecision.source_task_id")
        )
        return self
