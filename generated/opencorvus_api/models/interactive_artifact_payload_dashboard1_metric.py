from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class InteractiveArtifactPayloadDashboard1Metric(Model):
    _wire: ClassVar = {"id": "id", "label": "label", "value": "value", "delta": "delta", "unit": "unit"}

    id: str
    label: str
    value: str | float
    delta: float | None = None
    unit: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "InteractiveArtifactPayloadDashboard1Metric")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDashboard1Metric.id")
        value = data.get("label")
        self.label = (
            value if type(value) is str else mismatch(value, "InteractiveArtifactPayloadDashboard1Metric.label")
        )
        value = data.get("value")
        self.value = (
            value
            if type(value) is str or type(value) in NUMBER
            else mismatch(value, "InteractiveArtifactPayloadDashboard1Metric.value")
        )
        value = data.get("delta")
        self.delta = (
            value
            if type(value) in NUMBER or value is None
            else mismatch(value, "InteractiveArtifactPayloadDashboard1Metric.delta")
        )
        value = data.get("unit")
        self.unit = (
            value
            if type(value) is str or value is None
            else mismatch(value, "InteractiveArtifactPayloadDashboard1Metric.unit")
        )
        return self
