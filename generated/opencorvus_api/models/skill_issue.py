from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillIssue(Model):
    _wire: ClassVar = {"kind": "kind", "message": "message", "path": "path"}

    kind: (
        Literal[
            "invalid_external_skill",
            "duplicate_external_skill",
            "external_skill_shadowed",
            "external_skill_scan_failed",
            "invalid_explicit_skill",
            "duplicate_explicit_skill",
            "explicit_skill_shadowed",
            "explicit_skill_scan_failed",
            "skill_source_failed",
        ]
        | str
    )
    message: str
    path: str

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillIssue")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "SkillIssue.kind")
        value = data.get("message")
        self.message = value if type(value) is str else mismatch(value, "SkillIssue.message")
        value = data.get("path")
        self.path = value if type(value) is str else mismatch(value, "SkillIssue.path")
        return self
