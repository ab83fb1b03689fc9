from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class GatewayStatsResult(Model):
    _wire: ClassVar = {
        "capabilities": "capabilities",
        "channel_runtime": "channelRuntime",
        "generated_at": "generatedAt",
        "project": "project",
        "tasks": "tasks",
    }

    capabilities: _models.GatewayStatsCapabilities
    channel_runtime: _models.GatewayStatsChannelRuntime
    generated_at: float
    project: _models.GatewayStatsProject
    tasks: _models.GatewayStatsTasks

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "GatewayStatsResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("capabilities")
        self.capabilities = _models.GatewayStatsCapabilities.from_dict(value)
        value = data.get("channelRuntime")
        self.channel_runtime = _models.GatewayStatsChannelRuntime.from_dict(value)
        value = data.get("generatedAt")
        self.generated_at = value if type(value) in NUMBER else mismatch(value, "GatewayStatsResult.generated_at")
        value = data.get("project")
        self.project = _models.GatewayStatsProject.from_dict(value)
        value = data.get("tasks")
        self.tasks = _models.GatewayStatsTasks.from_dict(value)
        return self
