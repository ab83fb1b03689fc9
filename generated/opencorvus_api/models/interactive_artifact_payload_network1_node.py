from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadNetwork1Node(Model):
    _wire: ClassVar = {"id": "id", "label": "label", "group": "group", "metadata": "metadata"}

    id: str
    label: str
    group: str | None = None
    metadata: dict[str, str | float | bool | None] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadNetwork1Node")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadNetwork1Node.id")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadNetwork1Node.label")
        value = data.get("group")
        self.group = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadNetwork1Node.group")
        )
        value = data.get("metadata")
        self.metadata = (
            {
                key: item
                if type(item) is str or type(item) in NUMBER or type(item) is bool or item is None
                else mismatch(item, "InteractiveArtifactPayloadNetwork1Node.metadata")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "InteractiveArtifactPayloadNetwork1Node.metadata")
        )
        return self
