from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillMountsMatrixItem(Model):
    _wire: ClassVar = {"agent_id": "agent_id", "base_role": "base_role", "grants": "grants"}

    agent_id: str
    base_role: str
    grants: list[_models.SkillMountsMatrixItemGrant]

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillMountsMatrixItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("agent_id")
        self.agent_id = value if type(value) is str else mismatch(value, "SkillMountsMatrixItem.agent_id")
        value = data.get("base_role")
        self.base_role = value if type(value) is str else mismatch(value, "SkillMountsMatrixItem.base_role")
        value = data.get("grants")
        self.grants = (
            [_models.SkillMountsMatrixItemGrant.from_dict(item) for item in value]
            if type(value) is list
            else mismatch(value, "SkillMountsMatrixItem.grants")
        )
        return self
