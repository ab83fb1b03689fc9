from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from .. import models as _models
from ..codec import NUMBER, Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillMountsSkill(Model):
    _wire: ClassVar = {
        "content": "content",
        "description": "description",
        "location": "location",
        "managed": "managed",
        "name": "name",
        "policy": "policy",
        "projection_source": "projection_source",
        "recommended_policy": "recommended_policy",
        "ref": "ref",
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
    projection_source: Literal["default", "package"] | str
    recommended_policy: Literal["allow", "deny"] | str
    ref: str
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
            mismatch(data, "SkillMountsSkill")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("content")
        self.content = value if type(value) is str else mismatch(value, "SkillMountsSkill.content")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "SkillMountsSkill.description")
        value = data.get("location")
        self.location = value if type(value) is str else mismatch(value, "SkillMountsSkill.location")
        value = data.get("managed")
        self.managed = value if type(value) is bool else mismatch(value, "SkillMountsSkill.managed")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SkillMountsSkill.name")
        value = data.get("policy")
        self.policy = value if type(value) is str else mismatch(value, "SkillMountsSkill.policy")
        value = data.get("projection_source")
        self.projection_source = value if type(value) is str else mismatch(value, "SkillMountsSkill.projection_source")
        value = data.get("recommended_policy")
        self.recommended_policy = (
            value if type(value) is str else mismatch(value, "SkillMountsSkill.recommended_policy")
        )
        value = data.get("ref")
        self.ref = value if type(value) is str else mismatch(value, "SkillMountsSkill.ref")
        value = data.get("risk")
        self.risk = _models.SkillRisk.from_dict(value)
        value = data.get("source_type")
        self.source_type = value if type(value) is str else mismatch(value, "SkillMountsSkill.source_type")
        value = data.get("trust")
        self.trust = value if type(value) is str else mismatch(value, "SkillMountsSkill.trust")
        value = data.get("writable")
        self.writable = value if type(value) is bool else mismatch(value, "SkillMountsSkill.writable")
        value = data.get("aliases")
        self.aliases = (
            [item if type(item) is str else mismatch(item, "SkillMountsSkill.aliases") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SkillMountsSkill.aliases")
        )
        value = data.get("auto_detect")
        self.auto_detect = None if value is None else _models.SkillAutoDetect.from_dict(value)
        value = data.get("builtin")
        self.builtin = value if type(value) is bool or value is None else mismatch(value, "SkillMountsSkill.builtin")
        value = data.get("bundle")
        self.bundle = None if value is None else _models.SkillBundle.from_dict(value)
        value = data.get("compatibility")
        self.compatibility = (
            value if type(value) is str or value is None else mismatch(value, "SkillMountsSkill.compatibility")
        )
        value = data.get("dir")
        self.dir = value if type(value) is str or value is None else mismatch(value, "SkillMountsSkill.dir")
        value = data.get("expires_at")
        self.expires_at = (
            value if type(value) is str or value is None else mismatch(value, "SkillMountsSkill.expires_at")
        )
        value = data.get("license")
        self.license = value if type(value) is str or value is None else mismatch(value, "SkillMountsSkill.license")
        value = data.get("metadata")
        self.metadata = (
            {
                key: item if type(item) is str else mismatch(item, "SkillMountsSkill.metadata")
                for key, item in value.items()
            }
            if type(value) is dict
            else value
            if value is None
            else mismatch(value, "SkillMountsSkill.metadata")
        )
        value = data.get("platforms")
        self.platforms = (
            [item if type(item) is str else mismatch(item, "SkillMountsSkill.platforms") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SkillMountsSkill.platforms")
        )
        value = data.get("priority")
        self.priority = (
            value if type(value) in NUMBER or value is None else mismatch(value, "SkillMountsSkill.priority")
        )
        value = data.get("required_tools")
        self.required_tools = (
            [item if type(item) is str else mismatch(item, "SkillMountsSkill.required_tools") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SkillMountsSkill.required_tools")
        )
        value = data.get("source")
        self.source = value if type(value) is str or value is None else mismatch(value, "SkillMountsSkill.source")
        return self
