from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionConfigUpdateExpertSquad(Model):
    _wire: ClassVar = {"agents": "agents"}

    agents: dict[str, _models.SessionConfigUpdateExpertSquadAgent | None] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionConfigUpdateExpertSquad")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agents")
        self.agents = (
            {
                key: _models.SessionConfigUpdateExpertSquadAgent.from_dict(item)
                if type(item) is dict
                else item
                if item is None
                else mismatch(item, "SessionConfigUpdateExpertSquad.agents")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SessionConfigUpdateExpertSquad.agents")
        )
        return self
