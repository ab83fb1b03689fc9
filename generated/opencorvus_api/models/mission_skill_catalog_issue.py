from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class MissionSkillCatalogIssue(Model):
    _wire: ClassVar = {"kind": "kind", "message": "message", "path": "path", "source": "source"}

    kind: (
        Literal[
            "invalid_mission_skill", "duplicate_mission_skill", "mission_skill_shadowed", "mission_skill_scan_failed"
        ]
        | str
    )
    message: str
    path: str
    source: Literal["built_in", "global", "project"] | str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "MissionSkillCatalogIssue")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "MissionSkillCatalogIssue.kind")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "MissionSkillCatalogIssue.message")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "MissionSkillCatalogIssue.path")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "MissionSkillCatalogIssue.source")
        return self
