from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ArtifactProducerCore(Model):
    _wire: ClassVar = {"component_id": "component_id", "operation_id": "operation_id", "owner_kind": "owner_kind"}

    component_id: str
    operation_id: str
    owner_kind: Literal["core"] = "core"

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ArtifactProducerCore")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("component_id")
        self.component_id = value if type(value) is str else mismatch(value, "ArtifactProducerCore.component_id")
        value = data.get("operation_id")
        self.operation_id = value if type(value) is str else mismatch(value, "ArtifactProducerCore.operation_id")
        value = data.get("owner_kind")
        self.owner_kind = cast(Any, value) if type(value) is str else mismatch(value, "ArtifactProducerCore.owner_kind")
        return self
