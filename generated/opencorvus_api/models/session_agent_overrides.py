from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionAgentOverrides(Model):
    _wire: ClassVar = {
        "chat": "chat",
        "coding": "coding",
        "compaction": "compaction",
        "control": "control",
        "mission": "mission",
        "orchestrator": "orchestrator",
        "summary": "summary",
        "title": "title",
    }

    chat: _models.SessionAgentOverride | None = None
    coding: _models.SessionAgentOverride | None = None
    compaction: _models.SessionAgentOverride | None = None
    control: _models.SessionAgentOverride | None = None
    mission: _models.SessionAgentOverride | None = None
    orchestrator: _models.SessionAgentOverride | None = None
    summary: _models.SessionAgentOverride | None = None
    title: _models.SessionAgentOverride | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionAgentOverrides")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("chat")
        self.chat = (
            _models.SessionAgentOverride.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionAgentOverrides.chat")
        )
        value = data.get("coding")
        self.coding = (
            _models.SessionAgentOverride.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionAgentOverrides.coding")
        )
        value = data.get("compaction")
        self.compaction = (
            _models.SessionAgentOverride.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionAgentOverrides.compaction")
        )
        value = data.get("control")
        self.control = (
            _models.SessionAgentOverride.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionAgentOverrides.control")
        )
        value = data.get("mission")
        self.mission = (
            _models.SessionAgentOverride.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionAgentOverrides.mission")
        )
        value = data.get("orchestrator")
        self.orchestrator = (
            _models.SessionAgentOverride.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionAgentOverrides.orchestrator")
        )
        value = data.get("summary")
        self.summary = (
            _models.SessionAgentOverride.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionAgentOverrides.summary")
        )
        value = data.get("title")
        self.title = (
            _models.SessionAgentOverride.from_dict(value)
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionAgentOverrides.title")
        )
        return self
