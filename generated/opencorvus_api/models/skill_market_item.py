from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillMarketItem(Model):
    _wire: ClassVar = {
        "id": "id",
        "description": "description",
        "homepage": "homepage",
        "install_kind": "install_kind",
        "installed": "installed",
        "name": "name",
        "provider": "provider",
        "recommended_policy": "recommended_policy",
        "trust": "trust",
        "notes": "notes",
        "source": "source",
    }

    id: str
    description: str
    homepage: str
    install_kind: Literal["git", "url", "manual"] | str
    installed: bool
    name: str
    provider: str
    recommended_policy: Literal["allow", "deny"] | str
    trust: Literal["official", "curated", "community"] | str
    notes: str | None = None
    source: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillMarketItem")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("id")
        self.id = value if type(value) is str else mismatch(value, "SkillMarketItem.id")
        value = data.get("description")
        self.description = value if type(value) is str else mismatch(value, "SkillMarketItem.description")
        value = data.get("homepage")
        self.homepage = value if type(value) is str else mismatch(value, "SkillMarketItem.homepage")
        value = data.get("install_kind")
        self.install_kind = value if type(value) is str else mismatch(value, "SkillMarketItem.install_kind")
        value = data.get("installed")
        self.installed = value if type(value) is bool else mismatch(value, "SkillMarketItem.installed")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SkillMarketItem.name")
        value = data.get("provider")
        self.provider = value if type(value) is str else mismatch(value, "SkillMarketItem.provider")
        value = data.get("recommended_policy")
        self.recommended_policy = value if type(value) is str else mismatch(value, "SkillMarketItem.recommended_policy")
        value = data.get("trust")
        self.trust = value if type(value) is str else mismatch(value, "SkillMarketItem.trust")
        value = data.get("notes")
        self.notes = value if type(value) is str or value is None else mismatch(value, "SkillMarketItem.notes")
        value = data.get("source")
        self.source = value if type(value) is str or value is None else mismatch(value, "SkillMarketItem.source")
        return self
