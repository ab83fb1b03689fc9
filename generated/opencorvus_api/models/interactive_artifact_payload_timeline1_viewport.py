from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadTimeline1Viewport(Model):
    _wire: ClassVar = {"end": "end", "start": "start"}

    end: str
    start: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadTimeline1Viewport")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("end")
        self.end = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTimeline1Viewport.end")
        value = data.get("start")
        self.start = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTimeline1Viewport.start")
        )
        return self
