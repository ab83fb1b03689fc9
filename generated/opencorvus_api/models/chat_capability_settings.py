from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ChatCapabilitySettings(Model):
    _wire: ClassVar = {"agent_id": "agent_id", "mcp": "mcp", "scope": "scope", "skills": "skills", "tools": "tools"}

    agent_id: Literal["chat"] = "chat"
    mcp: _models.CapabilityMcp
    scope: _models.ProjectScope
    skills: _models.CapabilitySkills
    tools: _models.CapabilityTools

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ChatCapabilitySettings")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent_id")
        self.agent_id = cast(Any, value) if type(value) is str else mismatch(value, "ChatCapabilitySettings.agent_id")
        value = data.get("mcp")
        self.mcp = _models.CapabilityMcp.from_dict(value)
        value = data.get("scope")
        self.scope = _models.ProjectScope.from_dict(value)
        value = data.get("skills")
        self.skills = _models.CapabilitySkills.from_dict(value)
        value = data.get("tools")
        self.tools = _models.CapabilityTools.from_dict(value)
        return self
