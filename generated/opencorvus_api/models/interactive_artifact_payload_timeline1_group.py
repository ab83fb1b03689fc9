from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadTimeline1Group(Model):
    _wire: ClassVar = {"id": "id", "label": "label"}

    id: str
    label: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadTimeline1Group")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTimeline1Group.id")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTimeline1Group.label")
        return self
