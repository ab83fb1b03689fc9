from __future__ import annotations

from typing import Any, ClassVar, Literal, Self, cast

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillImportFileResult(Model):
    _wire: ClassVar = {"kind": "kind", "name": "name", "source": "source", "names": "names", "sources": "sources"}

    kind: Literal["path"] = "path"
    name: str
    source: str
    names: list[str] | None = None
    sources: list[str] | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillImportFileResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("kind")
        self.kind = cast(Any, value) if type(value) is str else mismatch(value, "SkillImportFileResult.kind")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SkillImportFileResult.name")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "SkillImportFileResult.source")
        value = data.get("names")
        self.names = (
            [item if type(item) is str else mismatch(item, "SkillImportFileResult.names") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SkillImportFileResult.names")
        )
        value = data.get("sources")
        self.sources = (
            [item if type(item) is str else mismatch(item, "SkillImportFileResult.sources") for item in value]
            if type(value) is list
            else value
            if value is None
            else mismatch(value, "SkillImportFileResult.sources")
        )
        return self
