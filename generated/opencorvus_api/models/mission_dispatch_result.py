from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionDispatchResult(Model):
    _wire: ClassVar = {
        "created": "created",
        "mission_id": "missionID",
        "product_pillar": "productPillar",
        "session_id": "sessionID",
    }

    created: bool
    mission_id: str
    product_pillar: Literal["code", "work"] | str
    session_id: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionDispatchResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("created")
        self.created = value if type(value) is bool else mismatch(value, "MissionDispatchResult.created")
        value = data.get("missionID")
        self.mission_id = value if type(value) is str else mismatch(value, "MissionDispatchResult.mission_id")
        value = data.get("productPillar")
        self.product_pillar = value if type(value) is str else mismatch(value, "MissionDispatchResult.product_pillar")
        value = data.get("sessionID")
        self.session_id = value if type(value) is str else mismatch(value, "MissionDispatchResult.session_id")
        return self
