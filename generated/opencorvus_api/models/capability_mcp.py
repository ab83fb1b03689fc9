from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CapabilityMcp(Model):
    _wire: ClassVar = {
        "assigned_server_refs": "assigned_server_refs",
        "configured_server_refs": "configured_server_refs",
    }

    assigned_server_refs: list[str]
    configured_server_refs: list[str]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CapabilityMcp")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("assigned_server_refs")
        self.assigned_server_refs = (
            [item if type(item) is str else mismatch(item, "CapabilityMcp.assigned_server_refs") for item in value]
            if type(value) is list
            else mismatch(value, "CapabilityMcp.assigned_server_refs")
        )
        value = data.get("configured_server_refs")
        self.configured_server_refs = (
            [item if type(item) is str else mismatch(item, "CapabilityMcp.configured_server_refs") for item in value]
            if type(value) is list
            else mismatch(value, "CapabilityMcp.configured_server_refs")
        )
        return self
