from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadNetwork1Edge(Model):
    _wire: ClassVar = {
        "id": "id",
        "source": "source",
        "target": "target",
        "directed": "directed",
        "label": "label",
        "weight": "weight",
    }

    id: str
    source: str
    target: str
    directed: bool | None = None
    label: str | None = None
    weight: float | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadNetwork1Edge")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadNetwork1Edge.id")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadNetwork1Edge.source")
        value = data.get("target")
        self.target = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadNetwork1Edge.target")
        value = data.get("directed")
        self.directed = (
            value
            if type(value) is bool or value is None
            else mismatch(value, "InteractiveArtifactPayloadNetwork1Edge.directed")
        )
        value = data.get("label")
        self.label = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadNetwork1Edge.label")
        )
        value = data.get("weight")
        self.weight = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadNetwork1Edge.weight")
        )
        return self
