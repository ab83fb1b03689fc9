from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Requirement(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "acceptance": "acceptance",
        "description": "description",
        "priority": "priority",
    }

    id: str
    type: Literal["explicit", "inferred", "system"] | str
    acceptance: _models.RequirementAcceptance
    description: str
    priority: Literal["blocking", "advisory"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Requirement")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "Requirement.id")
        value = data.get("type")
        self.type = value if type(value) is str else mismatch(value, "Requirement.type")
        value = data.get("acceptance")
        self.acceptance = _models.RequirementAcceptance.from_dict(value)
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "Requirement.description")
        value = data.get("priority")
        self.priority = value if type(value) is str else mismatch(value, "Requirement.priority")
        return self
