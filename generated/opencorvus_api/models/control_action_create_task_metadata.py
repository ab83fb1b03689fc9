from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class ControlActionCreateTaskMetadata(Model):
    _wire: ClassVar = {"actor": "actor", "actor_session_id": "actor_session_id", "mission": "mission"}

    actor: Any = None
    actor_session_id: Any = None
    mission: Any = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "ControlActionCreateTaskMetadata")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("actor")
        self.actor = value
        value = data.get("actor_session_id")
        self.actor_session_id = value
        value = data.get("mission")
        self.mission = value
        return self
