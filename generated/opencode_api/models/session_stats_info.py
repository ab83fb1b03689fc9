from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import NUMBER, Model, mismatch

from .. import models as _models
from .. import unions as _unions


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionStatsInfo(Model):
    _wire: ClassVar = {
        "active_days": "activeDays",
        "activity": "activity",
        "cost": "cost",
        "models": "models",
        "prompts": "prompts",
        "range": "range",
        "sessions": "sessions",
        "steps": "steps",
        "streak": "streak",
        "subagents": "subagents",
        "tokens": "tokens",
        "tools": "tools",
    }

    active_days: int
    activity: list[_models.SessionStatsActivity]
    cost: float
    models: list[_models.SessionStatsModelUsage]
    prompts: int
    range: _models.SessionStatsInfoRange
    sessions: int
    steps: int
    streak: int
    subagents: int
    tokens: _models.TokenUsageInfo
    tools: _models.SessionStatsTools

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionStatsInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("activeDays")
        self.active_days = value if type(value) in NUMBER else mismatch(value, "SessionStatsInfo.active_days")
        value = data.get("activity")
        self.activity = (
            [_models.SessionStatsActivity.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionStatsInfo.activity")
        )
        value = data.get("cost")
        self.cost = value if type(value) in NUMBER else mismatch(value, "SessionStatsInfo.cost")
        value = data.get("models")
        self.models = (
            [_models.SessionStatsModelUsage.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SessionStatsInfo.models")
        )
        value = data.get("prompts")
        self.prompts = value if type(value) in NUMBER else mismatch(value, "SessionStatsInfo.prompts")
        value = data.get("range")
        self.range = _models.SessionStatsInfoRange.from_dict(value)
        value = data.get("sessions")
        self.sessions = value if type(value) in NUMBER else mismatch(value, "SessionStatsInfo.sessions")
        value = data.get("steps")
        self.steps = value if type(value) in NUMBER else mismatch(value, "SessionStatsInfo.steps")
        value = data.get("streak")
        self.streak = value if type(value) in NUMBER else mismatch(value, "SessionStatsInfo.streak")
        value = data.get("subagents")
        self.subagents = value if type(value) in NUMBER else mismatch(value, "SessionStatsInfo.subagents")
        value = data.get("tokens")
        self.tokens = _models.TokenUsageInfo.from_dict(value)
        value = data.get("tools")
        self.tools = (
            _unions.session_stats_tools(value) if type(value) is dict else mismatch(value, "SessionStatsInfo.tools")
        )
        return self
