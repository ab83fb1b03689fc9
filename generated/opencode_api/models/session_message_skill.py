from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from opencorvus_api.codec import Model, mismatch

from .. import models as _models


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SessionMessageSkill(Model):
    _wire: ClassVar = {
        "id": "id",
        "type": "type",
        "name": "name",
        "skill": "skill",
        "text": "text",
        "time": "time",
        "metadata": "metadata",
    }

    id: str
    type: Literal["skill"] = "skill"
    name: str
    skill: str
    text: str
    time: _models.CreationTime
    metadata: dict[str, Any] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SessionMessageSkill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SessionMessageSkill.id")
        value = data.get("type")
        self.type = cast(Any, value) if type(value) is str else mismatch(value, "SessionMessageSkill.type")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SessionMessageSkill.name")
        value = data.get("skill")
        self.skill = value if type(value) is str else mismatch(value, "SessionMessageSkill.skill")
        value = data.get("text")
        self.text = value if type(value) is str else mismatch(value, "SessionMessageSkill.text")
        value = data.get("time")
        self.time = _models.CreationTime.from_dict(value)
        value = data.get("metadata")
        self.metadata = (
            value if type(value) is dict or value is None else mismatch(value, "SessionMessageSkill.metadata")
        )
        return self
