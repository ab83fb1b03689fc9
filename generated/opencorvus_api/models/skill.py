from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class Skill(Model):
    _wire: ClassVar = {
        "content": "content",
        "description": "description",
        "location": "location",
        "managed": "managed",
        "name": "name",
        "policy": "policy",
        "recommended_policy": "recommended_policy",
        "risk": "risk",
        "source_type": "source_type",
        "trust": "trust",
        "writable": "writable",
        "aliases": "aliases",
        "auto_detect": "auto_detect",
        "builtin": "builtin",
        "bundle": "bundle",
        "compatibility": "compatibility",
        "dir": "dir",
        "expires_at": "expires_at",
        "license": "license",
        "metadata": "metadata",
        "platforms": "platforms",
        "priority": "priority",
        "required_tools": "required_tools",
        "source": "source",
    }

    content: str
    description: str
    location: str
    managed: bool
    name: str
    policy: Literal["allow", "deny"] | str
    recommended_policy: Literal["allow", "deny"] | str
    risk: _models.SkillRisk
    source_type: Literal["builtin", "managed_git", "config_path", "config_url", "external", "unknown"] | str
    trust: Literal["builtin", "official", "curated", "community", "local", "external", "unknown"] | str
    writable: bool
    aliases: list[str] | None = None
    auto_detect: _models.SkillAutoDetect | None = None
    builtin: bool | None = None
    bundle: _models.SkillBundle | None = None
    compatibility: str | None = None
    dir: str | None = None
    expires_at: str | None = None
    license: str | None = None
    metadata: dict[str, str] | None = None
    platforms: list[Literal["windows", "macos", "linux"] | str] | None = None
    priority: float | None = None
    required_tools: list[str] | None = None
    source: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "Skill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "Skill.content")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "Skill.description")
        value = data.get("location")
        self.location = value if type(value) is str else mismatch(value, "Skill.location")
        value = data.get("managed")
        self.managed = value if type(value) is bool else mismatch(value, "Skill.managed")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "Skill.name")
        value = data.get("policy")
        self.policy = value if type(value) is str else mismatch(value, "Skill.policy")
        value = data.get("recommended_policy")
        self.recommended_policy = value if type(value) is str else mismatch(value, "Skill.recommended_policy")
        value = data.get("risk")
        self.risk = _models.SkillRisk.from_dict(value)
        value = data.get("source_type")
        self.source_type = value if type(value) is str else mismatch(value, "Skill.source_type")
        value = data.get("trust")
        self.trust = value if type(value) is str else mismatch(value, "Skill.trust")
        value = data.get("writable")
        self.writable = value if type(value) is bool else mismatch(value, "Skill.writable")
        value = data.get("aliases")
        self.aliases = (
            [item if type(item) is str else mismatch(item, "Skill.aliases") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Skill.aliases")
        )
        value = data.get("auto_detect")
        self.auto_detect = None if value is None else _models.SkillAutoDetect.from_dict(value)
        value = data.get("builtin")
        self.builtin = value if type(value) is bool or value is None else mismatch(value, "Skill.builtin")
        value = data.get("bundle")
        self.bundle = None if value is None else _models.SkillBundle.from_dict(value)
        value = data.get("compatibility")
        self.compatibility = value if type(value) is str or value is None else mismatch(value, "Skill.compatibility")
        value = data.get("dir")
        self.dir = value if type(value) is str or value is None else mismatch(value, "Skill.dir")
        value = data.get("expires_at")
        self.expires_at = value if type(value) is str or value is None else mismatch(value, "Skill.expires_at")
        value = data.get("license")
        self.license = value if type(value) is str or value is None else mismatch(value, "Skill.license")
        value = data.get("metadata")
        self.metadata = (
            {key: item if type(item) is str else mismatch(item, "Skill.metadata") for key, item in value.items()}
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "Skill.metadata")
        )
        value = data.get("platforms")
        self.platforms = (
            [item if type(item) is str else mismatch(item, "Skill.platforms") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Skill.platforms")
        )
        value = data.get("priority")
        self.priority = value if type(value) in NUMBER or value is None else mismatch(value, "Skill.priority")
        value = data.get("required_tools")
        self.required_tools = (
            [item if type(item) is str else mismatch(item, "Skill.required_tools") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "Skill.required_tools")
        )
        value = data.get("source")
        self.source = value if type(value) is str or value is None else mismatch(value, "Skill.source")
        return self
