from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillInstallResult(Model):
    _wire: ClassVar = {"kind": "kind", "source": "source", "path": "path"}

    kind: Literal["path", "url", "git"] | str
    source: str
    path: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillInstallResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = value if type(value) is str else mismatch(value, "SkillInstallResult.kind")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "SkillInstallResult.source")
        value = data.get("path")
        self.path = value if type(value) is str or value is None else mismatch(value, "SkillInstallResult.path")
        return self
