from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMcpAuthRequired(Model):
    _wire: ClassVar = {"type": "type", "properties": "properties", "occurrence_id": "occurrenceID"}

    type: Literal["mcp.auth.required"] = "mcp.auth.required"
    properties: _models.EventMcpAuthRequiredProperties
    occurrence_id: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMcpAuthRequired")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "EventMcpAuthRequired.type")
        value = data.get("properties")
        self.properties = _models.EventMcpAuthRequiredProperties.from_dict(value)
        value = data.get("occurrenceID")
        self.occurrence_id = (
            value if type(value) is str or value is None else mismatch(value, "EventMcpAuthRequired.occurrence_id")
        )
        return self
