from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventSessionMoved(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "created": "created",
        "data": "data",
        "durable": "durable",
        "location": "location",
        "metadata": "metadata",
    }

    id: str
    type: Literal["session.moved"] = "session.moved"
    created: float
    data: _models.EventSessionMovedData
    durable: _models.EventSequence
    location: _models.EventLocation | None = None
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventSessionMoved")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventSessionMoved.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "EventSessionMoved.type")
        value = data.get("created")
        self.created = value if type(value) in NUMBER else mismatch(value, "EventSessionMoved.created")
        value = data.get("data")
        self.data = _models.EventSessionMovedData.from_dict(value)
        value = data.get("durable")
        self.durable = _models.EventSequence.from_dict(value)
        value = data.get("location")
        self.location = None if value is None else _models.EventLocation.from_dict(value)
        value = data.get("metadata")
        self.metadata = value if type(value) is dict or value is None else mismatch(value, "EventSessionMoved.metadata")
        return self
