from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AssistantCapabilities(Model):
    _wire: ClassVar = {"mcp_server_refs": "mcp_server_refs", "skill_refs": "skill_refs"}

    mcp_server_refs: list[str] | None = None
    skill_refs: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AssistantCapabilities")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("mcp_server_refs")
        self.mcp_server_refs = (
            [item if type(item) is str else mismatch(item, "AssistantCapabilities.mcp_server_refs") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AssistantCapabilities.mcp_server_refs")
        )
        value = data.get("skill_refs")
        self.skill_refs = (
            [item if type(item) is str else mismatch(item, "AssistantCapabilities.skill_refs") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AssistantCapabilities.skill_refs")
        )
        return self
