from __future__ import annotations

from typing import Any, ClassVar, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillDirectoriesResult(Model):
    _wire: ClassVar = {
        "global_config": "global_config",
        "managed_skills": "managed_skills",
        "remote_cache": "remote_cache",
    }

    global_config: str
    managed_skills: str
    remote_cache: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillDirectoriesResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("global_config")
        self.global_config = value if type(value) is str else mismatch(value, "SkillDirectoriesResult.global_config")
        value = data.get("managed_skills")
        self.managed_skills = value if type(value) is str else mismatch(value, "SkillDirectoriesResult.managed_skills")
        value = data.get("remote_cache")
        self.remote_cache = value if type(value) is str else mismatch(value, "SkillDirectoriesResult.remote_cache")
        return self
