from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class EventMcpAuthRequiredProperties(Model):
    _wire: ClassVar = {"message": "message", "name": "name", "reason": "reason"}

    message: str
    name: str
    reason: Literal["needs_auth", "needs_client_registration"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "EventMcpAuthRequiredProperties")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "EventMcpAuthRequiredProperties.message")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "EventMcpAuthRequiredProperties.name")
        value = data.get("reason")
        self.reason = value if type(value) is str else mismatch(value, "EventMcpAuthRequiredProperties.reason")
        return self
