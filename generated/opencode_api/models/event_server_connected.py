from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventServerConnected(Model):
    _wire: ClassVar = {"id": "id", "type": "type", "data": "data", "location": "location", "metadata": "metadata"}

    id: str
    type: Literal["server.connected"] = "server.connected"
    data: dict[str, Any]
    location: _models.EventLocation | None = None
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventServerConnected")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "EventServerConnected.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "EventServerConnected.type")
        value = data.get("data")
        self.data = value if type(value) is dict else mismatch(value, "EventServerConnected.data")
        value = data.get("location")
        self.location = None if value is None else _models.EventLocation.from_dict(value)
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "EventServerConnected.metadata")
        )
        return self
