from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class AppSkill(Model):
    _wire: ClassVar = {
        "content": "content",
        "description": "description",
        "location": "location",
        "name": "name",
        "aliases": "aliases",
        "auto_detect": "auto_detect",
        "builtin": "builtin",
        "bundle": "bundle",
        "compatibility": "compatibility",
        "expires_at": "expires_at",
        "license": "license",
        "metadata": "metadata",
        "platforms": "platforms",
        "priority": "priority",
        "required_tools": "required_tools",
    }

    content: str
    description: str
    location: str
    name: str
    aliases: list[str] | None = None
    auto_detect: _models.SkillAutoDetect | None = None
    builtin: bool | None = None
    bundle: _models.SkillBundle | None = None
    compatibility: str | None = None
    expires_at: str | None = None
    license: str | None = None
    metadata: dict[str, str] | None = None
    platforms: list[Literal["windows", "macos", "linux"] | str] | None = None
    priority: float | None = None
    required_tools: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "AppSkill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "AppSkill.content")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "AppSkill.description")
        value = data.get("location")
        self.location = value if type(value) is str else mismatch(value, "AppSkill.location")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "AppSkill.name")
        value = data.get("aliases")
        self.aliases = (
            [item if type(item) is str else mismatch(item, "AppSkill.aliases") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AppSkill.aliases")
        )
        value = data.get("auto_detect")
        self.auto_detect = None if value is None else _models.SkillAutoDetect.from_dict(value)
        value = data.get("builtin")
        self.builtin = value if type(value) is bool or value is None else mismatch(value, "AppSkill.builtin")
        value = data.get("bundle")
        self.bundle = None if value is None else _models.SkillBundle.from_dict(value)
        value = data.get("compatibility")
        self.compatibility = value if type(value) is str or value is None else mismatch(value, "AppSkill.compatibility")
        value = data.get("expires_at")
        self.expires_at = value if type(value) is str or value is None else mismatch(value, "AppSkill.expires_at")
        value = data.get("license")
        self.license = value if type(value) is str or value is None else mismatch(value, "AppSkill.license")
        value = data.get("metadata")
        self.metadata = (
            {key: item if type(item) is str else mismatch(item, "AppSkill.metadata") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "AppSkill.metadata")
        )
        value = data.get("platforms")
        self.platforms = (
            [item if type(item) is str else mismatch(item, "AppSkill.platforms") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AppSkill.platforms")
        )
        value = data.get("priority")
        self.priority = value if type(value) in NUMBER or value is None else mismatch(value, "AppSkill.priority")
        value = data.get("required_tools")
        self.required_tools = (
            [item if type(item) is str else mismatch(item, "AppSkill.required_tools") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "AppSkill.required_tools")
        )
        return self
