from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from .. import models as _models
from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillBundle(Model):
    _wire: ClassVar = {"files": "files", "key": "key", "skill": "skill"}

    files: dict[str, str | _models.SkillBundleFile]
    key: str
    skill: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillBundle")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("files")
        self.files = (
            {
                key: item
                if type(item) is str
                else _models.SkillBundleFile.from_dict(item)
                if type(item) is dict
                else mismatch(item, "SkillBundle.files")
                for key, item in value.items()
            }
            if type(value) is dict
            else mismatch(value, "SkillBundle.files")
        )
        value = data.get("key")
        self.key = value if type(value) is str else mismatch(value, "SkillBundle.key")
        value = data.get("skill")
        self.skill = value if type(value) is str else mismatch(value, "SkillBundle.skill")
        return self
