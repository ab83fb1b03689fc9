from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadTree1Node(Model):
    _wire: ClassVar = {
        "id": "id",
        "label": "label",
        "description": "description",
        "metadata": "metadata",
        "parent_id": "parentID",
    }

    id: str
    label: str
    description: str | None = None
    metadata: dict[str, str | float | bool | None] | None = None
    parent_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadTree1Node")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTree1Node.id")
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTree1Node.label")
        value = data.get("description")
        self.description = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadTree1Node.description")
        )
        value = data.get("metadata")
        self.metadata = (
            {
                key: item
                if type(item) is str or type(item) in NUMBER or type(item) is bool or item is None
                else mismatch(item, "InteractiveArtifactPayloadTree1Node.metadata")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "InteractiveArtifactPayloadTree1Node.metadata")
        )
        value = data.get("parentID")
        self.parent_id = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadTree1Node.parent_id")
        )
        return self
