from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadTable1Column(Model):
    _wire: ClassVar = {"id": "id", "data_type": "dataType", "label": "label"}

    id: str
    data_type: Literal["string", "number", "boolean", "date"] | str
    label: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadTable1Column")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTable1Column.id")
        value = data.get("dataType")
        self.data_type = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTable1Column.data_type")
        )
        value = data.get("label")
        self.label = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadTable1Column.label")
        return self
