from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class TurnArtifactsTask(Model):
    _wire: ClassVar = {"id": "id", "status": "status", "title": "title", "reason": "reason"}

    id: str
    status: Literal["completed", "failed", "cancelled"] | str
    title: str
    reason: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "TurnArtifactsTask")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "TurnArtifactsTask.id")
        value = data.get("status")
        self.status = value if type(value) is str else mismatch(value, "TurnArtifactsTask.status")
        value = data.get("title")
        self.title = value if type(value) is str else mismatch(value, "TurnArtifactsTask.title")
        value = data.get("reason")
        self.reason = value if type(value) is str or value is None else mismatch(value, "TurnArtifactsTask.reason")
        return self
