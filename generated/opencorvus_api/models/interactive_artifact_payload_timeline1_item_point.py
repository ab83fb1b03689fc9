from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadTimeline1ItemPoint(Model):
    _wire: ClassVar = {
        "id": "id",
        "content": "content",
        "kind": "kind",
        "start": "start",
        "color": "color",
        "group": "group",
    }

    id: str
    content: str
    kind: Literal["point"] = "point"
    start: str
    color: str | None = None
    group: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadTimeline1ItemPoint")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTimeline1ItemPoint.id")
        value = data.get("content")
        self.content = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTimeline1ItemPoint.content")
        )
        value = data.get("kind")
        self.kind = (
            cast(Any, value)
            if type(value) is str
            else mismatch(value, "InteractiveArtifactPayloadTimeline1ItemPoint.kind")
        )
        value = data.get("start")
        self.start = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTimeline1ItemPoint.start")
        )
        value = data.get("color")
        self.color = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadTimeline1ItemPoint.color")
        )
        value = data.get("group")
        self.group = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadTimeline1ItemPoint.group")
        )
        return self
