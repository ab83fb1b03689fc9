from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionToolInputDelta(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "created": "created",
        "data": "data",
        "location": "location",
        "metadata": "metadata",
    }

    id: str
    type: Literal["session.tool.input.delta"] = "session.tool.input.delta"
    created: float
    data: _models.EventSessionToolInputDeltaData
    location: _models.EventLocation | None = None
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionToolInputDelta")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventSessionToolInputDelta.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "EventSessionToolInputDelta.type")
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "EventSessionToolInputDelta.created")
        value = data.get("data")
        self.data = _models.EventSessionToolInputDeltaData.from_dict(value)
        value = data.get("location")
        self.location = None if value is None else _models.EventLocation.from_dict(value)
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "EventSessionToolInputDelta.metadata")
        )
        return self
