from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadDashboard1Filter(Model):
    _wire: ClassVar = {"id": "id", "field": "field", "label": "label", "values": "values"}

    id: str
    field: str
    label: str
    values: list[str | float | bool | None]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadDashboard1Filter")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDashboard1Filter.id")
        value = data.get("field")
        self.field = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDashboard1Filter.field")
        )
        value = data.get("label")
        self.label = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDashboard1Filter.label")
        )
        value = data.get("values")
        self.values = (
            [
                item
                if type(item) is str or type(item) in NUMBER or type(item) is bool or item is None
                else mismatch(item, "InteractiveArtifactPayloadDashboard1Filter.values")
                for item in value
            ]
            if type(value) is list
            else mismatch(value, "InteractiveArtifactPayloadDashboard1Filter.values")
        )
        return self
