from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AgentOverrides(Model):
    _wire: ClassVar = {
        "chat": "chat",
        "coding": "coding",
        "compaction": "compaction",
        "control": "control",
        "memory": "memory",
        "mission": "mission",
        "orchestrator": "orchestrator",
        "summary": "summary",
        "title": "title",
    }

    chat: _models.NativeAgentOverride | None = None
    coding: _models.NativeAgentOverride | None = None
    compaction: _models.NativeAgentOverride | None = None
    control: _models.NativeAgentOverride | None = None
    memory: _models.MemoryAgentOverride | None = None
    mission: _models.NativeAgentOverride | None = None
    orchestrator: _models.NativeAgentOverride | None = None
    summary: _models.NativeAgentOverride | None = None
    title: _models.NativeAgentOverride | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AgentOverrides")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("chat")
        self.chat = None if value is None else _models.NativeAgentOverride.from_dict(value)
        value = data.get("coding")
        self.coding = None if value is None else _models.NativeAgentOverride.from_dict(value)
        value = data.get("compaction")
        self.compaction = None if value is None else _models.NativeAgentOverride.from_dict(value)
        value = data.get("control")
        self.control = None if value is None else _models.NativeAgentOverride.from_dict(value)
        value = data.get("memory")
        self.memory = None if value is None else _models.MemoryAgentOverride.from_dict(value)
        value = data.get("mission")
        self.mission = None if value is None else _models.NativeAgentOverride.from_dict(value)
        value = data.get("orchestrator")
        self.orchestrator = None if value is None else _models.NativeAgentOverride.from_dict(value)
        value = data.get("summary")
        self.summary = None if value is None else _models.NativeAgentOverride.from_dict(value)
        value = data.get("title")
        self.title = None if value is None else _models.NativeAgentOverride.from_dict(value)
        return self
