from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ConfigExpertSquad(Model):
    _wire: ClassVar = {"agents": "agents"}

    agents: dict[str, _models.ConfigExpertSquadAgent]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ConfigExpertSquad")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agents")
        self.agents = (
            {key: _models.ConfigExpertSquadAgent.from_dict(item) for key, item in value.items()}
            if type(value) is dict
            else mismatch(value, "ConfigExpertSquad.agents")
        )
        return self
