from __future__ import annotations

from typing import Any, ClassVar, Literal, Self

from attrs import define

from ..codec import Model, mismatch


@define(kw_only=True, eq=False, repr=False, getstate_setstate=False, weakref_slot=False)
class SkillUpdateResult(Model):
    _wire: ClassVar = {"location": "location", "name": "name", "source": "source", "version": "version"}

    location: str
    name: str
    source: Literal["builtin", "server"] | str
    version: str | None = None

    @classmethod
    def from_dict(cls, data: Any) -> Self:
        if type(data) is not dict:
            mismatch(data, "SkillUpdateResult")
        self = object.__new__(cls)
        self._json = data
        value: Any
        value = data.get("location")
        self.location = value if type(value) is str else mismatch(value, "SkillUpdateResult.location")
        value = data.get("name")
        self.name = value if type(value) is str else mismatch(value, "SkillUpdateResult.name")
        value = data.get("source")
        self.source = value if type(value) is str else mismatch(value, "SkillUpdateResult.source")
        value = data.get("version")
        self.version = value if type(value) is str or value is None else mismatch(value, "SkillUpdateResult.version")
        return self
