from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from opencorvus_api.codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillInfo(Model):
    _wire: ClassVar = {
        "id": "id",
        "content": "content",
        "name": "name",
        "path": "path",
        "autoinvoke": "autoinvoke",
        "description": "description",
    }

    id: str
    content: str
    name: str
    path: str
    autoinvoke: bool | None = None
    description: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillInfo")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SkillInfo.id")
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "SkillInfo.content")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SkillInfo.name")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "SkillInfo.path")
        value = data.get("autoinvoke")
        self.autoinvoke = value if type(value) is bool or value is None else mismatch(value, "SkillInfo.autoinvoke")
        value = data.get("description")
        self.description = value if type(value) is str or value is None else mismatch(value, "SkillInfo.description")
        return self
