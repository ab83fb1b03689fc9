from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class CapabilityProjection(Model):
    _wire: ClassVar = {"agents": "agents", "scheduler": "scheduler", "virtual_workflows": "virtual_workflows"}

    agents: dict[str, _models.CapabilityProjectionAgent]
    scheduler: _models.CapabilityProjectionScheduler
    virtual_workflows: dict[str, _models.VirtualWorkflow]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "CapabilityProjection")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agents")
        self.agents = (
            {key: _models.CapabilityProjectionAgent.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "CapabilityProjection.agents")
        )
        value = data.get("scheduler")
        self.scheduler = _models.CapabilityProjectionScheduler.from_dict(value)
        value = data.get("virtual_workflows")
        self.virtual_workflows = (
            {key: _models.VirtualWorkflow.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "CapabilityProjection.virtual_workflows")
        )
        return self
